// In toguz, "Convert this game to toguz-dash" on
//     1. 76(10)‸ 22(10) *
// gives
//     7-6* 2-2* *

#include "core/format/format.hpp"
#include "core/ide/assists/assist.hpp"
#include "core/text/diff.hpp"

namespace arbiter::convert_game {

bool applies(const AssistContext& context) { return Node(context.record).next().has_value(); }

std::vector<Assist> build(const AssistContext& context) {
  std::vector<Assist> assists;
  for (const Dialect* target : context.document.notations().dialects()) {
    if (target == context.record.dialect || &target->game != &context.record.dialect->game) continue;
    const Conversion conversion = convert_segment(context.document, context.index, *target, context.format);
    if (conversion.refused) {
      assists.push_back({.title = msg("Convert this game to {notation}", target->info.name),
                         .obstacle = conversion.remarks.front().message});
      continue;
    }
    assists.push_back(
        {conversion.remarks.empty()
             ? msg("Convert this game to {notation}", target->info.name)
             : msg("Convert this game to {notation} (what it cannot hold becomes a comment)", target->info.name),
         {context.index, least_edits(context.document[context.index].segment->text, conversion.text)},
         std::nullopt,
         true});
  }
  return assists;
}

extern const AssistRule rule{AssistRule::Reprint, applies, build};

}  // namespace arbiter::convert_game
