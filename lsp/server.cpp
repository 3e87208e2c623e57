#include "lsp/server.hpp"

#include "core/messages/languages.hpp"
#include "lsp/documents/publisher.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// Up to this size a job takes about a millisecond, so it runs in order with the messages around it.
constexpr std::size_t kRunsInOrder = 256U << 10U;

using Route = std::function<void(Session&, const Json&, const std::shared_ptr<Reply>&)>;

template <class Result, class Params>
Route route(Result (*handler)(Session&, const Params&)) {
  return [handler](Session& session, const Json& params, const std::shared_ptr<Reply>& reply) {
    reply->succeed(protocol::or_null(handler(session, Params(params))));
  };
}

template <class Params>
Route route(void (*handler)(Session&, const Params&, const std::shared_ptr<Reply>&)) {
  return [handler](Session& session, const Json& params, const std::shared_ptr<Reply>& reply) {
    handler(session, Params(params), reply);
  };
}

/// Between two slices of this size, a server with one thread turns to its other work.
constexpr std::size_t kSliceBytes = 32U << 10U;

struct RunningJob {
  Job<Json> job;
  std::shared_ptr<Reply> reply;
  std::optional<Scan> scan;

  /// Returns whether the request has its answer, or its error.
  bool run_slice(const Document& document) {
    bool is_over = true;
    std::optional<Json> result;
    reply->guard([&] {
      result = job(document, *scan);
      is_over = result.has_value();
    });
    if (is_over) scan.reset();
    if (result) reply->succeed(std::move(*result));
    return is_over;
  }
};

void run_slices(Executor& executor, const std::shared_ptr<RunningJob>& running,
                const std::shared_ptr<const Document>& snapshot) {
  executor.run_in(Executor::Lane::Requests, [&executor, running, snapshot] {
    if (!running->run_slice(*snapshot)) run_slices(executor, running, snapshot);
  });
}

void run_job(Session& session, Job<Json> job, const Json& params, const std::shared_ptr<Reply>& reply) {
  OpenDocument& open = *session.document(protocol::DocumentParams(params).uri);
  const bool is_small = open.document.size_in_bytes() <= kRunsInOrder;
  const auto running = std::make_shared<RunningJob>();
  running->job = std::move(job);
  running->reply = reply;
  running->scan.emplace(session, *reply->cancellation(), is_small ? Json() : find(params, {"workDoneToken"}),
                        is_small ? kRunsInOrder : kSliceBytes);
  if (is_small && running->run_slice(open.document)) return;
  open.add_reader(reply->cancellation());
  run_slices(session.executor, running, std::make_shared<const Document>(open.document));
}

template <class Result, class Params>
Route route(Job<Result> (*handler)(Session&, const Params&)) {
  return [handler](Session& session, const Json& params, const std::shared_ptr<Reply>& reply) {
    const auto as_json = [job = handler(session, Params(params))](const Document& document, Scan& scan) {
      std::optional<Result> result = job(document, scan);
      return result ? std::optional<Json>(std::in_place, std::move(*result)) : std::nullopt;
    };
    run_job(session, as_json, params, reply);
  };
}

const std::map<std::string_view, void (*)(Session&, Json&)> kNotifications{
    {"initialized", watch_project_settings},
    {"textDocument/didOpen", did_open},
    {"textDocument/didChange", did_change},
    {"textDocument/didSave", reload_project_settings},
    {"textDocument/didClose", did_close},
    {"workspace/didChangeWatchedFiles", reload_project_settings},
    {"workspace/didChangeConfiguration", did_change_configuration},
    {"window/workDoneProgress/cancel",
     [](Session& session, Json& params) {
       const Json& token = find(params, {"token"});
       if (session.shelf_progress.has(token)) session.shelf.cancel();
       if (session.review_progress.has(token)) end_review(session);
       cancel_judging(session, token);
     }},
    {"workspace/didChangeWorkspaceFolders",
     [](Session& session, Json& params) {
       change_workspace(session, find(params, {"event", "added"}), find(params, {"event", "removed"}));
       reload_project_settings(session, params);
     }},
    // `receive` has already marked the request. Work that only waits has to be told.
    {"$/cancelRequest",
     [](Session& session, Json&) {
       if (session.evaluating && session.evaluating->requested) session.drop_evaluation();
     }},
};

