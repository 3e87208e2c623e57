#pragma once

// A reading, written into the text of its sheet.

#include "core/format/change.hpp"
#include "core/repair/search.hpp"

namespace arbiter {

/// The edits that make the changes, for each part that has any. With `doubts`, which has a text for each change, every
/// changed move gets a comment with what was written and with that text.
std::vector<SegmentEdits> edits_for(const Sheet& sheet, std::span<const Correction> changes,
                                    std::span<const std::string> doubts = {});

/// The best reading of a finished search as edits. Each changed move has a comment with what was written, and a guess
/// names its rivals. Nothing where there is no reading of a whole main line, or where the new text would not play it.
std::optional<std::vector<SegmentEdits>> mended_game(const Search& search);

/// The best reading makes this change, and a mended game would not call it a guess.
bool is_certain(const Correction& change, const Search& search);

}  // namespace arbiter
