#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lsp/scheduler.hpp"

namespace arbiter::lsp {

/// A chess engine in another process, spoken to over UCI. It is started on first use. Once it has failed it stays off
/// until another one is chosen.
class Engine {
 public:
  struct Question {
    std::string fen;
    bool chess960 = false;
    int move_time = 0;
  };
  /// The score is for the side to move.
  struct Answer {
    int depth = 0;
    bool is_mate = false;
    int score = 0;
    std::vector<std::string> line;
  };
  /// Gets nothing if the engine fails. It is dropped uncalled if a newer question comes.
  using Callback = std::function<void(std::optional<Answer>)>;

  explicit Engine(Scheduler& scheduler);
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Called once for each failure, with a sentence for the user.
  std::function<void(const std::string&)> on_failure;

  /// An empty path turns the engine off.
  void choose(const std::string& path);
  [[nodiscard]] bool is_available() const { return !path_.empty() && !failed_; }
  void ask(Question question, Callback callback);
  /// Stops the search whose answer nobody wants any more.
  void withdraw();
  void fail(const std::string& why);

 private:
  class Process;
  enum class State : std::uint8_t { Greeting, Idle, Searching, Stopping };

  void proceed();
  void hear(std::string_view line);
  void expect_within(std::chrono::milliseconds time, const std::string& otherwise);

  Scheduler& scheduler_;
  Scheduler::Timer deadline_;
  std::string path_;
  bool failed_ = false;
  std::shared_ptr<Process> process_;
  State state_ = State::Idle;
  std::optional<Question> waiting_;
  Callback callback_;
  std::optional<Answer> best_;
};

}  // namespace arbiter::lsp
