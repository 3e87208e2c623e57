#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "core/features/appraisal.hpp"
#include "lsp/scheduler.hpp"

namespace arbiter::lsp {

/// Solves positions in the background and remembers the answers. Nobody waits for it.
class Appraiser {
 public:
  enum class Urgency : bool { Later, Now };

  explicit Appraiser(Scheduler& scheduler) : scheduler_(scheduler) {}

  /// Called on the main thread after each new answer.
  std::function<void()> on_solved;

  /// Null where the position is not solved yet; it then joins the queue.
  const Appraisal* look_up(const Board& board, Urgency urgency);
  /// Drops the queue. The search under way goes on.
  void forget_wishes();
  /// Stops the search under way, and moves its position to the back of the queue.
  void interrupt();
  /// Does both.
  void cancel();

 private:
  void start_next();

  struct Worker {
    std::map<std::string_view, std::unique_ptr<Solver>> solvers;
  };

  Scheduler& scheduler_;
  std::unordered_map<std::string, Appraisal> solved_;
  std::deque<std::string> queue_;
  std::unordered_map<std::string, std::shared_ptr<const Board>> wanted_;
  /// The cancel flag of the search under way, if there is one.
  std::shared_ptr<std::atomic<bool>> running_;
  std::shared_ptr<Worker> worker_ = std::make_shared<Worker>();
};

}  // namespace arbiter::lsp
