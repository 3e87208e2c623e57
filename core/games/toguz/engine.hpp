#pragma once

#include <chrono>

#include "core/games/evaluator.hpp"
#include "core/games/toguz/evaluation.hpp"

namespace arbiter::toguz {

/// Iterative alpha-beta with a hash table. Asked again about the same position, it goes on from the depth that it has
/// reached. It heeds a budget's time, positions, depth and threads.
class Engine final : public Evaluator {
 public:
  explicit Engine(const Weights& weights = fitted_weights(), std::size_t table_bits = 20);
  ~Engine() override;

  Evaluation evaluate(const Question& question, Budget budget) override;
  Evaluation evaluate(const Position& position, Budget budget, std::optional<Move> excluded = std::nullopt);
  void forget() override;

 private:
  class Searcher;
  struct Memory;
  /// By side, pit and count: how often that move has refuted another.
  using History = std::array<std::array<std::array<int, feature::kCounts>, 9>, 2>;

  const Weights& weights_;
  std::unique_ptr<Sower> sower_;
  std::unique_ptr<Memory> memory_;
  /// The last position, and what is known of it.
  std::optional<Position> root_;
  /// The lane of the pit that is left out there, or -1.
  int excluded_ = -1;
  Evaluation found_;
  /// That of the depth before.
  int earlier_score_ = 0;
  History history_{};
};

}  // namespace arbiter::toguz
