#pragma once

#include <set>

#include "core/format/printer.hpp"
#include "core/text/lines.hpp"
#include "lsp/wire/json.hpp"
#include "workspace/engines/uci_engine.hpp"

namespace arbiter::lsp {

/// What the client can do, resolved once.
struct Capabilities {
  ColumnUnit unit = ColumnUnit::Utf16;
  bool markdown_hover = false;
  bool markdown_completion = false;
  bool snippets = false;
  bool label_details = false;
  bool nested_symbols = false;
  bool token_ranges = false;
  bool token_refresh = false;
  bool inlay_refresh = false;
  bool progress = false;
  bool shows_documents = false;
  bool watches_files = false;
  bool disabled_actions = false;
  bool applies_edits = false;
  std::size_t most_folds = 20'000;

  static Capabilities from(const Json& client);
  [[nodiscard]] std::string_view encoding_name() const;
};

/// The user's editor settings. editors/vscode/package.json describes them.
struct ClientSettings {
  bool pictures = false;
  Theme theme = Theme::Light;
  bool client_commands = false;
  /// Null where the editor's own language counts.
  const Catalogue* language = nullptr;
  std::set<std::string, std::less<>> hidden_inlays;
  bool solver = true;
  /// The chess openings that come with the client.
  std::string book;
  std::vector<std::string> allowed_folders;
  EngineChoice engine;
  /// Zero for a budget that is counted in work.
  int review_move_time = 0;
  int engine_move_time = 1000;
  FormatOptions format;

  /// Takes the keys that start with `prefix` and have the right type. A dot in a key is the same as nesting.
  void update(const Json& settings, std::string_view prefix);
};

}  // namespace arbiter::lsp
