#pragma once

#include "core/ide/values.hpp"
#include "lsp/evaluations.hpp"

namespace arbiter::lsp {

/// Starts a chess engine. Empty where there are no processes.
using EngineFactory = std::function<std::unique_ptr<Evaluator>(EngineChoice)>;

/// The solver and the engines behind the board, hovers and hints.
class Engines {
 public:
  /// `on_news` is called after each new answer.
  Engines(const Client& client, EngineFactory make_engine, std::function<void()> on_news)
      : client_(client), make_engine_(std::move(make_engine)), on_news_(std::move(on_news)) {}

  /// Follows the client's settings.
  void configure();
  /// One for the caller alone. Where it cannot be had, its start throws `Failure`. With no time, it counts its work.
  [[nodiscard]] std::shared_ptr<LazyEvaluator> make(const GameInfo& game, int milliseconds) const;
  [[nodiscard]] bool can_evaluate(const Board& board) { return evaluations_for(board) != nullptr; }
  ExactValues exact_values(Urgency urgency);

  /// One task may wait at a time. `then` gets null where nothing can evaluate the position.
  void evaluate(const TaskPtr& task, const Question& question, std::function<void(const Evaluation*)> then);
  void cancel_waiting() const {
    if (waiting_.task) waiting_.task->cancel();
  }
  /// What `evaluate` found last, if that was for this position.
  [[nodiscard]] std::span<const MoveCode> best_line(const Board& board) const;

  /// Drops what the solver was to work on later.
  void forget_wishes();
  void cancel();

 private:
  struct Waiting {
    TaskPtr task;
    Question question;
    std::function<void(const Evaluation*)> then;
  };
  Evaluations& evaluations_of(const GameInfo& game);
  Evaluations* evaluations_for(const Board& board);
  void answer_waiting();
  void take_news(const Message* failure);

  const Client& client_;
  EngineFactory make_engine_;
  std::function<void()> on_news_;
  std::map<const GameInfo*, Evaluations> by_game_;
  /// As they were when those were made.
  ClientSettings settings_;
  Waiting waiting_;
  std::string best_position_;
  std::vector<MoveCode> best_line_;
};

}  // namespace arbiter::lsp
