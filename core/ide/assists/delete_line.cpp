// In pgn, "Delete the rest" on
//     1. e4‸ e5! {solid} (1... c5) 2. Nf3 *
// gives
//     1. e4 *

#include "core/ide/assists/assist.hpp"
#include "core/record/stated_result.hpp"

namespace arbiter::delete_line {

bool applies(const AssistContext& context) {
  return !context.move.is_start() && !context.move.record().is_in_columns &&
         has_balanced_brackets(context.move.record());
}

/// A later Markdown block goes on from one of these tokens.
bool is_continued(const GameTree& game, const Record& record, TokenIndex first, TokenIndex last) {
  return std::ranges::any_of(game.parts(), [&](const GameTree::Part& part) {
    return part.parent && &part.parent->record() == &record && part.parent->index() >= first &&
           part.parent->index() <= last;
  });
}

std::vector<Assist> build(const AssistContext& context) {
  const Node move = context.move;
  const Record& record = move.record();
  const std::size_t segment = context.game.part(move).index;
  std::vector<Assist> assists;
  if (const Line line = move.line();
      !line.is_main() && !is_continued(context.game, record, line.open(), line.close())) {
    GameEditor editor = context.editor();
    editor.remove(line.open());
    assists.push_back({msg("Delete this variation"), editor.finish(segment)});
  }
  const std::optional<Node> next = move.next();
  if (!next || next->token().has(Token::SecondHalf)) return assists;
  GameEditor editor = context.editor();
  TokenIndex last = next->first_token();
  // A result that the author has stated stays, as after a resignation.
  for (TokenIndex index = last; index != kNoToken && record.tokens[index].kind != TokenKind::Result;
       index = record.next_in_line(index))
    editor.remove(last = index);
  if (move.line().is_main()) {
    std::size_t moves = 0;
    for (Node each = move; !each.is_start(); each = each.previous()) ++moves;
    if (std::optional<Edit> count = recount(record, moves)) editor.rewrite(std::move(*count));
  }
  if (!is_continued(context.game, record, next->index(), last))
    assists.push_back({msg("Delete the rest of this line"), editor.finish(segment)});
  return assists;
}

extern const AssistRule rule{AssistRule::Reprint, applies, build};

}  // namespace arbiter::delete_line
