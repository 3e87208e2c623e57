#pragma once

#include <tuple>
#include <utility>

#include "core/games/aether/prover.hpp"

namespace arbiter::aether {

/// Finds exact values. It remembers what it has proved, within a fixed amount of memory, so related positions are
/// cheap. One thread at a time.
class Solver {
 public:
  /// The value for the side to move; nothing if the budget ran out or the search was cancelled.
  /// A finished game is a loss (the opponent made the full mask) or a draw (fifty moves).
  std::optional<Value> value(const Position& position, const Budget& budget);
  /// From a won position, the moves of both players up to the full mask. Empty if the budget ran out.
  std::vector<Move> winning_line(Position position, const Budget& budget);
  /// How many positions have been searched since this solver was made.
  [[nodiscard]] std::uint64_t positions_searched() const { return spent_before_ + meter_.spent; }

 private:
  void allow(const Budget& budget) { spent_before_ += std::exchange(meter_, {budget}).spent; }
  template <class Question>
  Answer ask(const Position& position, Question question);
  Answer is_won(const Position& position);
  Answer is_lost(const Position& position);
  std::optional<Move> quickest_merge(const Position& position, std::uint64_t positions);
  std::optional<Move> quickest_win(const Position& position);
  std::optional<Move> longest_defence(const Position& position);

  std::tuple<Prover<3>, Prover<4>, Prover<5>> provers_;
  Meter meter_;
  std::uint64_t spent_before_ = 0;
};

}  // namespace arbiter::aether
