#include "core/publish/worksheet.hpp"

#include <fmt/format.h>

#include "core/document/whole_game.hpp"
#include "core/publish/game/comments.hpp"
#include "core/publish/html.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/commands.hpp"

namespace arbiter {
namespace {

bool is_reviewed(const Record& record) {
  return std::ranges::any_of(record.tokens, [&](const Token& token) {
    return token.kind == TokenKind::Comment && find_command(record.text_of(token), kReviewName);
  });
}

/// The first place on the main line where the author wants a diagram, and play can go on.
std::optional<Node> first_diagram_in(const Record& record) {
  for (TokenIndex index = record.next_in_line(kNoToken); index != kNoToken; index = record.next_in_line(index)) {
    const Node move = Node::before(record, index);
    if (asks_for_diagram(record, record.tokens[index]) && move.is_live() && (move.next() || !move.board()->ending()))
      return move;
  }
  return std::nullopt;
}

/// The words that follow a puzzle's diagram, or that open a game which starts with its puzzle. Those before it are
/// about the move that leads there, and often say what is wrong with that.
std::pair<TokenIndex, std::string> task_at(Node position, const Giveaways& giveaways, const Catalogue& words) {
  const Record& record = position.record();
  bool is_past_diagram = position.is_start();
  const std::size_t end = position.next() ? position.next()->index() : record.tokens.size();
  for (TokenIndex index = position.index() + 1; index < end; index = record.next_in_line(index)) {
    const Token& token = record.tokens[index];
    is_past_diagram |= asks_for_diagram(record, token);
    if (token.kind != TokenKind::Comment || !is_past_diagram) continue;
    const Prose prose = prose_of(comment_text(record, token), words);
    const std::string& task = prose.has_diagram ? prose.after : prose.before;
    if (!trimmed(task).empty() && !giveaways.are_in(task)) return {index, task};
  }
  return {kNoToken, ""};
}

}  // namespace

void Worksheet::add(const Document& document, std::size_t index, const Analysis& analysis, SetBlock& place) {
  const GameInfo* game = analysis.record.is_game() ? &analysis.record.dialect->game : nullptr;
  if (!analysis.segment->continues_a_game()) asked_.erase(game);
  if (asked_.contains(game)) {
    Solution& solution = solutions_[asked_[game]];
    solution.giveaways.add_solution(Node(analysis.record), solution.solver);
    place.take_lead_in = [this, number = asked_[game], part = solution.parts.size()](const std::string& html) {
      solutions_[number].parts[part].insert(0, html);
    };
    solution.parts.push_back(typesetter_.game(analysis, {solution.solver}).html());
  } else {
    const bool opens_block = place.html.empty();
    place.html += set(document, index, analysis);
    place.is_puzzle = opens_block && asked_.contains(game);
  }
  if (!asked_.contains(game)) return;
  const std::size_t number = asked_[game];
  place.gives_away = [this, number](const std::string& text) { return solutions_[number].giveaways.are_in(text); };
  place.take_afterword = [this, number](const std::string& html) { solutions_[number].parts.push_back(html); };
}

std::string Worksheet::set(const Document& document, std::size_t index, const Analysis& analysis) {
  const Record& record = analysis.record;
  const Segment& segment = *analysis.segment;
  if (segment.is_prelude()) return "";
  const bool is_set_up = record.find_tag("FEN") != nullptr || record.inheritance != nullptr;
  if (!record.is_game() || !record.start ||
      (!Node(record).next() && (!is_set_up || record.start->legal_moves().empty())))
    return typesetter_.game(analysis).html();
  if (is_reviewed(record)) {
    std::string puzzles;
    for (const Node move : Node::end_of_game(record).path()) {
      if (const std::optional<FaultNote> note = fault_note(move); note && note->is_puzzle && note->better)
        puzzles +=
            set_puzzle(*move.previous().board(), as_html(pairing_of(record)), typesetter_.correction(move, *note));
    }
    if (puzzles.empty()) typesetter_.remark(msg("This game gives no puzzle: no fault in it has one clearly best move"));
    return puzzles;
  }
  // A set-up position is a diagram, and so is the end of a lesson's block.
  if (is_set_up) return ask(analysis, Node(record));
  if (const std::optional<Node> diagram = first_diagram_in(record)) return ask(analysis, *diagram);
  if (!segment.embedding || blocks_of_game(document, index).size() < 2) {
    typesetter_.remark(
        msg("This game has no diagram to ask at, so its start is the puzzle. Mark the place with {sign}", "{[#]}"));
    return ask(analysis, Node(record));
  }
  Article preamble = typesetter_.game(analysis, {.is_preamble = true});
  preamble.attributes.clear();
  return preamble.html();
}

std::string Worksheet::ask(const Analysis& game, Node position) {
  const std::unique_ptr<Board> board = position.board();
  Giveaways giveaways;
  giveaways.add_solution(position, board->side());
  const auto [comment, task] = task_at(position, giveaways, typesetter_.words());
  asked_[&game.record.dialect->game] = solutions_.size();
  std::string html =
      set_puzzle(*board, as_html(task), typesetter_.game(game, {board->side(), position.index(), comment}));
  solutions_.back().giveaways = std::move(giveaways);
  return html;
}

std::string Worksheet::set_puzzle(const Board& board, const std::string& words, const Article& solution) {
  solutions_.push_back({board.side(), {solution.html()}});
  // The diagram has none of the author's arrows.
  return fmt::format(
      "<div class=\"arbiter-game puzzle\">{}</div>",
      typesetter_.diagram(board, board.side(), "",
                          fmt::format("<b><a href=#Solution{0}>{0}.</a> {1}</b><div>{2}</div>", solutions_.size(),
                                      as_html(typesetter_.words()(state_of_play(board))), words)));
}

std::string Worksheet::solutions() const {
  if (solutions_.empty()) return "";
  const Catalogue& words = typesetter_.words();
  std::string html = fmt::format("<section class=solutions>\n<h1>{}</h1>\n", as_html(words(msg("Solutions"))));
  for (std::size_t number = 1; number <= solutions_.size(); ++number)
    html += fmt::format("<details id=Solution{}><summary>{}</summary>\n{}</details>\n", number,
                        as_html(words(msg("Solution {number}", number))), fmt::join(solutions_[number - 1].parts, ""));
  return html + "</section>\n";
}

}  // namespace arbiter