/// For a client's own words.
Json catalogue(Session& session, const Json& /*params*/) {
  Json messages = Json::object();
  for (const auto& [id, translation] : session.words.entries()) messages[std::string(id)] = translation;
  return {{"language", session.words.language()}, {"messages", std::move(messages)}};
}

const std::map<std::string_view, Route> kRequests{
    {"textDocument/hover", route(on_hover)},
    {"textDocument/completion", route(completion)},
    {"completionItem/resolve", route(resolve_completion)},
    {"textDocument/codeAction", route(code_actions)},
    {"textDocument/formatting", route(formatting)},
    {"textDocument/rangeFormatting", route(formatting)},
    {"textDocument/documentSymbol", route(document_symbols)},
    {"textDocument/foldingRange", route(folding_ranges)},
    {"textDocument/selectionRange", route(selection_ranges)},
    {"textDocument/references", route(references)},
    {"textDocument/definition", route(definition)},
    {"textDocument/semanticTokens/full", route(semantic_tokens)},
    {"textDocument/semanticTokens/range", route(semantic_tokens)},
    {"textDocument/inlayHint", route(on_inlay_hints)},
    {"workspace/executeCommand", route(execute_command)},
    {"arbiter/board", route(board)},
    {"arbiter/play", route(play)},
    {"arbiter/page", route(page)},
    {"arbiter/preview", route(preview_blocks)},
    {"arbiter/explore", route(explore)},
    {"workspace/symbol", route(workspace_symbols)},
    {"arbiter/evaluate", route(evaluate)},
    {"arbiter/catalogue", route(catalogue)},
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
       {{"codeActionKinds",
         {"quickfix", "refactor.rewrite", "refactor.extract", "source.fixAll.arbiter", kReviewKind}}}},
      {"documentFormattingProvider", true},
      {"documentRangeFormattingProvider", true},
      {"documentSymbolProvider", true},
      {"foldingRangeProvider", true},
      {"selectionRangeProvider", true},
      {"referencesProvider", with_progress},
      {"definitionProvider", with_progress},
      {"workspaceSymbolProvider", with_progress},
      {"workspace", {{"workspaceFolders", {{"supported", true}, {"changeNotifications", true}}}}},
      {"semanticTokensProvider", {{"legend", token_legend()}, {"full", true}, {"range", true}}},
      {"inlayHintProvider", true},
      {"executeCommandProvider", {{"commands", {kShowPosition, kWriteBoard, kMoveCursor, kReview}}}},
  };
}

Json initialize(Session& session, const Json& params) {
  if (!params.is_object()) throw RpcError(ErrorCode::InvalidParams, "The parameters of initialize are an object");
  session.capabilities = Capabilities::from(find(params, {"capabilities"}));
  const Json& folders = find(params, {"workspaceFolders"});
  change_workspace(
      session, folders.is_array() && !folders.empty() ? folders : Json::array({{{"uri", find(params, {"rootUri"})}}}),
      {});
  const Json& locale = find(params, {"locale"});
  if (const Catalogue* words = locale.is_string() ? catalogue_for(locale.get<std::string>()) : nullptr)
    session.editor_language = words;
  for (const char* prefix : {"", "arbiter."}) configure(session, find(params, {"initializationOptions"}), prefix);
  return {{"capabilities", server_capabilities(session.capabilities)},
          {"serverInfo", {{"name", "arbiter"}, {"version", ARBITER_VERSION}}}};
}

}  // namespace

Server::Server(const Environment& environment) : session_{environment} {
  session_.books.on_failure = [this](const std::filesystem::path& book, const Message& why) {
    session_.show(MessageType::Warning, msg("The openings in {path} cannot be read: {reason}", book.string(), why));
  };
  session_.shelf.on_progress = [this](std::size_t done, std::size_t total) {
    constexpr std::size_t kWorthReporting = 8U << 20U;
    if (total == 0) return session_.shelf_progress.end();
    if (session_.capabilities.progress && total >= kWorthReporting)
      session_.shelf_progress.report(session_.words(msg("Reading the games")), done, total);
  };
  session_.built_in_engine.use([](const GameInfo& game) { return game.make_engine(); });
  session_.reviewer.on_news = [this](const Message* failure) {
    failure != nullptr ? fail_review(session_, *failure) : advance_review(session_);
  };
  session_.solver.on_news = session_.engine.on_news =
      session_.built_in_engine.on_news = [this](const Message* failure) {
        if (failure != nullptr)
          session_.show(MessageType::Warning,
                        session_.make_engine
                            ? msg("{failure}. It stays off until its setting changes or the server restarts", *failure)
                            : *failure);
        if (session_.awaiting) std::exchange(session_.awaiting, nullptr)();
        publish_solver_hints(session_);
      };
}

