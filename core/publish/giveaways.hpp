#pragma once

#include <set>

#include "core/record/tree.hpp"

namespace arbiter {

/// The words by which a text may name the answer to a puzzle: the solver's moves, and the cells that they go to.
class Giveaways {
 public:
  /// The solver's moves in the line that goes on from `position`. Where it has none, any legal move may be the answer.
  void add_solution(Node position, Side solver);
  [[nodiscard]] bool are_in(std::string_view text) const;

 private:
  void add(const Board& board, MoveCode move, const Dialect& notation);

  std::set<std::string> words_;
};

}  // namespace arbiter
