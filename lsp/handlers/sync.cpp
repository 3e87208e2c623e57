#include "core/text/edit_buffer.hpp"
#include "grammar/registry.hpp"
#include "lsp/documents/publisher.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {
namespace {

struct Change {
  /// None where the whole text is sent.
  std::optional<Range> range;
  std::string_view text;
};

/// All are checked before any is applied, so a malformed list leaves the text as it was.
std::vector<Change> changes_in(Session& session, const Json& params, OpenDocument& open) {
  std::vector<Change> changes;
  try {
    for (const Json& change : array_at(params, {"contentChanges"})) {
      const Json& range = find(change, {"range"});
      changes.push_back(
          {range.is_null() ? std::nullopt : std::optional(range.get<Range>()), string_at(change, {"text"})});
    }
  } catch (const RpcError& error) {
    // A notification has no answer, and the two texts may differ from now on, so the user has to know.
    if (!std::exchange(open.missed_a_change, true)) {
      session.show(MessageType::Error,
                   msg("A change to {file} could not be read: {reason}. Close the file and open it again",
                       path_of(open.uri).filename().string(), error.what()));
    }
    throw;
  }
  return changes;
}

/// Each edit of a document reads the text around it again, so many are cheaper as one.
bool are_many(const std::vector<Change>& changes, const Document& document) {
  if (changes.size() < 3 ||
      !std::ranges::all_of(changes, [](const Change& change) { return change.range.has_value(); }))
    return false;
  const std::size_t game = document[document.place_of(changes.front().range->begin).index].segment->text.size();
  return changes.size() * std::max(game, limits::kLookahead) > document.size_in_bytes();
}

void apply(OpenDocument& open, const Change& change) {
  if (change.range) return open.apply(*change.range, change.text);
  // Finding what changed keeps the other verdicts, and shows where the typing is.
  const std::string before = open.document.text();
  const Edit edit = difference(before, change.text);
  open.apply(PointFinder(before, {}, open.document.options().unit).range(edit.span), edit.text);
}

}  // namespace

void did_open(Session& session, Json& params) {
  const std::string& uri = string_at(params, {"textDocument", "uri"});
  const Json& language = find(params, {"textDocument", "languageId"});
  // Not every client watches files.
  reload_project_settings(session, params);
  const auto open = std::make_shared<OpenDocument>(
      session.connection, session.project_settings, uri, language.is_string() ? language.get<std::string>() : "",
      session.capabilities.unit, string_at(params, {"textDocument", "text"}));
  open->version = find(params, {"textDocument", "version"});
  params = nullptr;  // the text may be large
  session.documents[open->uri] = open;
  judge_and_publish(session, open);
}

void did_change(Session& session, Json& params) {
  const std::shared_ptr<OpenDocument>& open = session.document(protocol::DocumentParams(params).uri);
  const std::vector<Change> changes = changes_in(session, params, *open);
  if (are_many(changes, open->document)) {
    std::size_t room = 0;
    for (const Change& change : changes) room += change.text.size();
    EditBuffer buffer(open->document.text(), room, open->document.options().unit);
    for (const Change& change : changes) buffer.replace(*change.range, change.text);
    apply(*open, {std::nullopt, buffer.text()});
  } else {
    for (const Change& change : changes) apply(*open, change);
  }
  open->version = find(params, {"textDocument", "version"});
  if (open->recent_edits.empty()) open->recent_edits.emplace_back();
  if (session.counting && session.counting->uri != open->uri) session.counting = nullptr;
  publish_after_edit(session, open);
}

void did_close(Session& session, Json& params) {
  const std::shared_ptr<OpenDocument> open = session.document(protocol::DocumentParams(params).uri);
  session.documents.erase(open->uri);
  if (!session.awaiting) session.solver.cancel();
  withdraw_diagnostics(session, *open);
  // Its unsaved text no longer counts.
  reload_project_settings(session, params);
  publish_solver_hints(session);
}

void change_workspace(Session& session, const Json& added, const Json& removed) {
  for (const Json& folder : removed) std::erase(session.workspace, path_of(string_at(folder, {"uri"})));
  for (const Json& folder : added) {
    if (const Json& uri = find(folder, {"uri"}); uri.is_string() && is_file_uri(uri.get<std::string>()))
      session.workspace.push_back(path_of(uri.get<std::string>()));
  }
}

void watch_project_settings(Session& session, Json& /*params*/) {
  if (!session.capabilities.watches_files) return;
  Json watchers = Json::array({{{"globPattern", "**/arbiter.json"}}});
  for (const Dialect* dialect : grammar::notations().dialects()) {
    for (const std::string_view extension : dialect->info.extensions)
      watchers.push_back({{"globPattern", std::string("**/*").append(extension)}});
  }
  const Json watching{{"id", "arbiter.json"},
                      {"method", "workspace/didChangeWatchedFiles"},
                      {"registerOptions", {{"watchers", watchers}}}};
  session.connection.request("client/registerCapability", {{"registrations", Json::array({watching})}});
}

void reload_project_settings(Session& session, Json& /*params*/) {
  session.project_settings.clear();
  session.books.doubt();
  session.counting = nullptr;
  for (const auto& entry : session.documents) {
    entry.second->reload_settings(session.project_settings) ? judge_and_publish(session, entry.second)
                                                            : refresh_marks(session, *entry.second);
  }
}

void configure(Session& session, const Json& settings, std::string_view prefix) {
  const EngineChoice old_engine = session.settings.engine;
  session.settings.update(settings, prefix);
  const EngineChoice& engine = session.settings.engine;
  if (session.words.choose(
          *(session.settings.language != nullptr ? session.settings.language : session.editor_language))) {
    session.settings_faults.clear();
    for (const auto& entry : session.documents) judge_and_publish(session, entry.second);
  }
  session.solver.set_budget({kSolverPositions});
  session.engine.set_budget({.milliseconds = session.settings.engine_move_time});
  session.built_in_engine.set_budget({.milliseconds = session.settings.engine_move_time});
  if (engine != old_engine) {
    const auto start = [make = session.make_engine, engine](const GameInfo&) {
      return make ? make(engine) : throw no_engines();
    };
    session.engine.use(engine.program.empty() ? Evaluations::Factory() : start);
  }
  if (session.settings.solver != session.solver.is_on())
    session.solver.use(session.settings.solver ? [](const GameInfo& game) { return game.make_solver(); }
                                               : Evaluations::Factory());
  if (session.awaiting) std::exchange(session.awaiting, nullptr)();
}

void did_change_configuration(Session& session, Json& params) {
  configure(session, find(params, {"settings"}), "arbiter.");
  publish_solver_hints(session);
  if (!session.documents.empty()) request_refresh(session);
}

}  // namespace arbiter::lsp
