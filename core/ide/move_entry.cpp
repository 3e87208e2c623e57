#include "core/ide/move_entry.hpp"

#include "core/format/house_style.hpp"
#include "core/record/stated_result.hpp"

namespace arbiter {
namespace {

/// Makes a change to the part of the game that holds `where`.
Insertion edit_at(const GameTree& game, Node where, const std::function<void(GameEditor&)>& change) {
  const GameTree::Part& part = game.part(where);
  GameEditor editor(*part.analysis, part.line_ending);
  change(editor);
  const SegmentEdits edits = editor.finish(part.index);
  const Analysis edited = analyse_edited(*part.analysis->segment, edits.edits);
  if (edited.whole &&
      GameContents(where.record(), edits.intent.drops).is_kept_in(GameContents(edited.record), edits.intent.play))
    return {edits, editor.cursor(), where};
  return {{part.index}, 0, where, false, true};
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

Insertion branch_off(const GameTree& game, Node replaced, std::span<const MoveCode> line) {
  return edit_at(game, replaced, [&](GameEditor& editor) { editor.add_line(replaced, line); });
}

}  // namespace

Insertion write_line(const GameTree& game, Node after, std::span<const MoveCode> line) {
  after = follow(game, after, line);
  if (line.empty()) return {{game.part(after).index}, after.is_start() ? 0 : after.token().span.end, after};
  if (const std::optional<Node> replaced = game.next(after)) return branch_off(game, *replaced, line);
  const Node last = game.resolved(after);
  if (!after.line().is_main() || last.is_start() || !has_result(game)) {
    Insertion insertion =
        edit_at(game, after, [&](GameEditor& editor) { editor.append(after, line, game.is_unwritten()); });
    insertion.extends_main_line = after.line().is_main();
    return insertion;
  }
  std::vector<MoveCode> longer{last.token().move};
  longer.insert(longer.end(), line.begin(), line.end());
  std::span<const MoveCode> rest = longer;
  const Node known = follow(game, last.previous(), rest, last);
  const bool has_variation = rest.size() < longer.size() && !known.line().is_main();
  return has_variation ? write_line(game, known, rest) : branch_off(game, last, longer);
}

Insertion write_computed_line(const GameTree& game, Node after, std::span<const MoveCode> line) {
  after = follow(game, after, line);
  // A variation would part question marks from what shows them to be a move.
  const std::optional<Node> next = game.next(after);
  if (!has_balanced_brackets(after.record()) ||
      (next && next->token().has(Token::Illegible) && next->number() == nullptr))
    line = {};
  // With no move to replace there can be no variation.
  const Node start = game.resolved(after);
  if (line.empty() || next || !start.is_start() || !has_result(game)) return write_line(game, after, line);
  return edit_at(game, start, [&](GameEditor& editor) { editor.add_comment(start, numbered_line(start, line)); });
}

std::string numbered_line(Node after, std::span<const MoveCode> line) {
  HouseStyle style = HouseStyle::of(after.record());
  style.uses_numbers = true;
  return style.spell_line(*after.board(), line, true);
}

bool is_replaceable(Node move) {
  return !move.is_start() && move.token().status == MoveStatus::Unplayable && !move.token().has(Token::SecondHalf) &&
         !move.record().is_in_columns;
}

Insertion replace_move(const GameTree& game, Node unplayable, MoveCode move) {
  return edit_at(game, unplayable, [&](GameEditor& editor) { editor.replace(unplayable, move); });
}

}  // namespace arbiter
