#include "lsp/client_settings.hpp"

#include <algorithm>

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

}  // namespace

Capabilities Capabilities::from(const Json& client) {
  const Json& document = find(client, {"textDocument"});
  const Json& token_ranges = find(document, {"semanticTokens", "requests", "range"});
  Capabilities capabilities{
      .markdown_hover = offers_markdown(find(document, {"hover", "contentFormat"})),
      .markdown_completion = offers_markdown(find(document, {"completion", "completionItem", "documentationFormat"})),
      .snippets = find(document, {"completion", "completionItem", "snippetSupport"}) == true,
      .nested_symbols = find(document, {"documentSymbol", "hierarchicalDocumentSymbolSupport"}) == true,
      .token_ranges = token_ranges == true || token_ranges.is_object(),
      .token_refresh = find(client, {"workspace", "semanticTokens", "refreshSupport"}) == true,
      .inlay_refresh = find(client, {"workspace", "inlayHint", "refreshSupport"}) == true,
      .progress = find(client, {"window", "workDoneProgress"}) == true,
  };
  for (const Json& offered : find(client, {"general", "positionEncodings"})) {
    const auto* known = std::ranges::find(kEncodings, offered.is_string() ? offered.get<std::string>() : "");
    if (known == kEncodings.end()) continue;
    capabilities.unit = static_cast<ColumnUnit>(known - kEncodings.begin());
    break;
  }
  return capabilities;
}

std::string_view Capabilities::encoding_name() const { return kEncodings[static_cast<std::size_t>(unit)]; }

void ClientSettings::update(const Json& settings) {
  take(find(settings, {"pictures"}), pictures);
  take(find(settings, {"clientCommands"}), client_commands);
  take(find(settings, {"solver", "enabled"}), solver);
  take(find(settings, {"engine", "moveTime"}), engine_move_time, 10, 600'000);
  take(find(settings, {"format", "lineWidth"}), format.line_width, 20, 100'000);
  take(find(settings, {"format", "indentVariations"}), format.indent_variations);
  if (const Json& name = find(settings, {"theme"}); name.is_string())
    theme = name == "dark" ? Theme::Dark : Theme::Light;
  if (const Json& path = find(settings, {"engine", "path"}); path.is_string()) engine_path = path.get<std::string>();
  for (const auto& kind : find(settings, {"inlayHints"}).items()) {
    if (kind.value() == false) hidden_inlays.insert(kind.key());
    if (kind.value() == true) hidden_inlays.erase(kind.key());
  }
}

}  // namespace arbiter::lsp
