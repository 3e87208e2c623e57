#include "core/features/cursor.hpp"

#include <algorithm>

namespace arbiter {

TokenIndex token_from(const Record& record, Offset offset) {
  const auto after =
      std::ranges::upper_bound(record.tokens, offset, {}, [](const Token& token) { return token.span.begin; });
  return static_cast<TokenIndex>(after - record.tokens.begin()) - 1;
}

TokenIndex token_at(const Record& record, Offset offset) {
  const TokenIndex index = token_from(record, offset);
  return index != kNoToken && record.tokens[index].span.touches(offset) ? index : kNoToken;
}

TokenIndex move_at(const Record& record, Offset offset) {
  TokenIndex index = token_from(record, offset);
  if (index != kNoToken && !record.tokens[index].is_move() && record.tokens[index].span.begin == offset) --index;
  if (index == kNoToken) return kNoToken;
  if (!record.tokens[index].is_move()) return record.tokens[index].previous;
  return index + 1 < record.tokens.size() && record.tokens[index + 1].has(Token::SecondHalf) ? index + 1 : index;
}

bool is_after_result(const Record& record, Offset offset) {
  const TokenIndex index = token_from(record, offset);
  for (TokenIndex at = index;
       at != kNoToken && !record.tokens[at].is_move() && record.tokens[at].kind != TokenKind::Close; --at) {
    if (record.tokens[at].kind == TokenKind::Result)
      return record.tokens[index].span.end < offset && enclosing_variation(record, at) == kNoToken;
  }
  return false;
}

TokenIndex enclosing_variation(const Record& record, TokenIndex index) {
  for (; index != kNoToken; --index) {
    const Token& token = record.tokens[index];
    if (token.kind == TokenKind::Open) return index;
    if (token.kind == TokenKind::Close) return token.get<Bracket>().outer;
  }
  return kNoToken;
}

TokenIndex last_attachment(const Record& record, TokenIndex move) {
  for (; move + 1 < record.tokens.size(); ++move) {
    const Token& next = record.tokens[move + 1];
    if (next.kind != TokenKind::Mark && next.kind != TokenKind::Comment && next.kind != TokenKind::Outcome &&
        !next.has(Token::SecondHalf))
      break;
  }
  return move;
}

TokenIndex last_of_turn(const Record& record, TokenIndex move) {
  for (TokenIndex next = move + 1; next < record.tokens.size(); next = move + 1) {
    const Token& token = record.tokens[next];
    if (token.kind == TokenKind::Open) next = token.get<Bracket>().partner;
    if (next == kNoToken || (token.is_move() && !token.has(Token::SecondHalf)) || token.has(Token::Unclosed) ||
        token.kind == TokenKind::Number || token.kind == TokenKind::Result || token.kind == TokenKind::Close) {
      break;
    }
    move = next;
  }
  return move;
}

std::vector<TokenIndex> continuations(const Record& record, TokenIndex move) {
  std::vector<TokenIndex> moves;
  for (TokenIndex index = move + 1; index < record.tokens.size(); ++index) {
    if (record.tokens[index].is_move() && record.tokens[index].previous == move) moves.push_back(index);
  }
  return moves;
}

}  // namespace arbiter
