#pragma once

// What a mended game leaves for a person to do.

#include "core/repair/revision.hpp"

namespace arbiter {

/// Its guesses, and the places where too many readings fit, each with its move.
std::vector<Message> doubts_in(const Revision& game);
/// Each error is in a line that has such a place.
bool stops_only_at_doubts(const Revision& game);
/// The moves or a tag contradict the result.
bool has_doubtful_result(const Revision& game);
/// The first few warnings that a federation would mind, and on request the errors.
std::vector<Message> faults_in(const Revision& game, bool with_errors);

}  // namespace arbiter
