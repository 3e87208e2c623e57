#include "lsp/server.hpp"

#include "core/messages/languages.hpp"

namespace arbiter::lsp {

/// One request or notification.
struct Server::Call {
  using Route = void (*)(Call&);

  Server& server;
  std::string method;
  Json params;
  bool is_request;
  TaskPtr task;

  [[nodiscard]] OpenDocument& document() const {
    return server.documents_.at(string_at(params, {"textDocument", "uri"}));
  }

  /// What a handler gets for a parameter of type `T`: a part of the server, or something that the message names.
  template <class T>
  decltype(auto) get() {
    if constexpr (std::is_same_v<T, OpenDocument>) {
      return document();
    } else if constexpr (std::is_base_of_v<Cursor, T>) {
      const Point position = find(params, {"position"});
      return T(document(), position);
    } else if constexpr (std::is_base_of_v<protocol::Params, T>) {
      return T(params);
    } else {
      return std::get<T&>(std::tie(params, task, server.world_.files, server.client_, server.documents_,
                                   server.workspace_, server.engines_, server.publisher_, server.reviewer_,
                                   server.move_counts_, server.completion_));
    }
  }

  template <class Result, class... Parameters>
  void call(Result (*handler)(Parameters...)) {
    if constexpr (std::is_void_v<Result>) {
      handler(get<std::remove_cvref_t<Parameters>>()...);
    } else {
      reply(handler(get<std::remove_cvref_t<Parameters>>()...));
    }
  }

  template <class Result>
  void reply(const Result& result) {
    task->finish(protocol::or_null(result));
  }
  template <class Result>
  void reply(const Job<Result>& job) {
    run_job(task, document(), server.client_.words, [job](const Document& document, Scan& scan) {
      std::optional<Result> result = job(document, scan);
      return result ? std::optional<Json>(std::in_place, std::move(*result)) : std::nullopt;
    });
  }

  template <auto handler>
  static void to(Call& message) {
    message.call(handler);
  }
  static const std::map<std::string_view, Route> kNotifications;
  static const std::map<std::string_view, Route> kRequests;
};

namespace {

/// For a client's own words.
Json catalogue(const Client& client) {
  Json messages = Json::object();
  for (const auto& [id, translation] : client.words.entries()) messages[std::string(id)] = translation;
  return {{"language", client.words.language()}, {"messages", std::move(messages)}};
}

Json server_capabilities(const Capabilities& client) {
  constexpr int kIncremental = 2;
  const Json with_progress{{"workDoneProgress", true}};
  return {
      {"positionEncoding", client.encoding_name()},
      {"textDocumentSync", {{"openClose", true}, {"change", kIncremental}, {"save", true}}},
      {"hoverProvider", true},
      {"completionProvider",
       {{"resolveProvider", true}, {"triggerCharacters", {" ", "[", "]", ":", "-", ".", "(", ">", "+", "=", "\""}}}},
      {"codeActionProvider",
       {{"codeActionKinds",
         {"quickfix", "refactor.rewrite", "refactor.extract", "source.fixAll.arbiter", kReviewKind, kMendKind}}}},
      {"documentFormattingProvider", true},
      {"documentRangeFormattingProvider", true},
      {"documentSymbolProvider", true},
      {"foldingRangeProvider", true},
      {"selectionRangeProvider", true},
      {"referencesProvider", with_progress},
      {"renameProvider", {{"prepareProvider", true}, {"workDoneProgress", true}}},
      {"definitionProvider", with_progress},
      {"workspaceSymbolProvider", with_progress},
      {"workspace", {{"workspaceFolders", {{"supported", true}, {"changeNotifications", true}}}}},
      {"semanticTokensProvider", {{"legend", token_legend()}, {"full", true}, {"range", true}}},
      {"inlayHintProvider", true},
      {"executeCommandProvider",
       {{"commands", {kShowPosition, kWriteBoard, kMoveCursor, kReview, kMend, kCreateSettings}}}},
  };
}

}  // namespace

const std::map<std::string_view, Server::Call::Route> Server::Call::kNotifications{
    {"initialized", to<watch_files>},
    {"textDocument/didOpen", to<did_open>},
    {"textDocument/didChange", to<did_change>},
    {"textDocument/didSave", to<did_change_files>},
    {"textDocument/didClose", to<did_close>},
    {"workspace/didChangeWatchedFiles", to<did_change_files>},
    {"workspace/didChangeConfiguration", to<did_change_configuration>},
    {"workspace/didChangeWorkspaceFolders", to<did_change_folders>},
};

const std::map<std::string_view, Server::Call::Route> Server::Call::kRequests{
    {"textDocument/hover", to<on_hover>},
    {"textDocument/completion", to<completion>},
    {"completionItem/resolve", to<resolve_completion>},
    {"textDocument/codeAction", to<code_actions>},
    {"textDocument/formatting", to<formatting>},
    {"textDocument/rangeFormatting", to<formatting>},
    {"textDocument/documentSymbol", to<document_symbols>},
    {"textDocument/foldingRange", to<folding_ranges>},
    {"textDocument/selectionRange", to<selection_ranges>},
    {"textDocument/references", to<references>},
    {"textDocument/prepareRename", to<prepare_rename>},
    {"textDocument/rename", to<rename_player>},
    {"textDocument/definition", to<definition>},
    {"textDocument/semanticTokens/full", to<semantic_tokens>},
    {"textDocument/semanticTokens/range", to<semantic_tokens>},
    {"textDocument/inlayHint", to<on_inlay_hints>},
    {"workspace/executeCommand", to<execute_command>},
    {"workspace/symbol", to<workspace_symbols>},
    {"arbiter/board", to<board>},
    {"arbiter/play", to<play>},
    {"arbiter/page", to<page>},
    {"arbiter/preview", to<preview_blocks>},
    {"arbiter/explore", to<explore>},
    {"arbiter/evaluate", to<evaluate>},
    {"arbiter/games", to<game_list>},
    {"arbiter/readFile", to<read_file>},
    {"arbiter/writeFile", to<write_file>},
    {"arbiter/catalogue", to<catalogue>},
};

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
  if (method.is_null() && (message.contains("result") || message.contains("error")))
    return world_.executor.post([this, response = std::move(message)] { world_.connection.take_response(response); });
  const bool has_id = id.is_string() || id.is_number();
  if (!method.is_string() || (message.contains("id") && !has_id))
    return refuse(has_id ? id : Json(), ErrorCode::InvalidRequest,
                  "A message is an object with a method, and a string or a number for an id");
  if (method == "$/cancelRequest") world_.connection.cancel({{"id", find(message, {"params", "id"})}});
  if (method == "window/workDoneProgress/cancel")
    world_.connection.cancel({{"token", find(message, {"params", "token"})}});
  const auto task = std::make_shared<Task>(world_.connection, world_.executor, id);
  world_.executor.post([this, call = std::make_shared<Call>(
                                  Call{*this, method, std::move(message["params"]), has_id, task})] { handle(call); });
}

