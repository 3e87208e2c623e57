#pragma once

#include "core/games/picture.hpp"
#include "lsp/client_settings.hpp"
#include "lsp/task.hpp"

namespace arbiter::lsp {

/// The language of the moment. It may change while a task uses it.
class ChosenCatalogue final : public Catalogue {
 public:
  explicit ChosenCatalogue(const Catalogue& first) : chosen_(&first) {}
  /// Returns whether that is a change.
  bool choose(const Catalogue& words) { return chosen_.exchange(&words) != &words; }

  [[nodiscard]] std::string_view language() const override { return chosen_.load()->language(); }
  [[nodiscard]] std::string translate(const char* id, const char* plural_id, std::int64_t count) const override {
    return chosen_.load()->translate(id, plural_id, count);
  }
  [[nodiscard]] std::vector<std::pair<std::string_view, std::string_view>> entries() const override {
    return chosen_.load()->entries();
  }

 private:
  std::atomic<const Catalogue*> chosen_;
};

/// The editor: what it can do, what its user wants, and the way to reach it.
struct Client {
  Connection& connection;
  Executor& executor;
  /// The language of the editor itself, which counts unless the settings name one.
  const Catalogue* locale;
  ChosenCatalogue words{*locale};
  Capabilities capabilities;
  ClientSettings settings;

  /// Takes the settings whose keys start with `prefix`, and returns whether the language has changed.
  bool configure(const Json& values, std::string_view prefix) {
    settings.update(values, prefix);
    return words.choose(*(settings.language != nullptr ? settings.language : locale));
  }
  [[nodiscard]] TaskPtr start_task() const { return std::make_shared<Task>(connection, executor); }
  void show_progress(Task& task, const Message& title) const {
    if (!capabilities.progress) return;
    task.show_progress(words(title));
    task.report(0, 1);
  }
  void show(MessageType type, const Message& message) const { connection.show(type, words(message)); }
  /// The version goes to every client. Neovim, for one, heeds it without offering `documentChanges`.
  void apply_edits(const Message& label, const std::string& uri, const Version& version, const Json& edits,
                   std::function<void(const Json&)> on_answer) const {
    const Json change{{"textDocument", {{"uri", uri}, {"version", version.number}}}, {"edits", edits}};
    connection.request("workspace/applyEdit",
                       {{"label", words(label)}, {"edit", {{"documentChanges", Json::array({change})}}}},
                       std::move(on_answer));
  }
  /// Asks for fresh semantic tokens and inlay hints.
  void refresh() const {
    if (capabilities.token_refresh) connection.request("workspace/semanticTokens/refresh", nullptr);
    if (capabilities.inlay_refresh) connection.request("workspace/inlayHint/refresh", nullptr);
  }
  [[nodiscard]] PictureOptions picture_options(int height) const {
    return {.height = height, .theme = settings.theme, .words = &words};
  }
  [[nodiscard]] FormatOptions format_options(const Severities& severities) const {
    FormatOptions options = settings.format;
    options.severities = severities;
    return options;
  }
};

}  // namespace arbiter::lsp
