#pragma once

// What the editor makes of evaluations.

#include <functional>

#include "core/games/evaluator.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

/// The exact values that a solver has found so far.
struct ExactValues {
  /// Null for a position that is not solved yet, which is then worked on. Empty where the solver is off.
  std::function<const Evaluation*(const Board&)> look_up;

  [[nodiscard]] bool covers(const Board& board) const {
    return look_up && board.game().make_solver != nullptr && !board.ending();
  }
};

/// The moves that keep a proven value, the first of the best line first.
std::vector<MoveCode> best_moves(const Evaluation& evaluation);

/// "Exact value: win for Player 1", "+0.35 (depth 18)".
Message summary_of(const Evaluation& evaluation, const Board& board);

/// The position at a move, with the moves that led to it.
inline Question question_at(Node move) { return {move.record().start->clone(), move.moves()}; }

/// Hints on the moves that throw away a win or a draw.
std::vector<Diagnostic> better_move_hints(const Record& record, const Severities& severities,
                                          const ExactValues& values);

}  // namespace arbiter
