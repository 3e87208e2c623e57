#include "core/features/outline.hpp"

#include "core/features/cursor.hpp"
#include "core/features/scene.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Editors and JSON readers recurse over nested answers, so deeper variations are left to their parent.
constexpr std::size_t kDeepestNesting = 24;
constexpr std::size_t kMostVariations = 2'000;

Span span_of_game(const Record& record) { return {record.tokens.front().span.begin, record.tokens.back().span.end}; }

Span span_of_variation(const Record& record, TokenIndex open) {
  const TokenIndex close = record.tokens[open].get<Bracket>().partner;
  return {record.tokens[open].span.begin, (close == kNoToken ? record.tokens.back() : record.tokens[close]).span.end};
}

/// Tells apart games that have no names.
std::string first_moves(const Record& record) {
  constexpr int kMostMoves = 4;
  std::string moves;
  TokenIndex move = record.next_move(kNoToken);
  for (int count = 0; move != kNoToken && count < kMostMoves; move = record.next_move(move), ++count) {
    for (const TokenIndex index : {record.number_of(move), move}) {
      if (index != kNoToken) moves += " " + excerpt(record.text_of(record.tokens[index]));
    }
  }
  return excerpt(trimmed(moves));
}

Symbol variation_symbol(const Record& record, TokenIndex open) {
  Symbol symbol{"", "", span_of_variation(record, open), record.tokens[open].span};
  for (TokenIndex index = open + 1; index < record.tokens.size() && record.tokens[index].kind != TokenKind::Close;
       ++index) {
    const Token& token = record.tokens[index];
    if (token.kind == TokenKind::Open) break;
    if (token.kind == TokenKind::Number) symbol.name = excerpt(record.text_of(token)) + " ";
    if (!token.is_move()) continue;
    symbol.name += excerpt(record.text_of(token));
    symbol.selection = token.span;
    return symbol;
  }
  symbol.name = "Variation";
  return symbol;
}

}  // namespace

std::optional<Symbol> outline(const Record& record) {
  if (!record.is_game()) return std::nullopt;
  Symbol game{title_of(record), "", span_of_game(record), record.tokens.front().span};
  if (const std::string moves = names_of(record).empty() ? first_moves(record) : ""; !moves.empty())
    game.name += ": " + moves;
  if (const Token* tag = record.find_tag("Result")) game.detail = excerpt(record.tag_value(*tag));
  std::vector<Symbol*> open{&game};
  std::size_t variations = 0;
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    if (token.kind == TokenKind::Result && open.size() == 1) game.detail = marker_of(token.get<Result>());
    if (token.kind == TokenKind::Close) open.pop_back();
    if (token.kind != TokenKind::Open) continue;
    const bool listed = open.size() <= kDeepestNesting && open.back() != nullptr && ++variations <= kMostVariations;
    open.push_back(listed ? &open.back()->children.emplace_back(variation_symbol(record, index)) : nullptr);
  }
  if (!game.detail.empty() && game.detail != "*") game.name += ", " + game.detail;
  game.detail = record.dialect->info().name;
  return game;
}

std::vector<Fold> folds(const Record& record) {
  std::vector<Fold> found;
  if (record.is_game()) found.push_back({span_of_game(record), false});
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    if (token.kind == TokenKind::Open) found.push_back({span_of_variation(record, index), false});
    const bool is_comment = token.kind == TokenKind::Comment;
    if ((is_comment && record.text_of(token).find_first_of("\r\n") != std::string_view::npos) ||
        token.has(Token::Picture))
      found.push_back({token.span, is_comment});
  }
  return found;
}

std::vector<Span> selections(const Record& record, Offset offset) {
  std::vector<Span> spans;
  const auto widen = [&](Span span) {
    const bool holds_last =
        spans.empty() || (span != spans.back() && span.begin <= spans.back().begin && spans.back().end <= span.end);
    if (span.touches(offset) && holds_last) spans.push_back(span);
  };
  const TokenIndex index = token_from(record, offset);
  if (index == kNoToken) return spans;
  const Token& token = record.tokens[index];
  if (token.kind == TokenKind::Tag) widen(token.get<TagParts>().value);
  widen(token.span);
  if (token.is_move()) {
    const TokenIndex number = record.number_of(index);
    widen({record.tokens[number == kNoToken ? index : number].span.begin,
           record.tokens[last_attachment(record, index)].span.end});
  }
  TokenIndex open = token.kind == TokenKind::Close ? token.get<Bracket>().partner : enclosing_variation(record, index);
  for (; open != kNoToken && spans.size() < kDeepestNesting; open = record.tokens[open].get<Bracket>().outer)
    widen(span_of_variation(record, open));
  widen(span_of_game(record));
  return spans;
}

}  // namespace arbiter
