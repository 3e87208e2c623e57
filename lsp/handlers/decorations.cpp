#include "core/features/highlights.hpp"
#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {
namespace {

/// More text than this is highlighted by ranges only.
constexpr std::size_t kMostHighlighted = 4U << 20U;
constexpr std::size_t kMostInlayHints = 20'000;

Analysis read(const Document& document, std::size_t index) {
  return analyse(document[index].segment, Severities().without_hints());
}

/// The protocol's packing: five numbers a token, with positions relative to the token before.
class TokenEncoder {
 public:
  /// Tokens may not cross lines.
  void add(const Highlight& highlight, std::string_view text, PointFinder& points) {
    const std::string_view within = text.substr(0, highlight.span.end);
    for (std::size_t at = highlight.span.begin; at < within.size(); at = next_line_start(within, at)) {
      const Range range = points.range({static_cast<Offset>(at), static_cast<Offset>(line_end(within, at))});
      if (range.begin == range.end) continue;
      const bool same_line = range.begin.line == last_.line;
      data.insert(data.end(), {range.begin.line - last_.line, range.begin.column - (same_line ? last_.column : 0),
                               range.end.column - range.begin.column, highlight.kind, highlight.modifiers});
      last_ = range.begin;
    }
  }

  std::vector<std::uint32_t> data;

 private:
  Point last_;
};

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
          {"tokenModifiers", {"variation", "deprecated", "unjudged"}}};
}

Job semantic_tokens(Session& session, const Json& params) {
  OpenDocument& open = *session.document(params);
  Range range = range_or_all(params);
  if (range == kWholeDocument && open.document.size_in_bytes() > kMostHighlighted) {
    if (session.capabilities.token_ranges)
      throw RpcError(ErrorCode::ServerCancelled, "A file this large is highlighted by ranges");
    range = around_latest_edit(open);
  }
  const std::optional<OpenDocument::Unfinished> typed = open.being_typed();
  open.held_something_back |= typed.has_value();
  return [range, typed](const Document& document, Scan& scan) {
    TokenEncoder encoder;
    for_each_segment(document, range, scan, [&](std::size_t index, Span window) {
      const Analysis analysis = read(document, index);
      PointFinder points = document.points_in(index);
      for (const Highlight& highlight : highlights(
               analysis.record, window, typed && typed->index == index ? std::optional(typed->span) : std::nullopt)) {
        encoder.add(highlight, analysis.record.text, points);
      }
    });
    return Json{{"data", encoder.data}};
  };
}

Job inlay_hints(Session& session, const Json& params) {
  return [range = range_from(find(params, {"range"})), hidden = session.settings.hidden_inlays](
             const Document& document, Scan& scan) {
    Json list = Json::array();
    for_each_segment(document, range, scan, [&](std::size_t index, Span window) {
      if (list.size() >= kMostInlayHints) return;
      PointFinder points = document.points_in(index);
      for (const InlayHint& hint : arbiter::inlay_hints(read(document, index).record, window)) {
        if (!hidden.contains(hint.inlay.kind))
          list.push_back(
              {{"position", to_json(points.at(hint.offset))}, {"label", hint.inlay.text}, {"paddingLeft", true}});
      }
    });
    return list;
  };
}

}  // namespace arbiter::lsp
