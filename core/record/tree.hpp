#pragma once

// A typed view of one game's tree of moves. The tokens stay one flat list, and these are cheap handles on it.

#include "core/record/record.hpp"

namespace arbiter {

class Line;

/// A move, played or not, or the start of the game.
class Node {
 public:
  explicit Node(const Record& record, TokenIndex move = kNoToken) : record_(&record), index_(move) {}
  /// The move under the offset, or else the last one before it in its line of play.
  static Node at(const Record& record, Offset offset);
  /// The move that a token follows in its line of play.
  static Node before(const Record& record, TokenIndex token) { return Node(record, record.tokens[token].previous); }
  static Node end_of_game(const Record& record) { return Node(record, record.last_main_move); }

  [[nodiscard]] const Record& record() const { return *record_; }
  [[nodiscard]] TokenIndex index() const { return index_; }
  [[nodiscard]] bool is_start() const { return index_ == kNoToken; }
  /// Play can go on from here.
  [[nodiscard]] bool is_live() const { return record_->start && (is_start() || token().status == MoveStatus::Played); }
  /// The position after the last playable move up to here; null where the game has no position.
  [[nodiscard]] std::unique_ptr<Board> board() const;
  /// The played moves that lead here, first to last.
  [[nodiscard]] std::vector<Node> path() const;
  [[nodiscard]] std::vector<MoveCode> moves() const;
  [[nodiscard]] Line line() const;
  [[nodiscard]] std::optional<Node> next() const;
  /// The moves that may follow: the next one in the line, and the first of each variation on that.
  [[nodiscard]] std::vector<Node> continuations() const;
  /// The last of the marks, comments and outcomes that follow, or the move itself.
  [[nodiscard]] TokenIndex last_attachment() const;
  [[nodiscard]] std::span<const Token> attachments() const {
    return std::span(record_->tokens).subspan(TokenIndex{index_ + 1}, last_attachment() - index_);
  }
  /// The same, past the closed variations on the move.
  [[nodiscard]] TokenIndex end_of_variations() const;
  /// The last token before the next move, number or result of the line: attachments, claims and closed variations.
  [[nodiscard]] TokenIndex last_of_turn() const;

  // For a move.
  [[nodiscard]] const Token& token() const { return record_->tokens[index_]; }
  [[nodiscard]] Span span() const { return record_->written_span(index_); }
  [[nodiscard]] std::string_view text() const { return span().in(record_->text); }
  [[nodiscard]] Node previous() const { return before(*record_, index_); }
  /// Null where it has none.
  [[nodiscard]] const Token* number() const {
    return first_token() == index_ ? nullptr : &record_->tokens[first_token()];
  }
  /// Its number, or the move itself.
  [[nodiscard]] TokenIndex first_token() const { return std::min(record_->number_of(index_), index_); }
  [[nodiscard]] Offset begin() const { return record_->tokens[first_token()].span.begin; }
  [[nodiscard]] Offset end() const { return record_->tokens[last_attachment()].span.end; }

  bool operator==(const Node&) const = default;

 private:
  const Record* record_;
  TokenIndex index_;
};

/// The main line, or one variation.
class Line {
 public:
  explicit Line(const Record& record, TokenIndex open = kNoToken) : record_(&record), open_(open) {}
  /// The innermost line that a token stands in. A closing parenthesis stands outside its variation.
  static Line around(const Record& record, TokenIndex token);

  [[nodiscard]] bool is_main() const { return open_ == kNoToken; }
  [[nodiscard]] std::optional<Node> first() const;

  // For a variation.
  [[nodiscard]] TokenIndex open() const { return open_; }
  /// `kNoToken` for one that is never closed.
  [[nodiscard]] TokenIndex close() const { return record_->tokens[open_].get<Bracket>().partner; }
  [[nodiscard]] bool is_closed() const { return close() != kNoToken; }
  [[nodiscard]] Line outer() const { return Line(*record_, record_->tokens[open_].get<Bracket>().outer); }
  /// Where it branches off.
  [[nodiscard]] Node origin() const { return Node::before(*record_, open_); }
  /// The move that a closed one is an alternative to.
  [[nodiscard]] Node replaced() const { return Node::before(*record_, close()); }
  [[nodiscard]] Span span() const {
    return {record_->tokens[open_].span.begin,
            (is_closed() ? record_->tokens[close()] : record_->tokens.back()).span.end};
  }

 private:
  const Record* record_;
  TokenIndex open_;
};

/// The last token that starts at or before the offset.
TokenIndex token_from(const Record& record, Offset offset);
/// The offset lies after the game's result, and touches no token.
bool is_after_result(const Record& record, Offset offset);
/// Text that is moved or added cannot land in a comment or in another variation.
bool has_balanced_brackets(const Record& record);

}  // namespace arbiter
