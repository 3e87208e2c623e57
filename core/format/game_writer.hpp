#pragma once

#include "core/format/house_style.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

/// The one walk through a game that is written out. It follows the board and the depth, knows when a move takes its
/// number, and gives each token to a subclass as an event. Text, strict PGN and HTML are such subclasses.
class GameWriter {
 public:
  virtual ~GameWriter() = default;

 protected:
  /// The record has been replayed.
  GameWriter(const Record& record, const HouseStyle& style) : record_(record), style_(style) {}

  void write_tokens();
  /// No event is given for the tokens before this one. The brackets among them must be paired.
  void skip_to(TokenIndex index) { next_ = index; }

  /// Comes first, and returns true for a token that needs no event.
  virtual bool intercept(const Token& /*token*/) { return false; }
  virtual void on_tag(const Token& /*tag*/) {}
  /// A move that was played, or one that was not.
  virtual void on_move(const Token& move) = 0;
  virtual void on_mark(const Token& mark) = 0;
  virtual void on_comment(const Token& comment) = 0;
  /// The depth counts the variation in both.
  virtual void on_variation(const Token& open) = 0;
  virtual void on_variation_end(const Token& close) = 0;
  virtual void on_result(const Token& result) = 0;
  /// Written numbers and outcomes, claims, and words that belong to no move.
  virtual void on_other(const Token& token) = 0;

  [[nodiscard]] TokenIndex index_of(const Token& token) const { return &token - record_.tokens.data(); }
  /// The position before the token. Null in a line that has stopped, and in a game with no position.
  [[nodiscard]] const Board* board() const { return board_; }
  [[nodiscard]] std::size_t depth() const { return depth_; }
  /// Something now stands between two moves, so the second takes a number.
  void interrupt() { is_interrupted_ = true; }
  /// For the played move of this event.
  [[nodiscard]] bool number_is_due() const { return style_.number_is_due(*board_, is_interrupted_, ply_before_); }

  const Record& record_;
  HouseStyle style_;

 private:
  void dispatch(const Token& token);

  const Board* board_ = nullptr;
  TokenIndex next_ = 0;
  std::size_t depth_ = 0;
  std::uint32_t ply_before_ = 0;
  bool is_interrupted_ = true;
};

}  // namespace arbiter
