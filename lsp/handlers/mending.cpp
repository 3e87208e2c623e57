// Mending a whole file or two sheets, which may take seconds and so is a command, and keeping a sheet's piece letters.

#include "core/repair/respelling.hpp"
#include "core/repair/round.hpp"
#include "lsp/handlers/handlers.hpp"
#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {
namespace {

constexpr std::size_t kMostLinesShown = 30;

void show_list(const Client& client, const RoundMender& round) {
  std::string text = client.words(round.tally.summary());
  for (const Message& task : std::span(round.tasks).first(std::min(round.tasks.size(), kMostLinesShown)))
    text += ".\n" + client.words(task);
  client.connection.show(round.tasks.empty() ? MessageType::Info : MessageType::Warning, text);
}

void send_edits(const Client& client, const OpenDocument& open, const std::shared_ptr<const RoundMender>& round) {
  if (round->edits.empty()) return show_list(client, *round);
  client.apply_edits(msg("Mend all games"), open.uri, *open.version,
                     protocol::text_edits(round->edits, round->document()), [&client, round](const Json& answer) {
                       if (find(answer, {"result", "applied"}) == true) return show_list(client, *round);
                       client.show(MessageType::Warning,
                                   msg("Nothing was mended: {reason}", msg("the editor refused the edit")));
                     });
}

std::filesystem::path settings_file_of(const OpenDocument& open) {
  return open.project.file.empty() ? path_of(open.uri).parent_path() / "arbiter.json" : open.project.file;
}

}  // namespace

void start_mending(OpenDocument& open, bool together, std::optional<Point> only, const Client& client) {
  open.mending.reset(client.start_task());
  Task& task = *open.mending.get();
  const auto round =
      std::make_shared<RoundMender>(open.document, Mender::Options{open.project.severities, &client.words}, together,
                                    only ? std::optional(open.document.place_of(*only).index) : std::nullopt);
  task.on_stop = [&client, version = open.version](const Message* failure) {
    if (failure != nullptr || version->is_outdated)
      client.show(MessageType::Warning, msg("Nothing was mended: {reason}",
                                            version->is_outdated ? msg("the text has changed meanwhile") : *failure));
  };
  task.depend_on(open.version);
  client.show_progress(task, msg("Mend all games"));
  task.run(Executor::Lane::Requests, [&, round]() -> Task::Step {
    task.report(round->progress(), round->document().entries().size());
    if (round->step()) return nullptr;
    return [&, round] {
      send_edits(client, open, round);
      task.finish();
    };
  });
}

std::vector<protocol::CodeAction> mending_actions(const Cursor& cursor, Point position, bool is_asked_for,
                                                  const Client& client) {
  std::vector<protocol::CodeAction> actions;
  const auto add = [&](const Message& title, std::vector<Json> arguments) {
    actions.push_back({client.words(title), kMendKind, std::nullopt,
                       protocol::Command{client.words(title), kMend, std::move(arguments)}});
  };
  if (!client.capabilities.applies_edits) return actions;
  if (is_asked_for || cursor.analysis->first_error() != nullptr) add(msg("Mend all games"), {cursor.open.uri, false});
  if (has_other_sheet(cursor.open.document, cursor.place.index)) {
    add(msg("Mend both sheets of this game as one"), {cursor.open.uri, true, position});
    add(msg("Mend all games, and join their sheets"), {cursor.open.uri, true});
  }
  return actions;
}

std::optional<protocol::CodeAction> letters_action(const Cursor& cursor, const Client& client, FileSystem& files) {
  const OpenDocument& open = cursor.open;
  const auto is_about_letters = [&](const Diagnostic& each) {
    return (each.code == Code::WrongPieceLetter || each.code == Code::LookAlikeLetter) &&
           each.span.touches(cursor.place.offset);
  };
  if (!is_file_uri(open.uri) || std::ranges::none_of(cursor.analysis->diagnostics, is_about_letters))
    return std::nullopt;
  const std::vector<Revision> games =
      respellings_of({open.document, first_block_of(open.document, cursor.place.index), {}}, client.words.language());
  if (games.empty() || games.front().record().letters == cursor.record().letters) return std::nullopt;
  const std::string letters(games.front().record().letters);
  const std::filesystem::path file = settings_file_of(open);
  const std::optional<std::string> old = files.read(file, kSmallBytes);
  auto settings = nlohmann::ordered_json::parse(old.value_or("{}"), nullptr, false);
  if (!settings.is_object()) return std::nullopt;
  settings["letters"] = letters;
  const std::string text = settings.dump(2) + "\n";
  protocol::CodeAction action{client.words(msg("Set letters to {code} in arbiter.json", letters)), "quickfix"};
  // An edit would wait in a buffer until it is saved, so a client that can write the file does that.
  if (client.settings.client_commands) {
    action.command = {action.title, "arbiter.writeSettings", {uri_of(file), text}};
  } else if (old) {
    action.edit = {
        {{uri_of(file), protocol::text_edits({difference(*old, text)}, {*old, {}, open.document.options().unit})}}};
  } else {
    action.command = {action.title, kCreateSettings, {open.uri, text}};
  }
  return action;
}

void create_settings(const OpenDocument& open, const std::string& text, FileSystem& files) {
  if (!is_file_uri(open.uri) || !files.create(settings_file_of(open), text))
    throw RpcError(ErrorCode::InvalidParams, "The document is not a file, or has its settings already");
}

}  // namespace arbiter::lsp
