#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;
}

namespace arbiter::lsp {

/// The server's threads. The main one owns all state; the others work on immutable snapshots and post results back.
class Scheduler {
 public:
  using Task = std::function<void()>;
  /// Lanes do not wait for each other, so a long search never holds up a diagnostic.
  enum class Lane : std::uint8_t { Judging, Requests, Solving };

  /// Runs a task on the main thread after a delay, unless it is started again or destroyed first.
  class Timer {
   public:
    explicit Timer(Scheduler& scheduler);
    ~Timer();
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    void start(std::chrono::milliseconds delay, Task task);
    void stop();
    [[nodiscard]] bool is_running() const;
    /// Runs the waiting task, if there is one, now.
    void hurry();

   private:
    struct State;
    std::shared_ptr<State> state_;
  };

  Scheduler();
  ~Scheduler();
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  /// From any thread.
  void post(Task task);
  void run_in(Lane lane, Task task);
  [[nodiscard]] std::size_t judging_threads() const;

  /// Runs the main thread until `stop`. `on_failure` gets the message of any exception that a task lets out.
  void run(const std::function<void(const char*)>& on_failure);
  void stop();
  /// Waits for the requests that are being answered, and drops the other work that has not begun.
  void join();

  boost::asio::io_context& io();

 private:
  struct Threads;
  std::unique_ptr<Threads> threads_;
};

}  // namespace arbiter::lsp
