#pragma once

#include "core/repair/search/sheet.hpp"

namespace arbiter {

/// The moves that an illegible one may be, by the moves that follow it.
struct FittingMoves {
  /// Those after which the most can be played as it is written, the most sensible first.
  std::vector<MoveCode> moves;
  /// How many later moves each of them makes legal.
  std::size_t run = 0;
  bool fit_to_the_end = false;
  /// What stops them is another move that is illegible or missing.
  bool fit_to_next_gap = false;

  /// How many there are, and how far they fit.
  [[nodiscard]] Message summary() const;
};

/// Nothing unless the token is an illegible move at which its line stops. It takes no search, and so a few milliseconds
/// at most.
std::optional<FittingMoves> fitting_moves(const Sheet::Source& source, TokenIndex token);

}  // namespace arbiter
