#pragma once

// A reading, written into the text of its sheet.

#include "core/format/change.hpp"
#include "core/repair/doubt.hpp"
#include "core/repair/revision.hpp"

namespace arbiter {

/// The edits that make the changes, for each block that has any, with no comments.
std::vector<SegmentEdits> edits_for(const Sheet& sheet, std::span<const Correction> changes);

/// The best reading of a finished search of a whole line. Each changed move has a comment with what was written, and a
/// guess names its rivals.
struct MendedLine {
  std::vector<SegmentEdits> edits;
  /// The changes that it makes, but for those of spelling.
  std::size_t changes = 0;
  bool has_guess = false;
  /// Too many readings fit, at a place that no question mark can stand for. The edits then only say how many.
  bool is_undecided = false;
};
/// Nothing where there is no reading, or where the new text would not play it.
std::optional<MendedLine> mended_line(const Search& search, const Catalogue& words, const TypedWords& typed = {});

}  // namespace arbiter
