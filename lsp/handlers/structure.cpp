#include <fmt/core.h>

#include <map>

#include "core/features/cursor.hpp"
#include "core/features/navigation.hpp"
#include "core/features/outline.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// Editors ask for these lists after every edit, and longer ones would stall them.
constexpr std::size_t kMostGamesListed = 10'000;
constexpr std::size_t kMostFolds = 20'000;
constexpr std::size_t kMostReferences = 10'000;
constexpr int kGameKind = 5;
constexpr int kVariationKind = 6;

Analysis read(const Document& document, std::size_t index) {
  static const Severities quiet = Severities().without_hints();
  return analyse(document[index].segment, quiet);
}

Json nested(const Symbol& symbol, int kind, PointFinder points) {
  const Range range = points.range(symbol.span);
  Json json{{"name", symbol.name}, {"detail", symbol.detail}, {"kind", kind}, {"range", to_json(range)}};
  json["selectionRange"] = to_json(PointFinder(points).range(symbol.selection));
  for (const Symbol& child : symbol.children) {
    points.at(child.span.begin);
    json["children"].push_back(nested(child, kVariationKind, points));
  }
  return json;
}

void flatten(const Json& symbol, const std::string& uri, const Json& container, Json& list) {
  Json& flat = list.emplace_back(Json{
      {"name", symbol["name"]}, {"kind", symbol["kind"]}, {"location", {{"uri", uri}, {"range", symbol["range"]}}}});
  if (!container.is_null()) flat["containerName"] = container;
  for (const Json& child : find(symbol, {"children"})) flatten(child, uri, symbol["name"], list);
}

/// The line of each end of each fold. Folds nest, so measuring them one by one would pass over the text many times.
std::map<Offset, std::uint32_t> lines_of(const std::vector<Fold>& found, PointFinder points) {
  std::map<Offset, std::uint32_t> lines;
  for (const Fold& fold : found) lines.insert({{fold.span.begin, 0}, {fold.span.end, 0}});
  for (auto& [offset, line] : lines) line = points.at(offset).line;
  return lines;
}

Job find_position(Session& session, const Json& params, std::size_t most) {
  const Cursor cursor = session.cursor(params);
  const Record& record = cursor.record();
  const TokenIndex move = move_at(record, cursor.place.offset);
  if (move == kNoToken || !is_live(record, move)) return [](const Document&, Scan&) { return Json(); };
  return [key = record.board_after(move)->key(), game = &record.dialect->game(), uri = cursor.open.uri, most](
             const Document& document, Scan& scan) {
    Json locations = Json::array();
    for (std::size_t index = 0; index < document.entries().size() && locations.size() < most; ++index) {
      scan.reach(index, document);
      if (&document[index].segment->cut.dialect->game() != game) continue;
      PointFinder points = document.points_in(index);
      for (const Span span : moves_reaching(read(document, index).record, key)) {
        if (locations.size() < most) locations.push_back({{"uri", uri}, {"range", to_json(points.range(span))}});
      }
    }
    return locations;
  };
}

}  // namespace

Job document_symbols(Session& session, const Json& params) {
  return [uri = session.document(params)->uri, nests = session.capabilities.nested_symbols](const Document& document,
                                                                                            Scan& scan) {
    Json list = Json::array();
    const auto add = [&](Json symbol) {
      nests ? list.push_back(std::move(symbol)) : flatten(symbol, uri, nullptr, list);
    };
    const std::size_t count = document.entries().size();
    for (std::size_t index = 0; index < std::min(count, kMostGamesListed); ++index) {
      scan.reach(index, document);
      if (const std::optional<Symbol> game = outline(read(document, index).record))
        add(nested(*game, kGameKind, document.points_in(index)));
    }
    if (count > kMostGamesListed) {
      const Point start = document[kMostGamesListed].start;
      add({{"name", fmt::format("{} more games", count - kMostGamesListed)},
           {"kind", kGameKind},
           {"range", to_json(Range{start, document.end_of(count - 1)})},
           {"selectionRange", to_json(Range{start, start})}});
    }
    return list;
  };
}

Job folding_ranges(Session& /*session*/, const Json& /*params*/) {
  return [](const Document& document, Scan& scan) {
    Json list = Json::array();
    for (std::size_t index = 0; index < document.entries().size() && list.size() < kMostFolds; ++index) {
      scan.reach(index, document);
      const std::vector<Fold> found = folds(read(document, index).record);
      const std::map<Offset, std::uint32_t> lines = lines_of(found, document.points_in(index));
      for (const Fold& fold : found) {
        const std::uint32_t first = lines.at(fold.span.begin);
        const std::uint32_t last = lines.at(fold.span.end);
        if (first == last || list.size() >= kMostFolds) continue;
        list.push_back({{"startLine", first}, {"endLine", last}, {"kind", fold.is_comment ? "comment" : "region"}});
      }
    }
    return list;
  };
}

Json selection_ranges(Session& session, const Json& params) {
  Json list = Json::array();
  for (const Json& position : array_at(params, {"positions"})) {
    const Cursor cursor = session.cursor(params, point_from(position));
    std::vector<Span> spans = selections(cursor.record(), cursor.place.offset);
    if (spans.empty()) spans.push_back({cursor.place.offset, cursor.place.offset});
    Json selection;
    for (; !spans.empty(); spans.pop_back()) {
      Json inner{{"range", to_json(cursor.points().range(spans.back()))}};
      if (!selection.is_null()) inner["parent"] = std::move(selection);
      selection = std::move(inner);
    }
    list.push_back(std::move(selection));
  }
  return list;
}

Job references(Session& session, const Json& params) { return find_position(session, params, kMostReferences); }
Job definition(Session& session, const Json& params) { return find_position(session, params, 1); }

}  // namespace arbiter::lsp
