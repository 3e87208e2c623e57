#pragma once

// Leaving some kinds of notes out of a game: `fmt --strip`, and the code action.

#include <bitset>

#include "core/format/change.hpp"

namespace arbiter {

enum class NoteKind : std::uint8_t { Comments, Variations, Marks, Clocks, Review, Mending };
constexpr std::array<std::string_view, 6> kNoteKindNames{"comments", "variations", "marks",
                                                         "clocks",   "review",     "mending"};
using NoteKinds = std::bitset<kNoteKindNames.size()>;

/// The marks of a line that stops stay, as they may be its illegible moves.
void strip(const Record& record, NoteKinds kinds, GameEditor& editor);

}  // namespace arbiter
