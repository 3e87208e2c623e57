#include "lsp/wire/protocol.hpp"

#include <algorithm>

namespace arbiter {

void to_json(lsp::Json& json, Point point) {
  json["line"] = point.line;
  json["character"] = point.column;
}

void to_json(lsp::Json& json, Range range) {
  json["start"] = range.begin;
  json["end"] = range.end;
}

void from_json(const lsp::Json& json, Point& point) {
  const auto coordinate = [&](std::string_view key) {
    const lsp::Json& number = lsp::find(json, {key});
    if (!number.is_number())
      throw lsp::RpcError(lsp::ErrorCode::InvalidParams, "A position needs a line and a character, both numbers");
    return static_cast<std::uint32_t>(std::clamp(number.get<double>(), 0.0, double{INT32_MAX}));
  };
  point = {coordinate("line"), coordinate("character")};
}

void from_json(const lsp::Json& json, Range& range) {
  const Point start = lsp::find(json, {"start"});
  const Point end = lsp::find(json, {"end"});
  range = {std::min(start, end), std::max(start, end)};
}

namespace lsp::protocol {

CodeActionParams::CodeActionParams(const Json& json)
    : RangeParams(json), is_automatic(find(json, {"context", "triggerKind"}) == 2) {
  for (const Json& kind : find(json, {"context", "only"})) only.push_back(kind);
}

BoardParams::BoardParams(const Json& json)
    : flipped(find(json, {"flipped"}) == true),
      picture(find(json, {"picture"}) == true),
      standalone(find(json, {"standalone"}) == true) {}

TextEdits text_edits(const std::vector<Edit>& edits, PointFinder points) {
  TextEdits list;
  for (Edit& edit : without_overlaps(edits)) list.push_back({points.range(edit.span), std::move(edit.text)});
  return list;
}

TextEdits text_edits(std::span<const SegmentEdits> edits, const Document& document) {
  TextEdits list;
  for (const SegmentEdits& each : edits)
    std::ranges::move(text_edits(each.edits, document.points_in(each.index)), std::back_inserter(list));
  return list;
}

}  // namespace lsp::protocol
}  // namespace arbiter
