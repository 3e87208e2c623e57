// In pgn, "Promote this variation" on
//     1. e4 e5 {a} (1... c5‸ {b} 2. c3) 2. Nf3 *
// gives
//     1. e4 c5‸ {b} (1... e5 {a} 2. Nf3) 2. c3 *

#include "core/format/format.hpp"
#include "core/ide/assists/assist.hpp"
#include "core/record/stated_result.hpp"
#include "core/text/diff.hpp"

namespace arbiter::promote_variation {

/// A later Markdown block goes on from this move of the main line, or from one after it.
bool is_continued_from(const GameTree& game, Node move) {
  return move.line().is_main() && std::ranges::any_of(game.parts(), [&](const GameTree::Part& part) {
           return part.parent && &part.parent->record() == &move.record() && !part.parent->is_start() &&
                  part.parent->index() >= move.index();
         });
}

bool applies(const AssistContext& context) {
  const Line line = context.move.line();
  if (line.is_main() || context.record.is_in_columns || !context.document[context.index].segment->stands_alone() ||
      !has_balanced_brackets(context.record))
    return false;
  const Node first = *line.first();
  // Such a number says that it is an alternative to another move.
  const bool is_misplaced = first.number() != nullptr && first.number()->has(Token::TellingNumber);
  return line.replaced() != line.origin() && line.replaced().is_live() && first.is_live() && !is_misplaced &&
         !is_continued_from(context.game, line.replaced());
}

/// The end of the move in `other` that has the same moves before it.
Offset end_of_same_move(Node move, const Record& other) {
  Node same(other);
  for (const Node step : move.path()) {
    TokenIndex index = same.index() + 1;
    const auto fits = [&](const Token& token) {
      return token.status == MoveStatus::Played && token.move == step.token().move;
    };
    while (index < other.tokens.size() && !(fits(other.tokens[index]) && Node::before(other, index) == same)) ++index;
    if (index < other.tokens.size()) same = Node(other, index);
  }
  return same.is_start() ? 0 : same.token().span.end;
}

std::vector<Assist> build(const AssistContext& context) {
  const Record& record = context.move.record();
  const auto reread = [&](std::string text) {
    return analyse_instead(*context.document[context.index].segment, std::move(text), *record.dialect,
                           Severities::strict());
  };
  const auto result_of = [](const Record& game) { return result_by_rules(*Node::end_of_game(game).board()); };
  GameEditor editor = context.editor();
  editor.promote(context.move.line());
  SegmentEdits change = editor.finish(context.index);
  Analysis swapped = reread(apply_edits(record.text, change.edits));
  if (!swapped.whole || !swapped.record.start) return {};
  // A result that the rules gave follows the main line.
  swapped = reread(
      apply_edits(swapped.record.text, restate_result(swapped.record, result_of(record), result_of(swapped.record))));
  const std::optional<Printed> printed = print_game(swapped, *record.dialect, context.format);
  if (!printed) return {};
  const std::string text = fit_into(context.document, context.index, printed->text);
  change.edits = least_edits(record.text, text);
  if (const Token* tag = record.find_tag("Result")) change.intent.drops.push_back(tag->span);
  return {{msg("Promote this variation"), change, end_of_same_move(context.move, reread(text).record)}};
}

extern const AssistRule rule{AssistRule::Reprint, applies, build};

}  // namespace arbiter::promote_variation
