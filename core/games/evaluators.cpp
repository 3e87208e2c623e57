#include "core/games/evaluators.hpp"

#include <chrono>

namespace arbiter {

std::unique_ptr<Evaluator> make_evaluator(const GameInfo& game, const StartEngine& start_engine) {
  if (game.make_solver != nullptr) return game.make_solver();
  return game.make_engine != nullptr ? game.make_engine() : start_engine(game);
}

std::optional<Evaluation> evaluate_slice(Evaluator& evaluator, const Question& question, Budget& left) {
  // A few milliseconds.
  constexpr std::uint64_t kSlicePositions = 1000;
  constexpr int kSliceMilliseconds = 10;
  const GameInfo& game = question.start->game();
  const bool is_solver = game.make_solver != nullptr;
  // A solver has no clock and no depth.
  if (is_solver && !left.is_timed() && left.positions == UINT64_MAX) left.positions = kSolverPositions;
  Budget slice = left;
  if (is_solver && (left.is_sliced || left.is_timed())) slice.positions = std::min(left.positions, kSlicePositions);
  if (game.make_engine != nullptr && left.is_sliced && left.is_timed())
    slice.milliseconds = std::min(left.milliseconds, kSliceMilliseconds);

  const auto start = std::chrono::steady_clock::now();
  Evaluation found = evaluator.evaluate(question, slice);
  if (left.cancelled != nullptr && *left.cancelled) return std::nullopt;
  if (left.positions != UINT64_MAX)
    left.positions -= std::min(left.positions, is_solver ? slice.positions : found.positions);
  if (left.is_timed())
    left.milliseconds -= static_cast<int>(
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start).count());
  if (found.is_cut_short && left.positions > 0 && left.milliseconds > 0) return std::nullopt;
  return found;
}

void Evaluators::lend(const GameInfo& game, const std::function<void(Evaluator&)>& work) {
  std::unique_lock lock(mutex_);
  auto idle = idle_.extract(&game);
  lock.unlock();
  std::unique_ptr<Evaluator> evaluator = idle ? std::move(idle.mapped()) : make_evaluator(game, start_engine_);
  work(*evaluator);
  lock.lock();
  idle_.emplace(&game, std::move(evaluator));
}

}  // namespace arbiter
