#include "core/ide/move_entry.hpp"

#include <fmt/core.h>

#include "core/format/house_style.hpp"
#include "core/record/stated_result.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kLineWidth = 80;

/// Moves, one on each line of `moves`, as words that go on from `column` and wrap.
std::string wrapped(std::string_view moves, std::size_t column, std::string_view line_ending) {
  std::string text;
  for (const std::string_view move : split(moves, '\n')) {
    const bool overflows = !text.empty() && column + 1 + move.size() >= kLineWidth;
    column = (overflows ? 0 : column + 1) + move.size();
    text.append(overflows ? line_ending : text.empty() ? "" : " ").append(move);
  }
  return text;
}

/// Adds an edit elsewhere than at `at`, where the moves go.
void also(Insertion& insertion, Offset at, Edit edit) {
  const bool is_before = edit.span.begin < at;
  if (is_before) insertion.cursor += static_cast<Offset>(edit.text.size()) - edit.span.size();
  insertion.edits.push_back(std::move(edit));
  std::ranges::stable_sort(insertion.edits, {}, [](const Edit& each) { return each.span.begin; });
}

/// Puts the result in the place of each "*". One that the author has stated stays, even if it is now wrong.
void state_result(const Record& record, Result result, Offset at, Insertion& insertion) {
  for (Edit& edit : restate_result(record, Result::Unfinished, result)) {
    if (edit.span.begin == at && !is_space(insertion.edits.back().text.back())) edit.text.insert(0, " ");
    also(insertion, at, std::move(edit));
  }
}

Insertion append_to_line(const GameTree& game, Node after, std::span<const MoveCode> line) {
  const Record& record = after.record();
  const std::string_view line_ending = game.part(after).line_ending;
  const HouseStyle style = HouseStyle::of(record);
  const std::unique_ptr<Board> board = after.board();
  const bool in_main_line = after.line().is_main();
  const bool lists_moves = record.dialect->info.one_move_a_line && in_main_line;
  TokenIndex last = after.last_of_turn();
  const bool has_number = last + 1 < record.tokens.size() && record.tokens[last + 1].kind == TokenKind::Number;
  if (has_number) ++last;

  const Token* before = last == kNoToken ? nullptr : &record.tokens[last];
  const bool interrupted =
      after.is_start() || before->kind == TokenKind::Close || (before->kind == TokenKind::Comment && !lists_moves);
  std::string moves = style.spell_line(*board, line, !has_number && style.number_is_due(*board, interrupted), "\n");
  Offset at = before == nullptr ? 0 : before->span.end;
  Offset old_margin = 0;
  std::string gap = " ";
  std::string tail;
  if (after.is_start() && !has_number && last + 1 < record.tokens.size()) {
    // Only the result stands after the header.
    at = record.tokens[last + 1].span.begin;
    gap.clear();
    tail = lists_moves ? line_ending : " ";
  } else if (before == nullptr) {
    // The empty line of a quoted or indented block may have all of its margin, or only a part.
    gap = line_ending.substr(line_ending_of(line_ending).size());
    if (!gap.empty()) old_margin = static_cast<Offset>(line_end(record.text, 0));
  } else if (before->kind == TokenKind::Tag || before->has(Token::Picture)) {
    gap = fmt::format("{0}{0}", line_ending);
  } else if (!has_number) {
    const bool overflows = at - line_start(record.text, at) + line_end(moves, 0) >= kLineWidth;
    if (lists_moves || overflows || before->has(Token::EndsLine) || before->has(Token::OwnLine)) gap = line_ending;
  }
  moves = lists_moves ? with_line_ending(moves, line_ending)
                      : wrapped(moves, gap.size() > 1 || gap == line_ending ? 0 : at - line_start(record.text, at),
                                line_ending);
  const Result result = in_main_line ? result_by_rules(*board->after(line)) : Result::Unfinished;
  // Without a result, a new game would run into one that follows it.
  if (result_marker(record) == nullptr && (result != Result::Unfinished || game.is_unwritten()))
    tail = fmt::format("{}{}", lists_moves ? line_ending : " ", marker_of(result));
  // An empty block has no line yet.
  if (record.text.empty() && game.part(after).analysis->segment->embedding) tail += line_ending_of(line_ending);
  Insertion insertion{
      {{{at, at + old_margin}, gap + moves + tail}}, at + static_cast<Offset>(gap.size() + moves.size()), after};
  insertion.extends_main_line = in_main_line;
  state_result(record, result, at, insertion);
  if (std::optional<Edit> count =
          in_main_line ? recount(record, record.main_line_length() + line.size()) : std::nullopt;
      count && count->span.end <= at) {
    also(insertion, at, std::move(*count));
  }
  return insertion;
}

