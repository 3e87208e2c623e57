// In aether, "Insert the best line" on
//     1. [0] a1 ⊕ c2‸ 1-0
// gives
//     1. [0] a1 ⊕ c2 (1. [0] a1 ⊕ c2 2. [1] a2 ⊕ b4) 1-0

#include "core/ide/assists/assist.hpp"
#include "core/ide/move_entry.hpp"
#include "core/text/words.hpp"

namespace arbiter::insert_best_line {

bool applies(const AssistContext& context) { return context.is_at_position() && !context.best_line.empty(); }

std::vector<Assist> build(const AssistContext& context) {
  constexpr std::size_t kLongestInTitle = 60;
  const Insertion insertion = write_computed_line(context.game, context.move, context.best_line);
  const std::string line = excerpt(numbered_line(context.move, context.best_line), kLongestInTitle);
  return {{insertion.extends_main_line ? msg("Insert the best line: {moves} (it continues the game)", line)
                                       : msg("Insert the best line: {moves}", line),
           insertion}};
}

extern const AssistRule rule{AssistRule::Edit, applies, build};

}  // namespace arbiter::insert_best_line
