#include "core/ide/highlights.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// More text than this is highlighted by ranges only.
constexpr std::size_t kMostHighlighted = 4U << 20U;
constexpr std::size_t kMostInlayHints = 20'000;

/// The protocol's packing: five numbers a token, with positions relative to the token before.
void encode(const Highlight& highlight, std::string_view text, PointFinder& points, Point& last,
            std::vector<std::uint32_t>& data) {
  // Tokens may not cross lines.
  const std::string_view within = text.substr(0, highlight.span.end);
  for (std::size_t at = highlight.span.begin; at < within.size(); at = next_line_start(within, at)) {
    const Range range = points.range({static_cast<Offset>(at), static_cast<Offset>(line_end(within, at))});
    if (range.begin == range.end) continue;
    const bool same_line = range.begin.line == last.line;
    data.insert(data.end(), {range.begin.line - last.line, range.begin.column - (same_line ? last.column : 0),
                             range.end.column - range.begin.column, highlight.kind, highlight.modifiers});
    last = range.begin;
  }
}

/// For a client that cannot ask for a range of a large file.
Range around_latest_edit(const OpenDocument& open) {
  const Document& document = open.document;
  std::size_t first = open.recent_edits.empty() ? 0 : document.place_of(open.recent_edits.front()).index;
  std::size_t last = first;
  std::size_t bytes = 0;
  for (; first > 0 && bytes < kMostHighlighted / 8; --first) bytes += document[first - 1].segment->text.size();
  for (; last + 1 < document.entries().size() && bytes < kMostHighlighted / 4; ++last)
    bytes += document[last].segment->text.size();
  return {document[first].start, document.end_of(last)};
}

}  // namespace

Json token_legend() {
  // In the order of Highlight::Kind and Highlight::Modifier.
  return {{"tokenTypes", {"firstMove", "secondMove", "number", "comment", "operator", "property", "string", "keyword"}},
          {"tokenModifiers", {"variation", "deprecated", "unjudged", "command"}}};
}

Job<protocol::SemanticTokens> semantic_tokens(OpenDocument& open, const protocol::RangeParams& params,
                                              const Client& client) {
  Range range = params.range;
  if (range == protocol::kWholeDocument && open.document.size_in_bytes() > kMostHighlighted) {
    if (client.capabilities.token_ranges)
      throw RpcError(ErrorCode::ServerCancelled, "A file this large is highlighted by ranges");
    range = around_latest_edit(open);
  }
  const std::optional<OpenDocument::Unfinished> typed = open.being_typed();
  open.held_something_back |= typed.has_value();
  const auto visit = [typed, last = Point()](const Document& document, std::size_t index, Span window,
                                             auto& tokens) mutable {
    const Analysis analysis = read_segment(document, index);
    PointFinder points = document.points_in(index);
    const auto being_typed = typed && typed->index == index ? std::optional(typed->span) : std::nullopt;
    for (const Highlight& highlight : highlights(analysis.record, window, being_typed))
      encode(highlight, analysis.record.text, points, last, tokens.data);
    return true;
  };
  return gathering<protocol::SemanticTokens>(range, visit);
}

Job<std::vector<protocol::InlayHint>> on_inlay_hints(const protocol::RangeParams& params, const Client& client) {
  const auto visit = [hidden = client.settings.hidden_inlays, &words = client.words](
                         const Document& document, std::size_t index, Span window, auto& list) {
    PointFinder points = document.points_in(index);
    for (const InlayHint& hint : inlay_hints(read_segment(document, index).record, window)) {
      if (list.size() < kMostInlayHints && !hidden.contains(hint.inlay.kind))
        list.push_back({points.at(hint.offset), words(hint.inlay.text)});
    }
    return list.size() < kMostInlayHints;
  };
  return gathering<std::vector<protocol::InlayHint>>(params.range, visit);
}

}  // namespace arbiter::lsp
