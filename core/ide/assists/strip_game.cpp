// In pgn, "Remove the comments" on
//     1. e4‸! {best by test} e5 *
// gives
//     1. e4! e5 *

#include "core/ide/assists/assist.hpp"
#include "core/ide/strip.hpp"

namespace arbiter::strip_game {

bool applies(const AssistContext& context) { return context.move.record().is_game(); }

std::vector<Assist> build(const AssistContext& context) {
  constexpr std::array kTitles{
      phrase("Remove the comments of this game"),     phrase("Remove the variations of this game"),
      phrase("Remove the marks of this game"),        phrase("Remove the clock times of this game"),
      phrase("Remove the review of this game"),       phrase("Remove the mending notes of this game"),
      phrase("Strip this game to its moves and tags")};
  std::vector<Assist> assists;
  for (std::size_t kind = 0; kind < kTitles.size(); ++kind) {
    GameEditor editor = context.editor();
    strip(context.move.record(), kind < NoteKinds().size() ? NoteKinds().set(kind) : ~NoteKinds(), editor);
    SegmentEdits change = editor.finish(context.game.part(context.move).index);
    if (!change.edits.empty()) assists.push_back({kTitles[kind], std::move(change)});
  }
  return assists;
}

extern const AssistRule rule{AssistRule::Reprint, applies, build};

}  // namespace arbiter::strip_game
