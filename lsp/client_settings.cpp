#include "lsp/client_settings.hpp"
#include "core/messages/languages.hpp"

namespace arbiter::lsp {
namespace {

constexpr std::array<std::string_view, 3> kEncodings{"utf-8", "utf-16", "utf-32"};

bool offers_markdown(const Json& formats) {
  return formats.is_array() && std::find(formats.begin(), formats.end(), "markdown") != formats.end();
}

void take(const Json& value, bool& setting) {
  if (value.is_boolean()) setting = value.get<bool>();
}

template <class Number>
void take(const Json& value, Number& setting, double least, double most) {
  if (value.is_number()) setting = static_cast<Number>(std::clamp(value.get<double>(), least, most));
}

void collect_leaves(const Json& json, const std::string& path, std::string_view prefix, Json& leaves) {
  if (!json.is_object()) return;
  for (const auto& entry : json.items()) {
    const std::string key = path + entry.key();
    if (key.starts_with(prefix) && (!entry.value().is_object() || key.ends_with("engine.options")))
      leaves[key.substr(prefix.size())] = entry.value();
    collect_leaves(entry.value(), key + ".", prefix, leaves);
  }
}

}  // namespace

Capabilities Capabilities::from(const Json& client) {
  const Json& document = find(client, {"textDocument"});
  const Json& token_ranges = find(document, {"semanticTokens", "requests", "range"});
  Capabilities capabilities{
      .markdown_hover = offers_markdown(find(document, {"hover", "contentFormat"})),
      .markdown_completion = offers_markdown(find(document, {"completion", "completionItem", "documentationFormat"})),
      .snippets = find(document, {"completion", "completionItem", "snippetSupport"}) == true,
      .label_details = find(document, {"completion", "completionItem", "labelDetailsSupport"}) == true,
      .nested_symbols = find(document, {"documentSymbol", "hierarchicalDocumentSymbolSupport"}) == true,
      .token_ranges = token_ranges == true || token_ranges.is_object(),
      .token_refresh = find(client, {"workspace", "semanticTokens", "refreshSupport"}) == true,
      .inlay_refresh = find(client, {"workspace", "inlayHint", "refreshSupport"}) == true,
      .progress = find(client, {"window", "workDoneProgress"}) == true,
      .shows_documents = find(client, {"window", "showDocument", "support"}) == true,
      .watches_files = find(client, {"workspace", "didChangeWatchedFiles", "dynamicRegistration"}) == true,
      .disabled_actions = find(document, {"codeAction", "disabledSupport"}) == true,
      .applies_edits = find(client, {"workspace", "applyEdit"}) == true,
  };
  take(find(document, {"foldingRange", "rangeLimit"}), capabilities.most_folds, 0,
       static_cast<double>(capabilities.most_folds));
  for (const Json& offered : find(client, {"general", "positionEncodings"})) {
    const auto known = std::ranges::find(kEncodings, offered.is_string() ? offered.get<std::string>() : "");
    if (known == kEncodings.end()) continue;
    capabilities.unit = static_cast<ColumnUnit>(known - kEncodings.begin());
    break;
  }
  return capabilities;
}

std::string_view Capabilities::encoding_name() const { return kEncodings[static_cast<std::size_t>(unit)]; }

void ClientSettings::update(const Json& settings, std::string_view prefix) {
  constexpr std::string_view kInlays = "inlayHints.";
  constexpr std::string_view kOptions = "engine.options.";
  Json leaves = Json::object();
  collect_leaves(settings, "", prefix, leaves);
  take(find(leaves, {"pictures"}), pictures);
  take(find(leaves, {"clientCommands"}), client_commands);
  take(find(leaves, {"solver.enabled"}), solver);
  take(find(leaves, {"engine.moveTime"}), engine_move_time, 10, 600'000);
  take(find(leaves, {"review.moveTime"}), review_move_time, 0, 600'000);
  take(find(leaves, {"format.lineWidth"}), format.line_width, 20, 100'000);
  take(find(leaves, {"format.indentVariations"}), format.indent_variations);
  if (const Json& name = find(leaves, {"theme"}); name.is_string()) theme = name == "dark" ? Theme::Dark : Theme::Light;
  if (const Json& name = find(leaves, {"language"}); name.is_string())
    language = catalogue_for(name.get<std::string>());
  if (const Json& path = find(leaves, {"book"}); path.is_string()) book = path.get<std::string>();
  if (const Json& path = find(leaves, {"engine.path"}); path.is_string()) engine.program = path.get<std::string>();
  if (const Json& folders = find(leaves, {"allowedFolders"});
      folders.is_array() && std::all_of(folders.begin(), folders.end(), std::mem_fn(&Json::is_string)))
    folders.get_to(allowed_folders);
  if (leaves.contains("engine.options")) engine.options.clear();
  for (const auto& leaf : leaves.items()) {
    if (leaf.key().starts_with(kOptions))
      engine.options[leaf.key().substr(kOptions.size())] =
          leaf.value().is_string() ? leaf.value().get<std::string>() : leaf.value().dump();
    if (!leaf.key().starts_with(kInlays)) continue;
    if (leaf.value() == false) hidden_inlays.insert(leaf.key().substr(kInlays.size()));
    if (leaf.value() == true) hidden_inlays.erase(leaf.key().substr(kInlays.size()));
  }
}

}  // namespace arbiter::lsp
