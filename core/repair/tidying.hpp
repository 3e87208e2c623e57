#pragma once

// The corrections that need no search.

#include "core/repair/revision.hpp"

namespace arbiter {

/// The segment's text with every fix applied that cannot change the play.
std::string fix_all(const Document& document, std::size_t index, const Severities& severities);

/// Each returns whether it has changed the game.
bool order_columns(Revision& game);
/// Makes a comment of words after the last move, such as "White resigns".
bool brace_last_words(Revision& game);
/// Makes the safe fixes around the moves: in the header, the result and the clock times.
bool tidy_header(Revision& game);
/// Takes out the counts of readings that an earlier run has left, since they may no longer hold.
void remove_old_counts(Revision& game);

/// A diagnostic's fix as edits for the guard.
SegmentEdits edits_of(Fix fix, const Diagnostic& diagnostic, const Analysis& analysis, std::size_t index);

}  // namespace arbiter
