#pragma once

#include "core/record/dialect.hpp"

namespace arbiter {

/// A game that has a position, in the export format of the PGN standard, with the moves as `target` spells them. What
/// follows an unplayable move, and all that the format has no place for, becomes a comment.
std::string as_strict_pgn(const Record& record, const Dialect& target);

}  // namespace arbiter
