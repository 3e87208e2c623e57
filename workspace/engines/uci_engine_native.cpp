#include "workspace/engines/uci_engine.hpp"

#include <fmt/core.h>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#include <chrono>
#ifdef _WIN32
#include <boost/process/windows.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/extend.hpp>
#endif
#include <boost/process/group.hpp>
#include <filesystem>
#include <functional>
#include <mutex>
#include <system_error>
#include <utility>

#include "core/messages/failure.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "workspace/engines/uci_protocol.hpp"
#include "workspace/files/system.hpp"

namespace arbiter {
namespace {

namespace asio = boost::asio;
namespace process = boost::process;

using std::chrono::milliseconds;

/// How long an engine may take beyond its thinking time, to say that it speaks UCI, and to load its tables or its net.
constexpr std::chrono::seconds kPatience{5};
constexpr std::chrono::minutes kPatienceToStart{1};
constexpr std::chrono::minutes kPatienceToLoad{5};
constexpr std::size_t kLongestOutputLine = 64U << 10U;
constexpr std::size_t kMostRemarks = 800;

// A `Tether` ends a group of processes when this program ends, even by a signal that cannot be caught.
#ifdef _WIN32
/// Windows would open a console for the engine.
constexpr auto kWithoutWindow = process::windows::create_no_window;

class Tether {
 public:
  explicit Tether(process::group& job) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    if (SetInformationJobObject(job.native_handle(), JobObjectExtendedLimitInformation, &limits, sizeof limits) ==
        FALSE)
      throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
  }
};

void keep_from_other_children(const process::async_pipe& /*pipe*/) {}
#else
constexpr process::extend::handler kWithoutWindow;

template <class Pipe>
void keep_from_other_children(const Pipe& pipe) {
  for (const int end : {pipe.native_source(), pipe.native_sink()}) ::fcntl(end, F_SETFD, FD_CLOEXEC);
}

/// A shell in the group waits on a pipe that only this program holds open.
class Tether {
 public:
  explicit Tether(process::group& group) {
    keep_from_other_children(pipe_);
    shell_ = process::child(process::exe = "/bin/sh", process::args = {"-c", "read -r line; kill -s KILL 0"},
                            (process::std_in < pipe_), (process::std_out > process::null),
                            (process::std_err > process::null), group);
  }

 private:
  process::pipe pipe_;
  process::child shell_;
};
#endif

struct Pipes {
  explicit Pipes(asio::io_context& io) : input(io), output(io), errors(io) {
    for (const process::async_pipe* each : {&input, &output, &errors}) keep_from_other_children(*each);
  }

  process::async_pipe input;
  process::async_pipe output;
  process::async_pipe errors;
};

class UciEngine final : public Evaluator {
 public:
  explicit UciEngine(EngineChoice choice) : choice_(std::move(choice)) {}
  ~UciEngine() override {
    if (!child_.valid()) return;
    say("stop\nquit\n", "");
    // The group holds the children of a wrapper script too.
    std::error_code ignored;
    group_.terminate(ignored);
    child_.terminate(ignored);
  }

  Evaluation evaluate(const Question& question, Budget budget) override {
    const std::unique_ptr<Board> board = question.board();
    game_ = board->game().name;
    if (!board->game().suits_uci(*board) || board->legal_moves().empty()) return {};
    if (!child_.valid()) start();

    // A cancelled evaluation returns at once, and leaves the wait for the engine's last word to the next one.
    const Phrase silence = awaited_ == "uciok" ? phrase("The {game} engine \"{path}\" does not answer as a UCI engine")
                                               : phrase("The {game} engine \"{path}\" does not stop when asked");
    const auto note_option = [&](const uci::Words& words) {
      if (words.front() == "option") {
        const uci::Option option(words);
        offered_.emplace(to_lower(option.name), option);
      }
      if (words.size() > 2 && words[0] == "id" && words[1] == "name")
        name_ = excerpt(joined(std::span(words).subspan(2), " "));
    };
    if (!listen(awaited_ == "uciok" ? kPatienceToStart : kPatience, budget, silence, note_option)) return {};
    const bool is_960 = board->setup().fields[Setup::Variant].has_value();
    if (is_960 && !offered_.contains("uci_chess960")) return {};
    const Phrase stall = phrase("The {game} engine \"{path}\" has stopped answering");
    say(preparation(question, is_960, budget.threads) + "isready\n", "readyok");
    if (!listen(kPatienceToLoad, budget, stall, [](const uci::Words&) {})) return {};

    const Phrase lateness =
        budget.is_timed() ? stall
                          : phrase("The {game} engine \"{path}\" does not finish its search. Give it a time to think");
    for (const Budget& limit : {budget, Budget{.depth = 2}}) {
      say(fmt::format("{}\n{}\n", uci::position_command(question), uci::go_command(question, limit)), "bestmove");
      uci::Listener listener(*board);
      if (!listen(time_for(budget), budget, lateness, [&](const uci::Words& words) { listener.hear(words); })) {
        say("stop\n", "bestmove");
        return {};
      }
      if (listener.is_illegal()) fail(phrase("The {game} engine \"{path}\" suggests moves that are not legal"));
      if (!listener.is_premature()) return listener.evaluation();
    }
    return {};
  }

