#include "core/publish/worksheet.hpp"

#include <fmt/format.h>

#include "core/document/whole_game.hpp"
#include "core/publish/comments.hpp"
#include "core/publish/html.hpp"
#include "core/record/tags.hpp"
#include "core/text/commands.hpp"

namespace arbiter {
namespace {

bool is_reviewed(const Record& record) {
  return std::ranges::any_of(record.tokens, [&](const Token& token) {
    return token.kind == TokenKind::Comment && find_command(record.text_of(token), kReviewName);
  });
}

/// The first place on the main line where the author wants a diagram and play goes on.
std::optional<Node> first_diagram_in(const Record& record) {
  for (TokenIndex index = record.next_in_line(kNoToken); index != kNoToken; index = record.next_in_line(index)) {
    const Node move = Node::before(record, index);
    if (asks_for_diagram(record, record.tokens[index]) && move.is_live() && move.next()) return move;
  }
  return std::nullopt;
}

/// The text has the move as it is written, or a word that ends in the cell that it goes to.
bool names_move(std::string_view text, Node move) {
  const std::string_view written = move.text().substr(0, move.text().find_first_of("+#("));
  const Gesture gesture = move.is_live() ? move.previous().board()->view().gesture(move.token().move) : Gesture();
  const std::string& cell = gesture.to.empty() ? gesture.from : gesture.to;
  return text.find(trimmed(written)) != std::string_view::npos ||
         (!cell.empty() && text.find(cell) != std::string_view::npos);
}

/// The words that follow a puzzle's diagram, or that open a game which starts with its puzzle. Those before it are
/// about the move that leads there, and often say what is wrong with that.
std::pair<TokenIndex, std::string> task_at(Node position, const Catalogue& words) {
  const Record& record = position.record();
  bool is_past_diagram = position.is_start();
  for (TokenIndex index = position.index() + 1; index < position.next()->index(); index = record.next_in_line(index)) {
    const Token& token = record.tokens[index];
    is_past_diagram |= asks_for_diagram(record, token);
    if (token.kind != TokenKind::Comment || !is_past_diagram) continue;
    const Prose prose = prose_of(comment_text(record, token), words);
    const std::string& task = prose.has_diagram ? prose.after : prose.before;
    if (!trimmed(task).empty() && !names_move(task, *position.next())) return {index, task};
  }
  return {kNoToken, ""};
}

}  // namespace

std::string Worksheet::add(const Document& document, std::size_t index, const Analysis& analysis) {
  const Record& record = analysis.record;
  const Segment& segment = *analysis.segment;
  sequel_.reset();
  if (!record.is_game()) return typesetter_.game(analysis).html();
  if (!segment.continues_a_game()) asked_.erase(&record.dialect->game);
  if (const auto asked = asked_.find(&record.dialect->game); asked != asked_.end()) {
    sequel_ = sequels_.size();
    sequels_.push_back({asked->second.solution, typesetter_.game(analysis, {asked->second.solver}).html()});
    return "";
  }
  if (segment.is_prelude()) return "";
  if (!record.start || !Node(record).next()) return typesetter_.game(analysis).html();

  if (is_reviewed(record)) {
    std::string puzzles;
    for (const Node move : Node::end_of_game(record).path()) {
      if (const std::optional<FaultNote> note = fault_note(move); note && note->is_puzzle && note->better)
        puzzles +=
            set_puzzle(*move.previous().board(), as_html(pairing_of(record)), typesetter_.correction(move, *note));
    }
    return puzzles;
  }
  // A set-up position is a diagram, and so is the end of a lesson's block.
  if (record.find_tag("FEN") != nullptr || record.inheritance != nullptr) return ask(analysis, Node(record));
  if (const std::optional<Node> diagram = first_diagram_in(record)) return ask(analysis, *diagram);
  if (!segment.embedding || blocks_of_game(document, index).size() < 2) return ask(analysis, Node(record));
  Article preamble = typesetter_.game(analysis, {.is_preamble = true});
  preamble.attributes.clear();
  return preamble.html();
}

std::string Worksheet::ask(const Analysis& game, Node position) {
  const std::unique_ptr<Board> board = position.board();
  const auto [comment, task] = task_at(position, typesetter_.words());
  asked_[&game.record.dialect->game] = {solutions_.size(), board->side()};
  return set_puzzle(*board, as_html(task), typesetter_.game(game, {board->side(), position.index(), comment}));
}

std::string Worksheet::set_puzzle(const Board& board, const std::string& words, const Article& solution) {
  solutions_.push_back(solution.html());
  // The diagram has none of the author's arrows.
  return fmt::format(
      "<div class=\"arbiter-game puzzle\">{}</div>",
      typesetter_.diagram(board, board.side(), "",
                          fmt::format("<b><a href=#Solution{0}>{0}.</a> {1}</b><div>{2}</div>", solutions_.size(),
                                      as_html(typesetter_.words()(state_of_play(board))), words)));
}

std::string Worksheet::solutions() const {
  if (solutions_.empty()) return "";
  std::vector<std::string> whole = solutions_;
  for (const Sequel& sequel : sequels_) whole[sequel.solution] += sequel.html;
  const Catalogue& words = typesetter_.words();
  std::string html = fmt::format("<section class=solutions>\n<h1>{}</h1>\n", as_html(words(msg("Solutions"))));
  for (std::size_t number = 1; number <= whole.size(); ++number)
    html += fmt::format("<details id=Solution{}><summary>{}</summary>\n{}</details>\n", number,
                        as_html(words(msg("Solution {number}", number))), whole[number - 1]);
  return html + "</section>\n";
}

}  // namespace arbiter
