#pragma once

// Which evaluator values which game, and how one spends its budget.

#include <functional>
#include <map>
#include <mutex>

#include "core/games/evaluator.hpp"

namespace arbiter {

/// Starts the user's UCI engine for a game that needs one. Throws `Failure`, saying how to name one, if there is none.
using StartEngine = std::function<std::unique_ptr<Evaluator>(const GameInfo&)>;

/// The game's solver, or else its built-in engine, or else the user's.
std::unique_ptr<Evaluator> make_evaluator(const GameInfo& game, const StartEngine& start_engine);

/// Spends some of what is `left`, or all of it. Returns nothing while more would tell more. An evaluator remembers what
/// it has found, so the next call goes on from there.
std::optional<Evaluation> evaluate_slice(Evaluator& evaluator, const Question& question, Budget& left);

/// Evaluators for every game, which start when they are first needed, and are used again.
class Evaluators {
 public:
  explicit Evaluators(StartEngine start_engine) : start_engine_(std::move(start_engine)) {}

  /// From any thread. `work` has an evaluator to itself. One that breaks down throws `Failure`, and is not lent again.
  void lend(const GameInfo& game, const std::function<void(Evaluator&)>& work);

 private:
  StartEngine start_engine_;
  std::mutex mutex_;
  std::multimap<const GameInfo*, std::unique_ptr<Evaluator>> idle_;
};

}  // namespace arbiter
