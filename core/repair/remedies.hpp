#pragma once

// What a finished search offers as quick fixes.

#include "core/repair/mended_game.hpp"

namespace arbiter {

/// Single changes that get past the first misfit, best first. Those are guesses of which `judge` is not certain: it is
/// the search that mends the whole game, or else the same one.
std::vector<Change> single_changes(const Search& search, const Search& judge);

/// A title that says how many `others` fit as well, or else whether it is a guess.
Message with_doubt(const Message& title, std::size_t others, bool is_guess);

}  // namespace arbiter
