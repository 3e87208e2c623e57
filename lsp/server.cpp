#include "lsp/server.hpp"

#include <thread>
#include <variant>

#include "core/system/system.hpp"
#include "lsp/framing.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/publisher.hpp"

namespace arbiter::lsp {
namespace {

/// Up to this size a job takes about a millisecond, so it runs in order with the messages around it.
constexpr std::size_t kRunsInOrder = 256U << 10U;

using Notification = void (*)(Session&, Json&);
using Immediate = Json (*)(Session&, const Json&);
using OnSnapshot = Job (*)(Session&, const Json&);
using Deferred = void (*)(Session&, const Json&, const std::shared_ptr<Reply>&);

const std::map<std::string_view, Notification> kNotifications{
    {"textDocument/didOpen", did_open},
    {"textDocument/didChange", did_change},
    {"textDocument/didSave", reload_project_settings},
    {"textDocument/didClose", did_close},
    {"workspace/didChangeWatchedFiles", reload_project_settings},
    {"workspace/didChangeConfiguration", did_change_configuration},
    {"window/workDoneProgress/cancel",
     [](Session& session, Json& params) { cancel_judging(session, find(params, {"token"})); }},
    // The reader has already marked the request. Work that only waits has to be told.
    {"$/cancelRequest",
     [](Session& session, Json&) {
       if (session.evaluating && session.evaluating->requested) session.drop_evaluation();
     }},
};

const std::map<std::string_view, std::variant<Immediate, OnSnapshot, Deferred>> kRequests{
    {"textDocument/hover", static_cast<Immediate>(hover)},
    {"textDocument/completion", completion},
    {"completionItem/resolve", resolve_completion},
    {"textDocument/codeAction", code_actions},
    {"textDocument/formatting", formatting},
    {"textDocument/rangeFormatting", formatting},
    {"textDocument/documentSymbol", document_symbols},
    {"textDocument/foldingRange", folding_ranges},
    {"textDocument/selectionRange", selection_ranges},
    {"textDocument/references", references},
    {"textDocument/definition", definition},
    {"textDocument/semanticTokens/full", semantic_tokens},
    {"textDocument/semanticTokens/range", semantic_tokens},
    {"textDocument/inlayHint", static_cast<OnSnapshot>(inlay_hints)},
    {"workspace/executeCommand", execute_command},
    {"arbiter/board", board},
    {"arbiter/play", play},
    {"arbiter/evaluate", evaluate},
};

Json server_capabilities(const Capabilities& client) {
  constexpr int kIncremental = 2;
  const Json with_progress{{"workDoneProgress", true}};
  return {
      {"positionEncoding", client.encoding_name()},
      {"textDocumentSync", {{"openClose", true}, {"change", kIncremental}, {"save", true}}},
      {"hoverProvider", true},
      {"completionProvider",
       {{"resolveProvider", true}, {"triggerCharacters", {" ", "[", "]", ":", "-", ".", "(", ">", "+", "="}}}},
      {"codeActionProvider",
       {{"codeActionKinds", {"quickfix", "refactor.rewrite", "refactor.extract", "source.fixAll.arbiter"}}}},
      {"documentFormattingProvider", true},
      {"documentRangeFormattingProvider", true},
      {"documentSymbolProvider", true},
      {"foldingRangeProvider", true},
      {"selectionRangeProvider", true},
      {"referencesProvider", with_progress},
      {"definitionProvider", with_progress},
      {"semanticTokensProvider", {{"legend", token_legend()}, {"full", true}, {"range", true}}},
      {"inlayHintProvider", true},
      {"executeCommandProvider", {{"commands", server_commands()}}},
  };
}

/// What the reader thread shares with the server, which it may outlive: nothing can interrupt a read.
struct Inbox {
  std::mutex mutex;
  class Server* server = nullptr;
};

/// The lifecycle and the routing.
class Server {
 public:
  Server() {
    session_.engine.on_failure = [this](const std::string& message) {
      connection_.show(MessageType::Warning, message);
    };
    session_.appraiser.on_solved = [this] {
      if (session_.awaiting_solver) std::exchange(session_.awaiting_solver, nullptr)();
      publish_solver_hints(session_);
    };
  }

  int run() {
    const auto inbox = std::make_shared<Inbox>();
    inbox->server = this;
    std::thread(read_messages, inbox).detach();
    scheduler_.run([this](const char* what) {
      connection_.show(MessageType::Log, std::string("A message could not be handled: ") + what);
    });
    {
      const std::lock_guard lock(inbox->mutex);
      inbox->server = nullptr;
    }
    session_.appraiser.cancel();
    scheduler_.join();
    return phase_ == Phase::ShutDown ? 0 : 1;
  }

 private:
  enum class Phase : std::uint8_t { Starting, Running, ShutDown };

