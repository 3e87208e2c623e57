#pragma once

// What a finished search offers as quick fixes.

#include "core/repair/mended_game.hpp"

namespace arbiter {

/// Single changes that get past the first misfit, best first. Those are guesses of which `judge` is not certain: it is
/// the search that mends the whole game, or else the same one.
std::vector<Change> single_changes(const Search& search, const Search& judge);

/// All the changes of the best reading, where it has several.
std::optional<Change> mend_this_game(const Search& search);

}  // namespace arbiter
