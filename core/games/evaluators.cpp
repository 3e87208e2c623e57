#include "core/games/evaluators.hpp"

#include <chrono>

namespace arbiter {

std::unique_ptr<Evaluator> make_evaluator(const GameInfo& game, const StartEngine& start_engine) {
  if (game.make_solver != nullptr) return game.make_solver();
  return game.make_engine != nullptr ? game.make_engine() : start_engine(game);
}

Evaluation Evaluators::ask(Evaluator& evaluator, const Question& question) const {
  if (question.start->game().make_solver == nullptr)
    return evaluator.evaluate(question, {UINT64_MAX, budget_.cancelled, budget_.milliseconds, budget_.threads});
  if (budget_.positions != UINT64_MAX) return evaluator.evaluate(question, budget_);
  // A solver has no clock, but goes on from what it has proved.
  constexpr std::uint64_t kPositionsAtOnce = 2'000;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(budget_.milliseconds);
  for (;;) {
    Evaluation found = evaluator.evaluate(question, {kPositionsAtOnce, budget_.cancelled});
    if (!found.is_cut_short || std::chrono::steady_clock::now() >= deadline) return found;
  }
}

std::vector<Evaluation> Evaluators::evaluate(Question line, std::size_t count,
                                             const std::function<void()>& on_position) {
  const GameInfo& game = line.start->game();
  std::unique_lock lock(mutex_);
  auto idle = idle_.extract(&game);
  lock.unlock();
  std::unique_ptr<Evaluator> evaluator = idle ? std::move(idle.mapped()) : nullptr;
  std::vector<Evaluation> values(count);
  // From the end, so that what is found later helps with the moves before it.
  while (count-- > 0) {
    const std::optional<Value> by_rules = value_by_rules(*line.board());
    if (!by_rules && !evaluator) evaluator = make_evaluator(game, start_engine_);
    values[count] = by_rules ? Evaluation{by_rules} : ask(*evaluator, line);
    if (count > 0) line.moves.pop_back();
    if (on_position) on_position();
  }
  lock.lock();
  if (evaluator) idle_.emplace(&game, std::move(evaluator));
  return values;
}

}  // namespace arbiter
