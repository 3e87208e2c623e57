#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace arbiter::lsp {

/// Runs the server's tasks. Main tasks run one at a time and own all state; those of a lane work on immutable
/// snapshots, and post their results back.
class Executor {
 public:
  using Task = std::function<void()>;
  /// With threads, lanes do not wait for each other, so a long search never holds up a diagnostic.
  enum class Lane : std::uint8_t { Judging, Requests, Evaluating };

  virtual ~Executor() = default;
  /// From any thread.
  virtual void post(Task task) = 0;
  /// The task is dropped with the handle.
  virtual std::shared_ptr<void> post_after(std::chrono::milliseconds delay, Task task) = 0;
  virtual void run_in(Lane lane, Task task) = 0;
  [[nodiscard]] virtual std::size_t judging_threads() const { return 1; }
  /// Without them, a long task would hold up the main ones.
  [[nodiscard]] virtual bool has_threads() const { return false; }
};

/// Runs a main task after a delay, unless it is started again or destroyed first.
class Timer {
 public:
  void start(Executor& executor, std::chrono::milliseconds delay, Executor::Task task) {
    task_ = std::move(task);
    wait_ = executor.post_after(delay, [this] { hurry(); });
  }
  [[nodiscard]] bool is_running() const { return task_ != nullptr; }
  void stop() { task_ = nullptr; }
  /// Runs the waiting task, if there is one, now.
  void hurry() {
    if (task_) std::exchange(task_, nullptr)();
  }

 private:
  Executor::Task task_;
  std::shared_ptr<void> wait_;
};

/// No threads and no clock: its owner runs the tasks one by one, and says how time passes.
class InlineExecutor final : public Executor {
 public:
  void post(Task task) override { main_.push_back(std::move(task)); }
  void run_in(Lane /*lane*/, Task task) override { background_.push_back(std::move(task)); }
  std::shared_ptr<void> post_after(std::chrono::milliseconds delay, Task task) override {
    auto handle = std::make_shared<Task>(std::move(task));
    delayed_.emplace(now_ + delay, handle);
    return handle;
  }

  /// Runs one task that is ready. Returns false where there is none.
  bool run_one() {
    std::deque<Task>& ready = main_.empty() ? background_ : main_;
    if (ready.empty()) return false;
    const Task task = std::move(ready.front());
    ready.pop_front();
    task();
    return true;
  }

  /// When the next delayed task is due.
  [[nodiscard]] std::optional<std::chrono::milliseconds> next_due() const {
    return delayed_.empty() ? std::nullopt : std::optional(delayed_.begin()->first);
  }

  void advance_to(std::chrono::milliseconds now) {
    for (now_ = now; next_due() && next_due() <= now; delayed_.erase(delayed_.begin())) {
      post([handle = delayed_.begin()->second] {
        if (const std::shared_ptr<Task> task = handle.lock()) (*task)();
      });
    }
  }

 private:
  std::deque<Task> main_;
  std::deque<Task> background_;
  std::multimap<std::chrono::milliseconds, std::weak_ptr<Task>> delayed_;
  std::chrono::milliseconds now_{};
};

}  // namespace arbiter::lsp
