#pragma once

#include "core/messages/message.hpp"
#include "lsp/executor.hpp"
#include "lsp/wire/connection.hpp"

namespace arbiter::lsp {

/// Work on up to this much text takes about a millisecond. It is done at once, in order with the messages around it.
constexpr std::size_t kSmallBytes = 256U << 10U;

/// One state of an open document's text.
struct Version {
  /// The client's name for it.
  Json number;
  std::atomic<bool> is_outdated = false;
};

/// A request, or work that the server starts by itself. A task runs in slices, reports its progress, and ends exactly
/// once: it is finished, cancelled or outdated, or it fails. After that none of its steps runs, and a request has its
/// answer. Only the functions that say so may be called outside the main thread.
class Task : public std::enable_shared_from_this<Task> {
 public:
  /// Runs on the main thread.
  using Step = std::function<void()>;
  /// Runs in a lane, and is called again until it returns the step that takes its result.
  using Slice = std::function<Step()>;

  /// From any thread. `request` is the id that awaits an answer, or null.
  Task(Connection& connection, Executor& executor, Json request = nullptr);
  Task(const Task&) = delete;
  ~Task();

  /// Called if the task ends unfinished, once none of its slices is running. `failure` is null for a cancellation.
  std::function<void(const Message* failure)> on_stop;

  /// The result is of no use once the text has changed.
  void depend_on(std::shared_ptr<const Version> version) { version_ = std::move(version); }
  /// Turns `report` on. Without a token of the client's the task makes one, by which the user can cancel it.
  void show_progress(std::string title, Json token = nullptr);

  /// Runs a step now. An exception in it, or in any slice, fails this task alone.
  void guard(const Step& step);
  /// Several slices may run side by side.
  void run(Executor::Lane lane, Slice slice);
  void cancel();

  // From any thread.
  void post(Step step);
  void report(std::size_t done, std::size_t total);
  void finish(Json result = nullptr) { end("result", std::move(result)); }
  [[nodiscard]] bool is_stopped() const { return is_stopped_ || (version_ && version_->is_outdated); }
  /// For an evaluator to watch.
  [[nodiscard]] const std::atomic<bool>* stop_flag() const { return &is_stopped_; }
  [[nodiscard]] Executor& executor() const { return executor_; }

 private:
  void run_next(Executor::Lane lane, std::shared_ptr<Slice> slice);
  void listen_for(const Json& key);
  void stop(const std::exception_ptr& error);
  /// Ends a task that has been stopped, unless a slice is still running.
  void settle();
  void end(const char* key, Json value);

  Connection& connection_;
  Executor& executor_;
  Json request_;
  std::shared_ptr<const Version> version_;
  std::vector<Connection::Listener> listeners_;
  std::size_t running_ = 0;
  std::atomic<bool> is_stopped_ = false;

  /// For all below.
  std::mutex mutex_;
  std::exception_ptr error_;
  bool has_ended_ = false;
  std::string title_;
  Json token_;
  bool owns_token_ = false;
  std::optional<std::size_t> percentage_;
};

using TaskPtr = std::shared_ptr<Task>;

/// A task that is cancelled without a word when its owner drops it, so that its steps may refer to the owner.
class OwnedTask {
 public:
  OwnedTask() = default;
  OwnedTask(const OwnedTask&) = delete;
  ~OwnedTask() { reset(); }

  void reset(TaskPtr task = nullptr);
  [[nodiscard]] const TaskPtr& get() const { return task_; }
  Task* operator->() const { return task_.get(); }
  explicit operator bool() const { return task_ != nullptr; }

 private:
  TaskPtr task_;
};

}  // namespace arbiter::lsp