  static void read_messages(const std::shared_ptr<Inbox>& inbox) {
    const auto deliver = [&](auto action) {
      const std::lock_guard lock(inbox->mutex);
      if (inbox->server != nullptr) action(*inbox->server);
    };
    try {
      const system::InputFile input = system::InputFile::standard_input();
      FrameReader reader([&](char* into, std::size_t most) { return input.read(into, most); });
      while (std::optional<Frame> frame = reader.next()) {
        try {
          if (!frame->fault.empty()) throw RpcError(ErrorCode::Parse, frame->fault);
          Json message = parse_message(std::move(frame->body));
          deliver([&](Server& server) { server.receive(std::move(message)); });
        } catch (const RpcError& error) {
          deliver([&](Server& server) { server.refuse(nullptr, error); });
        }
      }
    } catch (const std::exception& error) {
      deliver([&](Server& server) {
        server.connection_.show(MessageType::Log, std::string("The input cannot be read: ") + error.what());
      });
    }
    deliver([](Server& server) { server.scheduler_.post([&server] { server.finish(); }); });
  }

  void refuse(const Json& id, const RpcError& error) {
    // A copy of the exception would share its text with the reader thread.
    scheduler_.post(
        [this, id, code = error.code, why = std::string(error.what())] { Reply(connection_, id).fail(code, why); });
  }

  /// On the reader thread, so that a cancellation overtakes the messages that are waiting.
  void receive(Json message) {
    const Json& id = find(message, {"id"});
    const Json& method = find(message, {"method"});
    if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
    const bool has_id = id.is_string() || id.is_number();
    if (!method.is_string() || (message.contains("id") && !has_id)) {
      return refuse(has_id ? id : Json(),
                    RpcError(ErrorCode::InvalidRequest,
                             "A message is an object with a method, and a string or a number for an id"));
    }
    if (method == "$/cancelRequest") connection_.cancel(find(message, {"params", "id"}));
    const auto reply = has_id ? std::make_shared<Reply>(connection_, id) : nullptr;
    scheduler_.post(
        [this, reply, name = method.get<std::string>(), params = std::make_shared<Json>(std::move(message["params"]))] {
          if (connection_.is_broken()) return scheduler_.stop();
          if (reply) return reply->guard([&] { answer(name, *params, reply); });
          if (name == "exit") return finish();
          const auto route = kNotifications.find(name);
          if (phase_ == Phase::Running && route != kNotifications.end()) route->second(session_, *params);
        });
  }

  void answer(const std::string& method, const Json& params, const std::shared_ptr<Reply>& reply) {
    if (method == "initialize" && phase_ == Phase::Starting) return reply->succeed(initialize(params));
    if (phase_ == Phase::Starting) throw RpcError(ErrorCode::NotInitialized, "The server is not initialized");
    if (phase_ == Phase::ShutDown) throw RpcError(ErrorCode::InvalidRequest, "The server is shutting down");
    if (method == "initialize") throw RpcError(ErrorCode::InvalidRequest, "The server is already initialized");
    if (method == "shutdown") {
      publish_what_is_due();
      session_.drop_evaluation();
      session_.documents.clear();
      phase_ = Phase::ShutDown;
      return reply->succeed(nullptr);
    }
    const auto route = kRequests.find(method);
    if (route == kRequests.end()) throw RpcError(ErrorCode::MethodNotFound, "There is no such method");
    if (const auto* immediate = std::get_if<Immediate>(&route->second))
      return reply->succeed((*immediate)(session_, params));
    if (const auto* deferred = std::get_if<Deferred>(&route->second)) return (*deferred)(session_, params, reply);
    OpenDocument& open = *session_.document(params);
    run_job(std::get<OnSnapshot>(route->second)(session_, params), open, find(params, {"workDoneToken"}), reply);
  }

  void run_job(Job job, OpenDocument& open, const Json& progress_token, const std::shared_ptr<Reply>& reply) {
    const auto run = [this, reply, job = std::move(job)](const Document& document, const Json& token) {
      reply->guard([&] {
        Json result;
        {
          Scan scan(connection_, *reply->cancellation(), token);
          result = job(document, scan);
        }
        reply->succeed(std::move(result));
      });
    };
    if (open.document.size_in_bytes() <= kRunsInOrder) return run(open.document, nullptr);
    std::erase_if(open.readers, [](const auto& reader) { return reader.expired(); });
    open.readers.emplace_back(reply->cancellation());
    scheduler_.run_in(Scheduler::Lane::Requests,
                      [run, progress_token, snapshot = open.document] { run(snapshot, progress_token); });
  }

  Json initialize(const Json& params) {
    if (!params.is_object()) throw RpcError(ErrorCode::InvalidParams, "The parameters of initialize are an object");
    session_.capabilities = Capabilities::from(find(params, {"capabilities"}));
    for (const char* prefix : {"", "arbiter."})
      session_.settings.update(find(params, {"initializationOptions"}), prefix);
    session_.engine.choose(session_.settings.engine_path);
    phase_ = Phase::Running;
    return {{"capabilities", server_capabilities(session_.capabilities)},
            {"serverInfo", {{"name", "arbiter"}, {"version", ARBITER_VERSION}}}};
  }

  void publish_what_is_due() {
    for (const auto& entry : session_.documents) {
      entry.second->typing = false;
      entry.second->settle_timer.hurry();
    }
  }

  void finish() {
    publish_what_is_due();
    scheduler_.stop();
  }

  Connection connection_;
  Scheduler scheduler_;
  Session session_{connection_, scheduler_};
  Phase phase_ = Phase::Starting;
};

}  // namespace

int run_server() { return Server().run(); }

}  // namespace arbiter::lsp
