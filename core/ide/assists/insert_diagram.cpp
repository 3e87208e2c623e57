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
  GameEditor editor = context.editor();
  editor.add_diagram(context.move, diagram);
  return {{msg("Insert a diagram"), editor.finish(context.index)}};
}

extern const AssistRule rule{AssistRule::Edit, applies, build};

}  // namespace arbiter::insert_diagram