Insertion add_variation(const GameTree& game, Node replaced, std::span<const MoveCode> line) {
  const Record& record = replaced.record();
  const HouseStyle style = HouseStyle::of(record);
  const TokenIndex last = replaced.end_of_variations();
  const Offset at = record.tokens[last].span.end;
  const std::string_view line_ending = game.part(replaced).line_ending;
  const std::string moves = "(" + style.spell_line(*replaced.previous().board(), line,
                                                   style.uses_numbers || record.dialect->info.numbers_variations, "\n");
  const std::size_t column = at - line_start(record.text, at);
  const bool starts_line = record.tokens[last].has(Token::EndsLine) || column + 1 + line_end(moves, 0) >= kLineWidth;
  const std::string opening =
      std::string(starts_line ? line_ending : " ") + wrapped(moves, starts_line ? 0 : column, line_ending);
  Insertion insertion{{{{at, at}, opening + ")"}}, at + static_cast<Offset>(opening.size()), replaced};

  // The reply that the variation now parts from its move needs a number of its own.
  const std::optional<Node> reply = replaced.next();
  if (style.uses_numbers && reply && reply->token().kind == TokenKind::Move && reply->number() == nullptr &&
      replaced.is_live() && reply->begin() > at)
    insertion.edits.push_back({{reply->begin(), reply->begin()}, style.with_number(*replaced.board(), "")});
  return insertion;
}

/// Follows the moves of `line` that are written after `node`, other than `skipped`, and takes them off it.
Node follow(const GameTree& game, Node node, std::span<const MoveCode>& line,
            std::optional<Node> skipped = std::nullopt) {
  for (; !line.empty(); line = line.subspan(1)) {
    const std::vector<Node> written = game.continuations(node);
    const auto same = std::ranges::find_if(
        written, [&](Node next) { return next.is_live() && next.token().move == line.front() && next != skipped; });
    if (same == written.end()) break;
    node = *same;
  }
  return node;
}

bool has_result(const GameTree& game) {
  return std::ranges::any_of(game.parts(), [](const GameTree::Part& part) {
    const Record& record = part.analysis->record;
    const Token* marker = result_marker(record);
    const Token* tag = record.find_tag("Result");
    return (marker != nullptr && (marker->get<Result>() != Result::Unfinished || marker->has(Token::Irregular))) ||
           (tag != nullptr && record.tag_value(*tag).find_first_not_of("*? ") != std::string_view::npos);
  });
}

}  // namespace

Insertion write_line(const GameTree& game, Node after, std::span<const MoveCode> line) {
  after = follow(game, after, line);
  if (line.empty()) return {{}, after.is_start() ? 0 : after.token().span.end, after};
  const std::optional<Node> replaced = game.next(after);
  return replaced ? add_variation(game, *replaced, line) : append_to_line(game, after, line);
}

Insertion write_computed_line(const GameTree& game, Node after, std::span<const MoveCode> line) {
  after = follow(game, after, line);
  // A variation would part question marks from what shows them to be a move.
  const std::optional<Node> next = game.next(after);
  if (!has_balanced_brackets(after.record()) ||
      (next && next->token().has(Token::Illegible) && next->number() == nullptr))
    line = {};
  Insertion plain = write_line(game, after, line);
  if (!plain.extends_main_line || !has_result(game)) return plain;

  const Node last = game.resolved(after);
  const Record& record = last.record();
  if (last.is_start()) {
    // With no move to replace there can be no variation.
    const Token* marker = result_marker(record);
    const Offset at = marker != nullptr ? marker->span.begin : record.tokens.back().span.end;
    const std::string moves = numbered_line(last, line);
    return {{{{at, at},
              marker != nullptr ? fmt::format("{{{}}} ", moves)
                                : fmt::format("{0}{0}{{{1}}}", game.part(last).line_ending, moves)}},
            at,
            last};
  }
  std::vector<MoveCode> longer{last.token().move};
  longer.insert(longer.end(), line.begin(), line.end());
  std::span<const MoveCode> rest = longer;
  const Node known = follow(game, last.previous(), rest, last);
  const bool has_variation = rest.size() < longer.size() && !known.line().is_main();
  return has_variation ? write_line(game, known, rest) : add_variation(game, last, longer);
}

std::string numbered_line(Node after, std::span<const MoveCode> line) {
  HouseStyle style = HouseStyle::of(after.record());
  style.uses_numbers = true;
  return style.spell_line(*after.board(), line, true);
}

bool is_replaceable(Node move) {
  return !move.is_start() && move.token().status == MoveStatus::Unplayable && !move.token().has(Token::SecondHalf);
}

Insertion replace_move(Node unplayable, MoveCode move) {
  const Record& record = unplayable.record();
  const HouseStyle style = HouseStyle::of(record);
  const std::unique_ptr<Board> board = unplayable.board();
  Span span = unplayable.span();
  for (TokenIndex next = unplayable.index() + 1;
       next < record.tokens.size() && record.tokens[next].kind == TokenKind::Outcome; ++next)
    span.end = record.tokens[next].span.end;
  const bool needs_number =
      unplayable.number() == nullptr && style.number_is_due(*board, unplayable.line().first() == unplayable);
  const std::string text = style.spell_line(*board, {&move, 1}, needs_number);
  return {{{span, text}}, span.begin + static_cast<Offset>(text.size()), unplayable};
}

}  // namespace arbiter