void Server::end_of_input() {
  world_.executor.post([this] { handle(std::make_shared<Call>(Call{*this, "exit"})); });
}

void Server::log(const std::exception& error) const {
  world_.connection.show(MessageType::Log, std::string("A message could not be handled: ") + error.what());
}

void Server::refuse(const Json& id, ErrorCode code, const std::string& why) {
  world_.executor.post([this, id, code, why] { world_.connection.answer(id, "error", error_of(code, why)); });
}

void Server::handle(const std::shared_ptr<Call>& call) {
  // While a large document opens, only the messages about other documents go ahead.
  const Json& uri = find(call->params, {"textDocument", "uri"});
  if (!documents_.opening.empty() && (!uri.is_string() || documents_.opening.contains(uri)))
    return held_.push_back(call);
  if (world_.connection.is_broken() || (call->method == "exit" && !call->is_request)) return finish();
  call->task->guard([&] { answer(*call); });
}

void Server::handle_held() {
  for (const std::shared_ptr<Call>& call : std::exchange(held_, {})) {
    if (!exit_status_) handle(call);
  }
}

void Server::answer(Call& call) {
  if (!call.is_request) {
    const auto found = Call::kNotifications.find(call.method);
    if (phase_ == Phase::Running && found != Call::kNotifications.end()) found->second(call);
    return;
  }
  if (call.method == "initialize" && phase_ == Phase::Starting) return call.task->finish(initialize(call.params));
  if (phase_ == Phase::Starting) throw RpcError(ErrorCode::NotInitialized, "The server is not initialized");
  if (phase_ == Phase::ShutDown) throw RpcError(ErrorCode::InvalidRequest, "The server is shutting down");
  if (call.method == "initialize") throw RpcError(ErrorCode::InvalidRequest, "The server is already initialized");
  if (call.method == "shutdown") {
    wind_down();
    phase_ = Phase::ShutDown;
    return call.task->finish();
  }
  const auto found = Call::kRequests.find(call.method);
  if (found == Call::kRequests.end()) throw RpcError(ErrorCode::MethodNotFound, "There is no such method");
  if (const Json& token = find(call.params, {"workDoneToken"}); !token.is_null())
    call.task->show_progress(client_.words(msg("Reading the games")), token);
  found->second(call);
}

Json Server::initialize(const Json& params) {
  if (!params.is_object()) throw RpcError(ErrorCode::InvalidParams, "The parameters of initialize are an object");
  client_.capabilities = Capabilities::from(find(params, {"capabilities"}));
  const Json& folders = find(params, {"workspaceFolders"});
  workspace_.change_folders(
      folders.is_array() && !folders.empty() ? folders : Json::array({{{"uri", find(params, {"rootUri"})}}}), {});
  const Json& locale = find(params, {"locale"});
  if (const Catalogue* words = locale.is_string() ? catalogue_for(locale.get<std::string>()) : nullptr)
    client_.locale = words;
  for (const char* prefix : {"", "arbiter."}) client_.configure(find(params, {"initializationOptions"}), prefix);
  workspace_.settings().allow(client_.settings.allowed_folders);
  engines_.configure();
  phase_ = Phase::Running;
  if (const Json& id = find(params, {"processId"}); id.is_number_unsigned()) end_with(id);
  return {{"capabilities", server_capabilities(client_.capabilities)},
          {"serverInfo", {{"name", "arbiter"}, {"version", ARBITER_VERSION}}}};
}

void Server::end_with(int id) {
  if (id > 0 && world_.is_running && world_.is_running(id)) watch_client(id);
}

void Server::watch_client(int id) {
  client_watch_.start(world_.executor, std::chrono::seconds(1),
                      [this, id] { world_.is_running(id) ? watch_client(id) : finish(); });
}

void Server::wind_down() {
  completion_.deadline.hurry();
  publisher_.flush();
  engines_.cancel();
  reviewer_.cancel();
  documents_.by_uri.clear();
}

void Server::finish() {
  wind_down();
  workspace_.stop();
  exit_status_ = phase_ == Phase::ShutDown ? 0 : 1;
}

}  // namespace arbiter::lsp
