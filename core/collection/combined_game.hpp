#pragma once

#include "core/collection/copies.hpp"
#include "core/format/change.hpp"

namespace arbiter {

/// The edits that give a game the comments, marks, variations and tags that only its copies have. A copy whose notes
/// cannot be moved, as from an unclosed comment, is taken off the list and so stays a game of its own.
std::vector<Edit> combine_copies(Copies& copies, const GameReader& read);

}  // namespace arbiter
