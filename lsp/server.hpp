#pragma once

#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/framing.hpp"

namespace arbiter::lsp {

/// All that the server knows of the world outside it.
struct Environment {
  Connection& connection;
  Executor& executor;
  FileSystem& files;
  /// For a client that asks for no other language.
  const Catalogue& default_words;
  EngineFactory make_engine;
  /// Empty where there are no processes.
  std::function<bool(int id)> is_running;
};

/// The lifecycle and the routing. It has no input, threads or files but those of its environment.
class Server {
 public:
  explicit Server(Environment environment) : world_(std::move(environment)) {}

  // From any thread.
  /// A cancellation takes effect at once, and so overtakes the messages that are waiting.
  void receive(Frame frame);
  void end_of_input();
  void log(const std::exception& error) const;

  /// The server ends when that process does. One that it cannot see, as from a container, is not watched.
  void end_with(int id);

  /// Set once the server has ended: 0 only after `shutdown`.
  [[nodiscard]] std::optional<int> exit_status() const { return exit_status_; }

 private:
  enum class Phase : std::uint8_t { Starting, Running, ShutDown };
  struct Call;

  void refuse(const Json& id, ErrorCode code, const std::string& why);
  void handle(const std::shared_ptr<Call>& call);
  void handle_held();
  void answer(Call& call);
  Json initialize(const Json& params);
  void watch_client(int id);
  void wind_down();
  void finish();

  Environment world_;
  Client client_{world_.connection, world_.executor, &world_.default_words};
  Documents documents_{.on_opened = [this] { handle_held(); }};
  Workspace workspace_{client_, documents_, world_.files};
  Engines engines_{client_, world_.make_engine, [this] { publisher_.update_for_solver(); }};
  Publisher publisher_{client_, documents_, workspace_, engines_};
  Reviewer reviewer_{client_, documents_, engines_};
  MoveCounts move_counts_{client_, workspace_};
  LatestCompletion completion_;

  /// The messages that wait for a large document to open.
  std::deque<std::shared_ptr<Call>> held_;
  Timer client_watch_;
  Phase phase_ = Phase::Starting;
  std::optional<int> exit_status_;
};

}  // namespace arbiter::lsp
