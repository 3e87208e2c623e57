#pragma once

#include "core/repair/mended_game.hpp"

namespace arbiter {

/// What becomes of a game that is not sound.
struct Mending {
  /// Of its gravest diagnostic.
  Offset place = 0;
  /// Null where there is no reading.
  std::unique_ptr<Search> search;
  /// The best reading, which has passed the guard. In a Markdown lesson it may change earlier and later blocks.
  std::vector<SegmentEdits> edits;
  /// The error that stays where there is no reading. It may name a cause, such as foreign piece letters.
  std::optional<Message> error;
  /// A move of the main line is at fault, and not a tag, a bracket or a variation.
  bool is_about_moves = false;
  /// An error has no reading, or stays beside the one that was found.
  bool leaves_an_error = false;
};

/// Nothing for a sound game, which costs no more than a look at its diagnostics, and for a block of a lesson that is
/// mended with an earlier one. `source` has a document. Several threads may call it at once.
std::optional<Mending> mend(const Sheet::Source& source);

}  // namespace arbiter