  void forget() override { start_.reset(); }
  [[nodiscard]] std::string name() const override { return name_.empty() ? "UCI" : name_; }

 private:
  /// An engine that heeds its limit is done long before.
  static milliseconds time_for(const Budget& budget) {
    if (budget.is_timed()) return milliseconds(budget.milliseconds) + kPatience;
    if (budget.positions != UINT64_MAX) return milliseconds(budget.positions / 2) + 4 * kPatience;
    return std::chrono::hours(1);
  }

  [[noreturn]] void fail(Phrase sentence, std::string_view reason = "") const {
    throw Failure(filled(sentence, game_, excerpt(choice_.program, 200), reason));
  }

  /// With whatever the engine has had to say about it.
  [[noreturn]] void give_up(Phrase sentence) {
    io_.restart();
    io_.run_for(milliseconds(100));
    const Message failure = filled(sentence, game_, excerpt(choice_.program, 200));
    const std::string text = joined(split_words(remarks_), " ");
    throw Failure(text.empty() ? failure : msg("{failure}. It said: {text}", failure, excerpt(text, kMostRemarks)));
  }

  void note_remark(std::string_view text) {
    remarks_ += text;
    // The last words are likeliest to say what went wrong.
    if (remarks_.size() > kMostRemarks) remarks_.erase(0, remarks_.size() - kMostRemarks);
  }

  void read_errors() {
    pipes_->errors.async_read_some(asio::buffer(error_bytes_),
                                   [this](boost::system::error_code error, std::size_t size) {
                                     note_remark({error_bytes_.data(), size});
                                     if (!error) read_errors();
                                   });
  }

  /// The options that have to change for this question, and the word that it is of another game.
  std::string preparation(const Question& question, bool is_960, std::size_t threads) {
    // A move from a book comes with no value.
    std::map<std::string, std::string> wanted{{"ownbook", "false"}, {"uci_analysemode", "true"}};
    if (threads > 1) wanted["threads"] = std::to_string(threads);
    for (const auto& [name, value] : choice_.options) {
      if (!offered_.contains(to_lower(name)))
        fail(phrase("The {game} engine \"{path}\" has no option {name}"), excerpt(name));
      if (const std::optional<Message> kind = offered_.at(to_lower(name)).objection_to(value))
        throw Failure(msg("The option {name} of the engine \"{path}\" takes {kind}, and not \"{value}\"", excerpt(name),
                          excerpt(choice_.program, 200), *kind, excerpt(value)));
      wanted[to_lower(name)] = printable(value);
    }
    if (is_960 || options_.contains("uci_chess960")) wanted["uci_chess960"] = is_960 ? "true" : "false";
    std::string commands;
    for (const auto& [name, value] : wanted) {
      const auto [known, is_first] = options_.try_emplace(name, value);
      if (offered_.contains(name) && (is_first || std::exchange(known->second, value) != value))
        commands += offered_.at(name).command(value);
    }
    const bool is_new = !start_ || !start_->is_same_as(*question.start);
    start_ = question.start;
    return commands + (is_new ? "ucinewgame\n" : "");
  }

