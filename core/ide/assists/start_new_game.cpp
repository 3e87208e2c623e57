// In pgn, "Start a new game from here" on
//     1. e4‸ e5 *
// gives
//     1. e4 e5 *
//
//     [Event "?"]
//     [SetUp "1"]
//     [FEN "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"]
//
//     ‸*

#include <fmt/core.h>

#include "core/ide/assists/assist.hpp"

namespace arbiter::start_new_game {

bool applies(const AssistContext& context) {
  return context.is_at_position() && !context.move.is_start() &&
         has_balanced_brackets(context.game.parts().back().analysis->record);
}

/// The new game goes after the last part of the old one.
std::vector<Assist> build(const AssistContext& context) {
  const GameTree::Part& last = context.game.parts().back();
  const Offset at = last.analysis->record.tokens.back().span.end;
  const bool touches_next =
      at == last.analysis->segment->text.size() && last.index + 1 < context.document.entries().size();
  // Moves that are added to the new game are in the old one's letters, which a setting may not say.
  const Record& record = context.move.record();
  const bool names_letters = record.find_tag("Letters") != nullptr ||
                             record.letters != context.game.part(context.move).analysis->segment->info.letters;
  const std::string tags =
      with_line_ending(fmt::format("\n\n[Event \"?\"]\n[SetUp \"1\"]\n{}{}\n", context.move.board()->setup().as_tags(),
                                   names_letters ? fmt::format("[Letters \"{}\"]\n", record.letters) : ""),
                       last.line_ending);
  return {{msg("Start a new game from here"),
           {last.index, {{{at, at}, tags + "*" + (touches_next ? last.line_ending : "")}}},
           at + tags.size(),
           true}};
}

extern const AssistRule rule{AssistRule::Edit, applies, build};

}  // namespace arbiter::start_new_game
