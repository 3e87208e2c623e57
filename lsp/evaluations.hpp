#pragma once

#include <unordered_map>

#include "core/games/evaluator.hpp"
#include "lsp/client.hpp"

namespace arbiter::lsp {

/// Spends a slice of what is `left`: all of it, where there are threads. Returns nothing while more would tell more.
/// An evaluator remembers what it has found, so the next call goes on from there.
std::optional<Evaluation> evaluate_slice(Evaluator& evaluator, const Question& question, Budget& left,
                                         const Task& task);

enum class Urgency : bool { Later, Now };

/// Has one evaluator work in the background, and remembers its answers. Nobody waits for it.
class Evaluations {
 public:
  using Factory = std::function<std::unique_ptr<Evaluator>(const GameInfo&)>;
  /// Called after each new answer, and with the reason when the evaluator fails. It is then off until the next `use`.
  using OnNews = std::function<void(const Message* failure)>;

  Evaluations(const Client& client, OnNews on_news) : client_(client), on_news_(std::move(on_news)) {}

  /// An empty factory turns it off.
  void use(Factory factory);
  [[nodiscard]] bool is_on() const { return worker_ != nullptr; }
  /// Its positions count where it limits those, and otherwise its time.
  void set_budget(Budget budget);

  /// Null where the position has no answer yet; it then joins the queue.
  const Evaluation* look_up(const Question& question, Urgency urgency);

  /// Drops the queue. The search under way goes on.
  void forget_wishes();
  /// Stops the search under way, and moves its position to the back of the queue.
  void interrupt();
  /// Does both.
  void cancel();

 private:
  struct Worker {
    Factory make;
    std::map<const GameInfo*, std::unique_ptr<Evaluator>> evaluators;
  };
  void start_next();
  void remember(const std::string& position, const Evaluation& answer);

  const Client& client_;
  OnNews on_news_;
  Budget budget_;
  std::unordered_map<std::string, Evaluation> known_;
  std::deque<std::string> queue_;
  std::unordered_map<std::string, Question> wanted_;
  TaskPtr running_;
  std::shared_ptr<Worker> worker_;
};

}  // namespace arbiter::lsp
