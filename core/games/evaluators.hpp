#pragma once

// Which evaluator values which game.

#include <functional>
#include <map>
#include <mutex>

#include "core/games/evaluator.hpp"

namespace arbiter {

/// Starts the user's UCI engine for a game that needs one. Throws `Failure`, saying how to name one, if there is none.
using StartEngine = std::function<std::unique_ptr<Evaluator>(const GameInfo&)>;

/// The game's solver, or else its built-in engine, or else the user's.
std::unique_ptr<Evaluator> make_evaluator(const GameInfo& game, const StartEngine& start_engine);

/// Evaluators for every game, which start when they are first needed. Several threads may ask at once, and each then
/// has an evaluator to itself.
class Evaluators {
 public:
  /// A solver gets the budget's positions where those are limited, and otherwise its time.
  Evaluators(StartEngine start_engine, Budget budget) : start_engine_(std::move(start_engine)), budget_(budget) {}

  /// The values of the last `count` positions of a line, in order. `on_position` is called after each. An evaluator
  /// that breaks down throws `Failure`, and is started anew for the next call.
  std::vector<Evaluation> evaluate(Question line, std::size_t count = 1, const std::function<void()>& on_position = {});

 private:
  [[nodiscard]] Evaluation ask(Evaluator& evaluator, const Question& question) const;

  StartEngine start_engine_;
  Budget budget_;
  std::mutex mutex_;
  std::multimap<const GameInfo*, std::unique_ptr<Evaluator>> idle_;
};

}  // namespace arbiter
