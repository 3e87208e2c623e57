#pragma once

#include <functional>

#include "core/features/segment.hpp"

namespace arbiter {

/// What a solver finds in one position. A value is for the side to move there, and is missing where the budget ran out.
struct Appraisal {
  std::optional<Value> value;
  struct Option {
    MoveCode move;
    std::optional<Value> value;
  };
  std::vector<Option> options;
  std::vector<MoveCode> winning_line;
  /// The positions that `value` alone took.
  std::uint64_t positions = 0;

  [[nodiscard]] std::optional<Value> value_of(MoveCode move) const;
  [[nodiscard]] std::vector<MoveCode> best_moves() const;
};

/// `budget` is spent once on the position, once on all of its moves together, and once on the line.
Appraisal appraise(Solver& solver, const Board& board, Budget budget);

/// "Exact value: Player 1 wins".
std::string summary_of(const Appraisal& appraisal, const Board& board);

/// Hints on the moves that throw away a win or a draw. `known` returns null for a position that is not solved yet.
std::vector<Diagnostic> better_move_hints(const Record& record, const Severities& severities,
                                          const std::function<const Appraisal*(const Board&)>& known);

}  // namespace arbiter
