#pragma once

#include <unordered_map>

#include "core/games/evaluators.hpp"
#include "lsp/client.hpp"

namespace arbiter::lsp {

/// An evaluator for one thread at a time, which is started when it is first asked.
class LazyEvaluator {
 public:
  LazyEvaluator(std::function<std::unique_ptr<Evaluator>()> start, Budget budget)
      : start_(std::move(start)), budget_(budget) {}

  /// For each position.
  [[nodiscard]] Budget budget() const { return budget_; }
  Evaluator& get() {
    if (!evaluator_) evaluator_ = start_();
    return *evaluator_;
  }

 private:
  std::function<std::unique_ptr<Evaluator>()> start_;
  Budget budget_;
  std::unique_ptr<Evaluator> evaluator_;
};

enum class Urgency : bool { Later, Now };

/// Has one evaluator work in the background, and remembers its answers. Nobody waits for it.
class Evaluations {
 public:
  /// Called after each new answer, and with the reason when the evaluator fails.
  using OnNews = std::function<void(const Message* failure)>;

  Evaluations(const Client& client, std::shared_ptr<LazyEvaluator> evaluator, OnNews on_news)
      : client_(client), evaluator_(std::move(evaluator)), on_news_(std::move(on_news)) {}

  [[nodiscard]] bool has_failed() const { return evaluator_ == nullptr; }
  /// Null where the position has no answer yet; it then joins the queue.
  const Evaluation* look_up(const Question& question, Urgency urgency);
  /// Drops the queue. The search under way goes on.
  void forget_wishes();
  /// Stops the search under way, and moves its position to the back of the queue.
  void interrupt() const;

 private:
  void start_next();
  void remember(const std::string& position, const Evaluation& answer);

  const Client& client_;
  std::shared_ptr<LazyEvaluator> evaluator_;
  OnNews on_news_;
  std::unordered_map<std::string, Evaluation> known_;
  std::deque<std::string> queue_;
  std::unordered_map<std::string, Question> wanted_;
  OwnedTask running_;
};

}  // namespace arbiter::lsp