  void start() {
    // A relative path would be looked up in the workspace, which is not the user's own.
    std::filesystem::path path = system::to_path(choice_.program);
    const bool is_name = !path.has_parent_path();
    if (!is_name && !path.has_root_directory())
      fail(phrase("The {game} engine \"{path}\" must be a full path, or a name on the PATH"));
    if (is_name) path = system::to_path(find_engine(choice_.program));
    if (path.empty()) fail(phrase("The {game} engine \"{path}\" was not found on the PATH"));
    try {
      // A new pipe is open to every child for a moment, and so is the one on which Boost waits for a child to start.
      // An engine that another thread started just then would hold it open for ever.
      static std::mutex starting;
      const std::lock_guard lock(starting);
      if (!tether_) tether_.emplace(group_);
      pipes_.emplace(io_);
      child_ = process::child(process::exe = path.native(), (process::std_in < pipes_->input),
                              (process::std_out > pipes_->output), (process::std_err > pipes_->errors), group_,
                              kWithoutWindow);
    } catch (const std::system_error& error) {
      fail(phrase("The {game} engine \"{path}\" cannot be started: {reason}"), error.code().message());
    }
    read_errors();
    say("uci\n", "uciok");
  }

  /// A dead engine is noticed by `listen`.
  void say(const std::string& commands, std::string_view answer) {
    boost::system::error_code ignored;
    asio::write(pipes_->input, asio::buffer(commands), ignored);
    awaited_ = answer;
  }

  /// Passes on the words of each line up to the awaited one. Returns false if it is cancelled first.
  bool listen(milliseconds time, const Budget& budget, Phrase silence,
              const std::function<void(const std::vector<std::string_view>&)>& hear) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (!awaited_.empty()) {
      if (budget.cancelled != nullptr && *budget.cancelled) return false;
      if (std::chrono::steady_clock::now() > deadline) give_up(silence);
      if (!std::exchange(is_reading_, true)) {
        asio::async_read_until(pipes_->output, asio::dynamic_buffer(heard_, kLongestOutputLine), '\n',
                               [this](boost::system::error_code error, std::size_t) {
                                 read_error_ = error;
                                 is_reading_ = false;
                               });
      }
      io_.restart();
      io_.run_one_for(milliseconds(20));
      if (is_reading_) continue;
      if (read_error_ == asio::error::not_found) give_up(phrase("The {game} engine \"{path}\" does not speak UCI"));
      if (read_error_) {
        note_remark(heard_);
        give_up(phrase("The {game} engine \"{path}\" has stopped unexpectedly"));
      }
      const std::string line = heard_.substr(0, heard_.find('\n') + 1);
      heard_.erase(0, line.size());
      const std::vector<std::string_view> words = split_words(line);
      if (words.empty()) continue;
      hear(words);
      if (words.front() == awaited_) awaited_ = {};
      // A program such as cat would otherwise be waited for.
      if (words.front() == "uci") fail(phrase("The {game} engine \"{path}\" does not speak UCI"));
      if (words.front() == "uciok" || words.front() == "bestmove") remarks_.clear();
      if (const std::optional<std::string> remark = uci::remark_in(words)) note_remark(*remark + " ");
    }
    return true;
  }

  EngineChoice choice_;
  /// By their names in lower case: the options that the engine has, and the values that they have been given.
  std::map<std::string, uci::Option> offered_;
  std::map<std::string, std::string> options_;
  /// Of the game that the engine was last asked about.
  std::shared_ptr<const Board> start_;
  std::string name_;
  Phrase game_{};
  std::string heard_;
  boost::system::error_code read_error_;
  /// What the engine has said for people since its last answer, on either stream.
  std::string remarks_;
  std::array<char, 512> error_bytes_{};
  asio::io_context io_;
  std::optional<Pipes> pipes_;
  process::group group_;
  std::optional<Tether> tether_;
  process::child child_;
  std::string_view awaited_;
  bool is_reading_ = false;
};

}  // namespace

std::string find_engine(const std::string& name) {
  std::vector<std::filesystem::path> folders = boost::this_process::path();
  folders.emplace_back("/usr/games");
  std::erase_if(folders, std::mem_fn(&std::filesystem::path::is_relative));
  return process::search_path(system::to_path(name), folders).string();
}

std::unique_ptr<Evaluator> make_uci_engine(EngineChoice choice) {
  return std::make_unique<UciEngine>(std::move(choice));
}

}  // namespace arbiter
