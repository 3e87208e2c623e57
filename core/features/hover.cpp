#include "core/features/hover.hpp"

#include "core/features/cursor.hpp"
#include "core/features/glossary.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

Hover explanation(Span span, std::string_view subject, std::string_view meaning) {
  return {span, Scene{.subject = std::string(subject), .caption = {std::string(meaning)}}};
}

std::optional<Hover> hover_tag(const Analysis& analysis, const Token& tag) {
  const Record& record = analysis.record;
  const std::string_view name = record.tag_name(tag);
  if (to_lower(name) == "fen" && record.start) return Hover{tag.span, scene_after(analysis, kNoToken)};
  for (const KnownTag& known : known_tags()) {
    if (known.name == name) return explanation(tag.span, name, known.meaning);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Hover> hover(const Analysis& analysis, Offset offset, const PictureOptions& options) {
  const Record& record = analysis.record;
  TokenIndex index = token_at(record, offset);
  if (index == kNoToken) return std::nullopt;
  // A cursor between a move and a bracket is on the move.
  const bool is_bracket = record.tokens[index].kind == TokenKind::Open || record.tokens[index].kind == TokenKind::Close;
  if (is_bracket && index > 0 && record.tokens[index - 1].span.end == offset) --index;
  const Token& token = record.tokens[index];
  switch (token.kind) {
    case TokenKind::Move:
    case TokenKind::Unreadable: {
      const TokenIndex move = move_at(record, token.span.begin);
      Hover result{record.written_span(move), scene_after(analysis, move)};
      if (token.standing == Standing::Alone) result.sketch = record.dialect->sketch(token, options);
      if (result.sketch) result.scene.caption = {result.sketch->description, "An example without a position"};
      return result;
    }
    case TokenKind::VoidMove: {
      Hover result{token.span, scene_after(analysis, token.previous)};
      result.scene.subject = record.text_of(token);
      result.scene.caption.front() = "A void move: it is not played, and the turn stays";
      return result;
    }
    case TokenKind::Outcome:
    case TokenKind::Claim:
    case TokenKind::Result:
      if (!record.start) return std::nullopt;
      return Hover{token.span, scene_after(analysis, token.previous)};
    case TokenKind::Tag:
      return hover_tag(analysis, token);
    case TokenKind::Mark:
      if (const std::optional<Glyph> glyph = find_glyph(record.text_of(token)))
        return explanation(token.span, glyph->symbol, glyph->meaning);
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace arbiter
