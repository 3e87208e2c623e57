// In the order in which they are offered.

#include "core/ide/assists/assist.hpp"

#define ARBITER_ASSISTS(X) \
  X(copy_position)         \
  X(save_board)            \
  X(insert_diagram)        \
  X(start_new_game) X(strip_game) X(insert_best_line) X(promote_variation) X(delete_line) X(convert_game)

#define ARBITER_DECLARE(file)   \
  namespace file {              \
  extern const AssistRule rule; \
  }
#define ARBITER_LIST(file) std::pair(#file, &file::rule),

namespace arbiter {

ARBITER_ASSISTS(ARBITER_DECLARE)

std::vector<Assist> assists_at(const AssistContext& context, const std::function<bool(AssistRule::Kind)>& wanted) {
  const auto is_safe = [&](const Assist& assist) {
    return !assist.change.edits.empty() && (assist.is_checked || passes_guard(context.document, {&assist.change, 1}));
  };
  std::vector<Assist> offered;
  for (const auto& [name, rule] : {ARBITER_ASSISTS(ARBITER_LIST)}) {
    if (!wanted(rule->kind) || !rule->applies(context)) continue;
    for (Assist& assist : rule->build(context)) {
      assist.name = name;
      if (rule->kind == AssistRule::Extract || !assist.obstacle.empty() || is_safe(assist))
        offered.push_back(std::move(assist));
    }
  }
  return offered;
}

}  // namespace arbiter
