#pragma once

#include <unordered_map>

#include "core/games/board.hpp"
#include "core/repair/search/weights.hpp"

namespace arbiter {

/// How likely a player is to choose a move. It also tells a game in which a queen hangs for ten moves, since each
/// move that neither takes nor saves her is a surprise.
class Plausibility {
 public:
  /// The cost of this move among the legal ones. Adds to `work`.
  Cost surprise(const Board& board, MoveCode move, std::uint64_t& work);

 private:
  /// By the position and the one before it.
  std::unordered_map<std::uint64_t, std::vector<std::pair<MoveCode, Cost>>> known_;
  std::unique_ptr<Board> scratch_;
};

}  // namespace arbiter
