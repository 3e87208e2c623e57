#include "lsp/engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#include <filesystem>
#include <utility>

#include "core/text/words.hpp"

namespace arbiter::lsp {
namespace {

namespace asio = boost::asio;
namespace process = boost::process;
using namespace std::chrono_literals;

/// How long an engine may take beyond its thinking time.
constexpr auto kPatience = 5000ms;
constexpr std::size_t kLongestLine = 64U << 10U;

std::optional<int> signed_number(std::string_view word) {
  const std::optional<int> size = parse_count(word.substr(word.starts_with('-') ? 1 : 0), 1'000'000);
  return size && word.starts_with('-') ? std::optional(-*size) : size;
}

/// Reads an "info" line that has an exact score and the main line.
std::optional<Engine::Answer> read_info(const std::vector<std::string_view>& words) {
  Engine::Answer answer;
  std::optional<int> score;
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    const std::string_view word = words[i];
    if (word == "string" || word == "lowerbound" || word == "upperbound" || (word == "multipv" && words[i + 1] != "1"))
      break;
    if (word == "depth") answer.depth = signed_number(words[i + 1]).value_or(0);
    if (word == "cp" || word == "mate") {
      answer.is_mate = word == "mate";
      score = signed_number(words[i + 1]);
    }
    if (word == "pv" && score) {
      answer.score = *score;
      answer.line.assign(words.begin() + static_cast<std::ptrdiff_t>(i + 1), words.end());
      return answer;
    }
  }
  return std::nullopt;
}

}  // namespace

/// The child and its pipes. Destroying it kills the child.
class Engine::Process : public std::enable_shared_from_this<Process> {
 public:
  Process(Engine& owner, asio::io_context& io, const std::string& program)
      : owner_(owner),
        input_(io),
        output_(io),
        child_(process::exe = program, (process::std_in < input_), (process::std_out > output_),
               (process::std_err > process::null)) {}
  ~Process() {
    std::error_code ignored;
    child_.terminate(ignored);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void listen() {
    asio::async_read_until(
        output_, asio::dynamic_buffer(*heard_, kLongestLine), '\n',
        [weak = weak_from_this(), heard = heard_](boost::system::error_code error, std::size_t size) {
          const std::shared_ptr<Process> self = weak.lock();
          if (!self) return;
          if (error)
            return self->owner_.fail(error == asio::error::not_found ? "does not speak UCI"
                                                                     : "has stopped unexpectedly");
          const std::string line = heard->substr(0, size);
          heard->erase(0, size);
          self->listen();
          self->owner_.hear(line);
        });
  }

  /// A command is far smaller than a pipe, and few go unanswered, so this never waits. A dead engine is noticed by
  /// `listen`.
  void say(const std::string& commands) {
    boost::system::error_code ignored;
    asio::write(input_, asio::buffer(commands), ignored);
  }

 private:
  Engine& owner_;
  process::async_pipe input_;
  process::async_pipe output_;
  process::child child_;
  std::shared_ptr<std::string> heard_ = std::make_shared<std::string>();
};

Engine::Engine(Scheduler& scheduler) : scheduler_(scheduler), deadline_(scheduler) {}
Engine::~Engine() = default;

void Engine::choose(const std::string& path) {
  if (path == path_) return;
  path_ = path;
  failed_ = false;
  process_.reset();
  deadline_.stop();
  callback_ = nullptr;
}

void Engine::fail(const std::string& why) {
  failed_ = true;
  process_.reset();
  deadline_.stop();
  on_failure(fmt::format("The chess engine \"{}\" {}. It stays off until its setting changes or the server restarts",
                         excerpt(path_, 200), why));
  if (callback_) std::exchange(callback_, nullptr)(std::nullopt);
}

void Engine::expect_within(std::chrono::milliseconds time, const std::string& otherwise) {
  deadline_.start(time, [this, otherwise] { fail(otherwise); });
}

void Engine::ask(Question question, Callback callback) {
  withdraw();
  waiting_ = std::move(question);
  callback_ = std::move(callback);
  if (process_) return proceed();
  // A relative path would be looked up in the workspace, which is not the user's own.
  const bool is_name = path_.find('/') == std::string::npos;
  if (!is_name && !std::filesystem::path(path_).is_absolute())
    return fail("must be a full path, or a name on the PATH");
  const std::string program = is_name ? process::search_path(path_).string() : path_;
  if (program.empty()) return fail("was not found on the PATH");
  try {
    process_ = std::make_shared<Process>(*this, scheduler_.io(), program);
  } catch (const std::system_error& error) {
    return fail("cannot be started: " + error.code().message());
  }
  state_ = State::Greeting;
  process_->listen();
  process_->say("uci\n");
  expect_within(kPatience, "does not answer as a UCI engine");
}

void Engine::withdraw() {
  waiting_.reset();
  callback_ = nullptr;
  if (!process_ || state_ != State::Searching) return;
  state_ = State::Stopping;
  process_->say("stop\n");
  expect_within(kPatience, "does not stop when asked");
}

void Engine::proceed() {
  if (!process_ || state_ != State::Idle || !waiting_) return;
  const Question question = *std::exchange(waiting_, std::nullopt);
  best_.reset();
  state_ = State::Searching;
  process_->say(fmt::format("setoption name UCI_Chess960 value {}\nposition fen {}\ngo movetime {}\n",
                            question.chess960, question.fen, question.move_time));
  expect_within(std::chrono::milliseconds(question.move_time) + kPatience, "has stopped answering");
}

void Engine::hear(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  if (words.empty()) return;
  if (words.front() == "info" && state_ == State::Searching) {
    if (std::optional<Answer> answer = read_info(words)) best_ = std::move(answer);
    return;
  }
  if (state_ == State::Idle || words.front() != (state_ == State::Greeting ? "uciok" : "bestmove")) return;
  deadline_.stop();
  if (std::exchange(state_, State::Idle) == State::Searching) {
    if (!best_) return fail("gives no evaluation");
    std::exchange(callback_, nullptr)(best_);
  }
  proceed();
}

}  // namespace arbiter::lsp