void Server::receive(Frame frame) {
  if (!frame.fault.empty()) return refuse(nullptr, ErrorCode::Parse, frame.fault);
  Json message;
  try {
    message = parse_message(std::move(frame.body));
  } catch (const RpcError& error) {
    return refuse(nullptr, error.code, error.what());
  }
  const Json& id = find(message, {"id"});
  const Json& method = find(message, {"method"});
  if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
  const bool has_id = id.is_string() || id.is_number();
  if (!method.is_string() || (message.contains("id") && !has_id))
    return refuse(has_id ? id : Json(), ErrorCode::InvalidRequest,
                  "A message is an object with a method, and a string or a number for an id");
  if (method == "$/cancelRequest") session_.connection.cancel(find(message, {"params", "id"}));
  session_.executor.post(
      [this, reply = has_id ? std::make_shared<Reply>(session_.connection, id) : nullptr,
       name = method.get<std::string>(),
       params = std::make_shared<Json>(std::move(message["params"]))] { handle(name, *params, reply); });
}

void Server::end_of_input() {
  session_.executor.post([this] { finish(); });
}

void Server::log(const std::exception& error) const {
  session_.connection.show(MessageType::Log, std::string("A message could not be handled: ") + error.what());
}

void Server::refuse(const Json& id, ErrorCode code, const std::string& why) {
  session_.executor.post([this, id, code, why] { Reply(session_.connection, id).fail(code, why); });
}

void Server::handle(const std::string& method, Json& params, const std::shared_ptr<Reply>& reply) {
  if (session_.connection.is_broken() || (method == "exit" && !reply)) return finish();
  if (reply) return reply->guard([&] { answer(method, params, reply); });
  try {
    const auto found = kNotifications.find(method);
    if (phase_ == Phase::Running && found != kNotifications.end()) found->second(session_, params);
  } catch (const std::exception& error) {
    log(error);
  }
}

void Server::answer(const std::string& method, const Json& params, const std::shared_ptr<Reply>& reply) {
  if (method == "initialize" && phase_ == Phase::Starting) {
    reply->succeed(initialize(session_, params));
    phase_ = Phase::Running;
    if (const Json& id = find(params, {"processId"}); id.is_number_unsigned()) end_with(id);
    return;
  }
  if (phase_ == Phase::Starting) throw RpcError(ErrorCode::NotInitialized, "The server is not initialized");
  if (phase_ == Phase::ShutDown) throw RpcError(ErrorCode::InvalidRequest, "The server is shutting down");
  if (method == "initialize") throw RpcError(ErrorCode::InvalidRequest, "The server is already initialized");
  if (method == "shutdown") {
    publish_what_is_due();
    session_.drop_evaluation();
    end_review(session_);
    session_.documents.clear();
    phase_ = Phase::ShutDown;
    return reply->succeed(nullptr);
  }
  const auto found = kRequests.find(method);
  if (found == kRequests.end()) throw RpcError(ErrorCode::MethodNotFound, "There is no such method");
  found->second(session_, params, reply);
}

void Server::end_with(int id) {
  if (id > 0 && session_.is_running && session_.is_running(id)) watch_client(id);
}

void Server::watch_client(int id) {
  client_watch_.start(session_.executor, std::chrono::seconds(1),
                      [this, id] { session_.is_running(id) ? watch_client(id) : finish(); });
}

void Server::publish_what_is_due() {
  session_.completion_timer.hurry();
  for (const auto& entry : session_.documents) {
    entry.second->typing = false;
    entry.second->settle_timer.hurry();
  }
}

void Server::finish() {
  publish_what_is_due();
  session_.solver.cancel();
  session_.engine.cancel();
  session_.built_in_engine.cancel();
  end_review(session_);
  exit_status_ = phase_ == Phase::ShutDown ? 0 : 1;
}

}  // namespace arbiter::lsp
