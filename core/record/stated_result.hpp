#pragma once

// Keeping the result and the count in a game's text true when its main line changes.

#include "core/record/dialect.hpp"

namespace arbiter {

/// What the rules make of a position. It is `Unfinished` while play can go on.
Result result_by_rules(const Board& board);

/// The result that ends the main line.
const Token* result_marker(const Record& record);

/// Changes the marker and the `Result` tag, in that order, where they say `from`. A marker that says anything else is
/// the author's word, as after a resignation, and then both stay.
std::vector<Edit> restate_result(const Record& record, Result from, Result to);

/// Gives a count line this number of moves.
std::optional<Edit> recount(const Record& record, std::size_t moves);

}  // namespace arbiter
