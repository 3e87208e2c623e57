#include "core/text/edit_buffer.hpp"
#include "grammar/registry.hpp"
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
std::vector<Change> changes_in(const Client& client, const Json& params, OpenDocument& open) {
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
      client.show(MessageType::Error,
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

void did_open(Json& params, const TaskPtr& task, const Client& client, Documents& documents, Workspace& workspace,
              Publisher& publisher, MoveCounts& counts) {
  const std::string& uri = string_at(params, {"textDocument", "uri"});
  const Json& language = find(params, {"textDocument", "languageId"});
  // Not every client watches files.
  did_change_files(publisher, counts);
  const auto open =
      std::make_shared<OpenDocument>(workspace.settings(), uri, language.is_string() ? language.get<std::string>() : "",
                                     client.capabilities.unit, string_at(params, {"textDocument", "text"}));
  open->version->number = find(params, {"textDocument", "version"});
  const Task::Step show = [open, &documents, &publisher] {
    open->verdicts.start_over(open->document);
    documents.by_uri[open->uri] = open;
    publisher.update(*open);
  };
  auto text = std::move(params["textDocument"]["text"].get_ref<std::string&>());
  if (open->document.size_in_bytes() == text.size()) return show();

  documents.by_uri.erase(uri);
  documents.opening.insert(uri);
  task->on_stop = [uri, &client, &documents](const Message* failure) {
    if (failure != nullptr)
      client.show(MessageType::Error,
                  msg("{file} cannot be checked: {reason}", path_of(uri).filename().string(), *failure));
    documents.opening.erase(uri);
    documents.on_opened();
  };
  task->run(Executor::Lane::Requests, [=, text = std::move(text)]() -> Task::Step {
    open->document.read_slice(text);
    if (open->document.size_in_bytes() < text.size()) return nullptr;
    return [task, show] {
      show();
      std::exchange(task->on_stop, nullptr)(nullptr);
    };
  });
}

void did_change(const Json& params, OpenDocument& open, const Client& client, Publisher& publisher,
                MoveCounts& counts) {
  const std::vector<Change> changes = changes_in(client, params, open);
  std::exchange(open.version, std::make_shared<Version>())->is_outdated = true;
  open.version->number = find(params, {"textDocument", "version"});
  if (are_many(changes, open.document)) {
    std::size_t room = 0;
    for (const Change& change : changes) room += change.text.size();
    EditBuffer buffer(open.document.text(), room, open.document.options().unit);
    for (const Change& change : changes) buffer.replace(*change.range, change.text);
    apply(open, {std::nullopt, buffer.text()});
  } else {
    for (const Change& change : changes) apply(open, change);
  }
  if (open.recent_edits.empty()) open.recent_edits.emplace_back();
  counts.forget(open.uri);
  publisher.update_after_edit(open);
}

void did_close(const OpenDocument& open, Documents& documents, Engines& engines, Publisher& publisher,
               MoveCounts& counts) {
  const std::string uri = open.uri;
  documents.by_uri.erase(uri);
  engines.forget_wishes();
  counts.forget();
  publisher.withdraw(uri);
}

void did_change_files(Publisher& publisher, MoveCounts& counts) {
  counts.forget();
  publisher.update_for_files();
}

void did_change_folders(const Json& params, Workspace& workspace, Publisher& publisher, MoveCounts& counts) {
  workspace.change_folders(find(params, {"event", "added"}), find(params, {"event", "removed"}));
  did_change_files(publisher, counts);
}

void did_change_configuration(const Json& params, Client& client, const Documents& documents, Workspace& workspace,
                              Engines& engines, Publisher& publisher) {
  if (client.configure(find(params, {"settings"}), "arbiter.")) publisher.update_for_language();
  if (workspace.settings().allow(client.settings.allowed_folders)) publisher.update_for_files();
  engines.configure();
  publisher.update_for_solver();
  if (!documents.by_uri.empty()) client.refresh();
}

void watch_files(const Client& client) {
  if (!client.capabilities.watches_files) return;
  Json watchers = Json::array({{{"globPattern", "**/arbiter.json"}}});
  for (const Dialect* dialect : grammar::notations().dialects()) {
    for (const std::string_view extension : dialect->info.extensions)
      watchers.push_back({{"globPattern", std::string("**/*").append(extension)}});
  }
  const Json watching{{"id", "arbiter.json"},
                      {"method", "workspace/didChangeWatchedFiles"},
                      {"registerOptions", {{"watchers", watchers}}}};
  client.connection.request("client/registerCapability", {{"registrations", Json::array({watching})}});
}

}  // namespace arbiter::lsp
