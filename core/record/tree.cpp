#include "core/record/tree.hpp"

namespace arbiter {
namespace {

std::optional<Node> move_if_any(const Record& record, TokenIndex move) {
  return move == kNoToken ? std::nullopt : std::optional(Node(record, move));
}

}  // namespace

Node Node::at(const Record& record, Offset offset) {
  TokenIndex index = token_from(record, offset);
  if (index != kNoToken && !record.tokens[index].is_move() && record.tokens[index].span.begin == offset) --index;
  if (index == kNoToken) return Node(record);
  if (!record.tokens[index].is_move()) return before(record, index);
  return Node(record,
              index + 1 < record.tokens.size() && record.tokens[index + 1].has(Token::SecondHalf) ? index + 1 : index);
}

std::vector<Node> Node::path() const {
  std::vector<Node> path;
  for (Node move = *this; !move.is_start(); move = move.previous()) {
    if (move.is_live()) path.push_back(move);
  }
  std::ranges::reverse(path);
  return path;
}

std::vector<MoveCode> Node::moves() const {
  std::vector<MoveCode> moves;
  for (const Node move : path()) moves.push_back(move.token().move);
  return moves;
}

std::unique_ptr<Board> Node::board() const { return record_->start ? record_->start->after(moves()) : nullptr; }

Line Node::line() const { return Line::around(*record_, index_); }

std::optional<Node> Node::next() const { return move_if_any(*record_, record_->next_move(index_)); }

std::vector<Node> Node::continuations() const {
  std::vector<Node> moves;
  for (TokenIndex index = index_ + 1; index < record_->tokens.size(); ++index) {
    if (record_->tokens[index].is_move() && record_->tokens[index].previous == index_)
      moves.emplace_back(*record_, index);
  }
  return moves;
}

TokenIndex Node::last_attachment() const {
  TokenIndex last = index_;
  for (; last + 1 < record_->tokens.size(); ++last) {
    const Token& next = record_->tokens[last + 1];
    if (next.kind != TokenKind::Mark && next.kind != TokenKind::Comment && next.kind != TokenKind::Outcome &&
        !next.has(Token::SecondHalf))
      break;
  }
  return last;
}

TokenIndex Node::end_of_variations() const {
  TokenIndex last = last_attachment();
  while (last + 1 < record_->tokens.size() && record_->tokens[last + 1].kind == TokenKind::Open &&
         Line(*record_, last + 1).is_closed())
    last = Node(*record_, Line(*record_, last + 1).close()).last_attachment();
  return last;
}

TokenIndex Node::last_of_turn() const {
  TokenIndex last = index_;
  for (TokenIndex next = last + 1; next < record_->tokens.size(); last = next++) {
    const Token& token = record_->tokens[next];
    if (token.kind == TokenKind::Open) next = Line(*record_, next).close();
    if (next == kNoToken || (token.is_move() && !token.has(Token::SecondHalf)) || token.has(Token::Unclosed) ||
        token.kind == TokenKind::Number || token.kind == TokenKind::Result || token.kind == TokenKind::Close)
      break;
  }
  return last;
}

Line Line::around(const Record& record, TokenIndex token) {
  for (; token != kNoToken; --token) {
    if (record.tokens[token].kind == TokenKind::Open) return Line(record, token);
    if (record.tokens[token].kind == TokenKind::Close) return Line(record, token).outer();
  }
  return Line(record);
}

std::optional<Node> Line::first() const {
  TokenIndex index = open_ + 1;
  if (index >= record_->tokens.size() || record_->tokens[index].kind == TokenKind::Close) return std::nullopt;
  return move_if_any(*record_, record_->tokens[index].is_move() ? index : record_->next_move(index));
}

TokenIndex token_from(const Record& record, Offset offset) {
  const auto after =
      std::ranges::upper_bound(record.tokens, offset, {}, [](const Token& token) { return token.span.begin; });
  return static_cast<TokenIndex>(after - record.tokens.begin()) - 1;
}

bool is_after_result(const Record& record, Offset offset) {
  const TokenIndex index = token_from(record, offset);
  for (TokenIndex at = index;
       at != kNoToken && !record.tokens[at].is_move() && record.tokens[at].kind != TokenKind::Close; --at) {
    if (record.tokens[at].kind == TokenKind::Result)
      return record.tokens[index].span.end < offset && Line::around(record, at).is_main();
  }
  return false;
}

bool has_balanced_brackets(const Record& record) {
  return std::ranges::none_of(record.tokens, [&](const Token& token) {
    const bool hides_bracket =
        token.kind == TokenKind::Unreadable && record.text_of(token).find_first_of("[(){") != std::string_view::npos;
    return hides_bracket || token.kind == TokenKind::Stray || token.has(Token::Unclosed) ||
           token.has(Token::InnerBrace) || (token.kind == TokenKind::Open && token.get<Bracket>().partner == kNoToken);
  });
}

}  // namespace arbiter
