// In aether, "Insert a diagram" on
//     [Size "3"]
//     1. [0] a1 ⊕ b2‸
// gives
//     [Size "3"]
//     1. [0] a1 ⊕ b2
//
//        a    b    c
//     1  .   [1]  [2]
//     2 [1]  [02] [0]
//     3 [2]  [0]  [1]

#include "core/ide/assists/assist.hpp"

namespace arbiter::insert_diagram {

bool applies(const AssistContext& context) {
  return context.is_at_position() && !context.move.is_start() && has_balanced_brackets(context.record);
}

std::vector<Assist> build(const AssistContext& context) {
  const std::string diagram = context.record.dialect->writer.diagram(*context.move.board());
  if (diagram.empty()) return {};
  const Offset at = context.record.tokens[context.move.last_of_turn()].span.end;
  return {
      {msg("Insert a diagram"),
       {context.index, {{{at, at}, with_line_ending("\n\n" + diagram, context.game.part(context.move).line_ending)}}}}};
}

extern const AssistRule rule{AssistRule::Edit, applies, build};

}  // namespace arbiter::insert_diagram
