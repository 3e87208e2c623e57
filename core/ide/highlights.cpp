#include "core/ide/highlights.hpp"

#include "core/document/segment.hpp"
#include "core/record/notes/glyphs.hpp"
#include "core/text/commands.hpp"

namespace arbiter {
namespace {

/// A comment that has nothing but commands is one as a whole.
std::vector<Span> commands_of(const Record& record, const Token& comment) {
  const std::string_view text = comment_text(record, comment);
  std::vector<Span> spans;
  for (const CommentCommand& command : commands_in(text)) spans.push_back(span_of(command.whole, record.text));
  return !spans.empty() && without_commands(text).empty() ? std::vector{comment.span} : spans;
}

}  // namespace

std::vector<Highlight> highlights(const Record& record, Span window, std::optional<Span> being_typed) {
  std::vector<Highlight> found;
  // By move: the side that made it, and whether the moves after it are dimmed.
  struct After {
    Side mover;
    bool dims;
  };
  std::vector<After> after(record.tokens.size());
  const After start{record.start ? opponent(record.start->side()) : Side::Second, false};
  std::size_t depth = 0;
  walk(record, [&](TokenIndex index, const Board* board) {
    const Token& token = record.tokens[index];
    const After before = token.previous == kNoToken ? start : after[token.previous];
    const Side mover = board != nullptr ? board->side() : opponent(before.mover);
    const bool dimmed = before.dims || (token.is_move() && !record.start && token.status != MoveStatus::Alone);
    if (token.is_move())
      after[index] = {mover, before.dims || (token.status == MoveStatus::Unplayable &&
                                             !(being_typed && being_typed->touches(token.span)))};
    if (token.kind == TokenKind::Open) ++depth;
    const auto add = [&](Span span, Highlight::Kind kind, unsigned modifiers = 0) {
      if (!span.empty() && span.touches(window))
        found.push_back({span, kind, static_cast<std::uint8_t>(modifiers | (depth > 0 ? Highlight::InVariation : 0))});
    };
    const Highlight::Kind move = mover == Side::First ? Highlight::FirstMove : Highlight::SecondMove;
    const unsigned dim = dimmed ? Highlight::Unjudged : 0;
    switch (token.kind) {
      case TokenKind::Unreadable:
        if (dimmed) add(token.span, move, dim);
        break;
      case TokenKind::Move:
        add(token.span, move, dim);
        break;
      case TokenKind::VoidMove:
        add(token.span, move, dim | Highlight::Void);
        break;
      case TokenKind::Number:
        add(token.span, Highlight::Number, dim);
        break;
      case TokenKind::Comment: {
        Offset begin = token.span.begin;
        for (const Span command : commands_of(record, token)) {
          add({begin, command.begin}, Highlight::Comment);
          add(command, Highlight::Comment, Highlight::Command);
          begin = command.end;
        }
        add({begin, token.span.end}, Highlight::Comment);
        break;
      }
      case TokenKind::Prose:
        add(token.span, Highlight::Comment);
        break;
      case TokenKind::Tag:
        if (token.get<TagParts>().name_size > 0) add(span_of(record.tag_name(token), record.text), Highlight::TagName);
        add(token.get<TagParts>().value, Highlight::TagValue);
        break;
      case TokenKind::Result:
      case TokenKind::Claim:
        if (!token.has(Token::Picture)) add(token.span, Highlight::Statement);
        break;
      case TokenKind::BadTag:
      case TokenKind::Stray:
        break;
      default:
        add(token.span, Highlight::Mark, dim);
    }
    if (token.kind == TokenKind::Close) --depth;
  });
  return found;
}

std::vector<Diagnostic> with_one_hint_of_a_kind(const std::vector<Diagnostic>& diagnostics) {
  std::array<std::size_t, kCodeCount> hints{};
  std::vector<Diagnostic> kept;
  for (const Diagnostic& each : diagnostics) {
    if (each.severity != Severity::Hint || hints[static_cast<std::size_t>(each.code)]++ == 0) kept.push_back(each);
  }
  for (Diagnostic& each : kept) {
    const std::size_t count = hints[static_cast<std::size_t>(each.code)];
    if (count > 1)
      each.message = plural(count - 1, "{hint} ({count} more place in this game)",
                            "{hint} ({count} more places in this game)", each.message);
  }
  return kept;
}

std::vector<InlayHint> inlay_hints(const Record& record, Span window) {
  std::vector<InlayHint> hints;
  walk(record, [&](TokenIndex index, const Board* board) {
    const Token& token = record.tokens[index];
    if (!window.touches(token.span.end)) return;
    if (token.status == MoveStatus::Played) {
      // After "!?", which reads as a part of the move.
      const Token* next = index + 1 < record.tokens.size() ? &token + 1 : nullptr;
      const bool marked = next != nullptr && next->kind == TokenKind::Mark && next->span.begin == token.span.end;
      if (std::optional<Inlay> inlay = board->view().inlay(token.move))
        hints.push_back({(marked ? *next : token).span.end, {inlay->kind, msg("‹{note}›", inlay->text)}});
    } else if (token.kind == TokenKind::Mark && record.text[token.span.begin] == '$') {
      if (const std::optional<Glyph> glyph = find_glyph(record.text_of(token)))
        hints.push_back({token.span.end, {"glyphs", Message::of(glyph->symbol)}});
    }
  });
  return hints;
}

}  // namespace arbiter
