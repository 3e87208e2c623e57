#include "lsp/handlers/handlers.hpp"
#include "lsp/publisher.hpp"

namespace arbiter::lsp {

void did_open(Session& session, Json& params) {
  const Json& item = params.at("textDocument");
  const auto open =
      std::make_shared<OpenDocument>(session.scheduler, item.at("uri").get<std::string>(), item.value("languageId", ""),
                                     session.capabilities.unit, item.at("text").get_ref<const std::string&>());
  open->version = find(item, {"version"});
  params = nullptr;  // the text may be large
  session.documents[open->uri] = open;
  judge_and_publish(session, open);
}

void did_change(Session& session, Json& params) {
  const std::shared_ptr<OpenDocument>& open = session.document(params);
  // All are checked before any is applied, so a malformed list leaves the text as it was.
  std::vector<std::pair<std::optional<Range>, std::string_view>> changes;
  for (const Json& change : params.at("contentChanges")) {
    const Json& range = find(change, {"range"});
    changes.emplace_back(range.is_null() ? std::nullopt : std::optional(range_from(range)),
                         change.at("text").get_ref<const std::string&>());
  }
  for (const auto& change : changes) {
    if (change.first) {
      open->apply(*change.first, change.second);
      continue;
    }
    // The whole text was sent. Finding what changed keeps the other verdicts, and shows where the typing is.
    const std::string before = open->document.text();
    const Edit edit = difference(before, change.second);
    open->apply(PointFinder(before, {}, session.capabilities.unit).range(edit.span), edit.text);
  }
  open->version = find(params, {"textDocument", "version"});
  if (open->recent_edits.empty()) open->recent_edits.emplace_back();
  publish_after_edit(session, open);
}

void did_close(Session& session, Json& params) {
  const std::shared_ptr<OpenDocument> open = session.document(params);
  session.documents.erase(open->uri);
  if (!session.awaiting_solver) session.appraiser.cancel();
  withdraw_diagnostics(session, *open);
  publish_solver_hints(session);
}

void reload_project_settings(Session& session, Json& /*params*/) {
  for (const auto& entry : session.documents) {
    if (entry.second->reload_settings()) judge_and_publish(session, entry.second);
  }
}

void did_change_configuration(Session& session, Json& params) {
  session.settings.update(find(params, {"settings", "arbiter"}));
  session.engine.choose(session.settings.engine_path);
  if (!session.settings.solver) {
    session.awaiting_solver = nullptr;
    session.appraiser.cancel();
  }
  publish_solver_hints(session);
  if (!session.documents.empty()) request_refresh(session);
}

}  // namespace arbiter::lsp
