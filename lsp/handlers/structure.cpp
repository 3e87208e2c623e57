#include "core/ide/navigation.hpp"
#include "core/ide/outline.hpp"
#include "core/ide/scene.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// Editors ask for these lists after every edit, and longer ones would stall them.
constexpr std::size_t kMostGamesListed = 10'000;

protocol::Symbol nested(const Symbol& symbol, int kind, PointFinder points, const Catalogue& words) {
  protocol::Symbol result{words(symbol.name), kind, symbol.detail, points.range(symbol.span),
                          PointFinder(points).range(symbol.selection)};
  if (!symbol.children.empty()) result.children.emplace();
  for (const Symbol& child : symbol.children) {
    points.at(child.span.begin);
    result.children->push_back(nested(child, protocol::kVariationSymbol, points, words));
  }
  return result;
}

void flatten(const protocol::Symbol& symbol, const std::string& uri, const std::optional<std::string>& container,
             std::vector<protocol::Symbol>& list) {
  list.push_back({.name = symbol.name,
                  .kind = symbol.kind,
                  .location = protocol::Location{uri, *symbol.range},
                  .containerName = container});
  if (!symbol.children) return;
  for (const protocol::Symbol& child : *symbol.children) flatten(child, uri, symbol.name, list);
}

/// The line of each end of each fold. Folds nest, so measuring them one by one would pass over the text many times.
std::map<Offset, std::uint32_t> lines_of(const std::vector<Fold>& found, PointFinder points) {
  std::map<Offset, std::uint32_t> lines;
  for (const Fold& fold : found) lines.insert({{fold.span.begin, 0}, {fold.span.end, 0}});
  for (auto& [offset, line] : lines) line = points.at(offset).line;
  return lines;
}

}  // namespace

Job<std::vector<protocol::Symbol>> document_symbols(const OpenDocument& open, const Client& client,
                                                    Workspace& workspace) {
  return [uri = open.uri, nests = client.capabilities.nested_symbols, openings = workspace.openings_for(open),
          list = std::vector<protocol::Symbol>()](const Document& document, Scan& scan) mutable {
    const auto add = [&](protocol::Symbol symbol) {
      nests ? list.push_back(std::move(symbol)) : flatten(symbol, uri, std::nullopt, list);
    };
    const bool is_done = scan.each_segment(document, protocol::kWholeDocument, [&](std::size_t index, Span) {
      const Analysis analysis = read_segment(document, index);
      if (std::optional<Symbol> game = outline(analysis.record)) {
        if (const std::string name = openings->name_at(Node::end_of_game(analysis.record)); !name.empty())
          game->detail = name;
        add(nested(*game, protocol::kGameSymbol, document.points_in(index), scan.words));
      }
      return index + 1 < kMostGamesListed;
    });
    if (const std::size_t count = document.entries().size(); is_done && count > kMostGamesListed) {
      const Point start = document[kMostGamesListed].start;
      add({scan.words(plural(count - kMostGamesListed, "{count} more game", "{count} more games")),
           protocol::kGameSymbol, std::nullopt, Range{start, document.end_of(count - 1)}, Range{start, start}});
    }
    return is_done ? std::optional(std::move(list)) : std::nullopt;
  };
}

Job<std::vector<protocol::FoldingRange>> folding_ranges(const Client& client) {
  const auto visit = [most = client.capabilities.most_folds](const Document& document, std::size_t index, Span,
                                                             auto& list) {
    const std::vector<Fold> found = folds(read_segment(document, index).record);
    const std::map<Offset, std::uint32_t> lines = lines_of(found, document.points_in(index));
    for (const Fold& fold : found) {
      const protocol::FoldingRange range{lines.at(fold.span.begin), lines.at(fold.span.end),
                                         fold.is_comment ? "comment" : "region"};
      if (range.startLine != range.endLine && list.size() < most) list.push_back(range);
    }
    return list.size() < most;
  };
  return gathering<std::vector<protocol::FoldingRange>>(protocol::kWholeDocument, visit);
}

std::vector<protocol::SelectionRange> selection_ranges(OpenDocument& open, const Json& params) {
  std::vector<protocol::SelectionRange> list;
  for (const Json& position : array_at(params, {"positions"})) {
    const Cursor cursor(open, position.get<Point>());
    std::vector<Span> spans = selections(cursor.record(), cursor.place.offset);
    if (spans.empty()) spans.push_back({cursor.place.offset, cursor.place.offset});
    std::optional<Json> parent;
    for (; spans.size() > 1; spans.pop_back())
      parent = Json(protocol::SelectionRange{cursor.points().range(spans.back()), std::move(parent)});
    list.push_back({cursor.points().range(spans.front()), std::move(parent)});
  }
  return list;
}

Job<Json> definition(const Cursor& cursor) {
  const Node move = Node::at(cursor.record(), cursor.place.offset);
  if (move.is_start() || !move.is_live()) return [](const Document&, Scan&) { return std::optional(Json()); };
  return [key = move.board()->key(), game = &cursor.record().dialect->game, uri = cursor.open.uri](
             const Document& document, Scan& scan) {
    Json first = Json::array();
    const bool is_done = scan.each_segment(document, protocol::kWholeDocument, [&](std::size_t index, Span) {
      if (&document[index].segment->info.dialect->game != game) return true;
      const Analysis analysis = read_segment(document, index);
      const std::vector<Reference> found = moves_reaching(analysis.record, key);
      if (!found.empty())
        first.push_back(protocol::Location{uri, document.points_in(index).range(found[0].span),
                                           scan.words(title_of(analysis.record)), found[0].move});
      return found.empty();
    });
    return is_done ? std::optional(first) : std::nullopt;
  };
}

}  // namespace arbiter::lsp
