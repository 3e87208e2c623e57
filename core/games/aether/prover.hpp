#pragma once

// The search behind `Solver`, for one size of board. docs/aether-solver.md has the argument.

#include "core/games/aether/proof_table.hpp"

namespace arbiter::aether {

/// Counts positions against a budget.
struct Meter {
  Budget budget;
  std::uint64_t spent = 0;

  [[nodiscard]] bool cancelled() const {
    return budget.cancelled != nullptr && budget.cancelled->load(std::memory_order_relaxed);
  }
  /// Pays for one more position, if it can.
  bool spend() {
    if (spent >= budget.positions || cancelled()) return false;
    ++spent;
    return true;
  }
};

struct Answer {
  enum Kind : std::uint8_t { No, Yes, Unknown };

  Kind kind;
  /// With a yes, the moves that the proof needs to reach the full mask.
  int length = 0;
};

/// Both questions are about the side to move, on a board without the full mask, and ignore the fifty-move count.
template <int Size>
class Prover {
 public:
  using Board = PackedBoard<Size>;

  Answer is_won(Board board, Meter& meter);
  Answer is_lost(Board board, Meter& meter);

 private:
  // These two take boards where no merge wins at once.
  Answer search_merges(Board board, Meter& meter);
  Answer search_defences(Board board, Meter& meter);

  ProofTable<Size> table_;
};

}  // namespace arbiter::aether
