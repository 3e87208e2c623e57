#pragma once

#include "core/format/house_style.hpp"
#include "core/games/coaching.hpp"
#include "core/review/examination.hpp"

namespace arbiter {

/// Why a move is a fault.
struct Explanation {
  Cause cause;
  /// Whole sentences, which start with the move.
  Message reason;
  /// The line that follows the move, and the one in its place. The one that shows the cause ends where it has.
  std::vector<MoveCode> refutation;
  std::vector<MoveCode> better;
};

/// `winner` is what the evaluator says, and counts only where the moves bear it out. The board and the style must stay.
Sequel sequel_of(const Board& start, const std::vector<MoveCode>& moves, std::optional<Side> winner,
                 const HouseStyle& style);

/// A fact that the game's rules find in the finding's lines, or else how the chances have changed.
Explanation explain(const Examination& examination, const Examination::Finding& finding, const HouseStyle& style);

}  // namespace arbiter
