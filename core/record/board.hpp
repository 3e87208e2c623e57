#pragma once

#include <memory>

#include "core/games/solver.hpp"
#include "core/record/token.hpp"

namespace arbiter {

class Board;

/// Exact values, for a game that is small enough. One thread at a time.
class Solver {
 public:
  virtual ~Solver() = default;
  /// Nothing where the budget ran out.
  virtual std::optional<Value> value(const Board& board, const Budget& budget) = 0;
  virtual std::vector<MoveCode> winning_line(const Board& board, const Budget& budget) = 0;
  [[nodiscard]] virtual std::uint64_t positions_searched() const = 0;
};

/// A position of any game, with the move that led to it. Features see games through this; the replay does not, so
/// its virtual calls are off the hot path.
class Board {
 public:
  virtual ~Board() = default;
  [[nodiscard]] virtual std::unique_ptr<Board> clone() const = 0;
  [[nodiscard]] virtual const GameInfo& game() const = 0;

  virtual void play(MoveCode move) = 0;
  /// Undoes the last move. Only one is remembered.
  virtual void take_back() = 0;

  [[nodiscard]] virtual Side side() const = 0;
  [[nodiscard]] virtual std::uint32_t ply() const = 0;
  [[nodiscard]] virtual std::uint64_t key() const = 0;
  [[nodiscard]] virtual std::vector<MoveCode> legal_moves() const = 0;
  [[nodiscard]] virtual std::optional<Ending> ending() const = 0;
  /// Roughly what the side to move could win at once. Real players seldom leave much. Zero where a game does not say.
  [[nodiscard]] virtual int at_stake() const = 0;
  [[nodiscard]] virtual std::string position_string() const = 0;
  /// The tags of a game that starts here.
  [[nodiscard]] virtual Setup setup() const = 0;

  // About a legal move from here.
  [[nodiscard]] virtual std::string describe(MoveCode move) const = 0;
  [[nodiscard]] virtual Gesture gesture(MoveCode move) const = 0;
  [[nodiscard]] virtual std::optional<Inlay> inlay(MoveCode move) const = 0;

  /// What a UCI engine calls the move; empty in a game that has no such engines.
  [[nodiscard]] virtual std::string uci_name(MoveCode move) const = 0;

  [[nodiscard]] virtual std::string grid() const = 0;
  [[nodiscard]] virtual std::string text_board(bool flipped) const = 0;
  [[nodiscard]] virtual std::string picture(const PictureOptions& options) const = 0;

  /// The number of move sequences of this length.
  [[nodiscard]] virtual std::uint64_t count_leaves(int depth) const = 0;
  /// Null for a game that has none.
  [[nodiscard]] virtual std::unique_ptr<Solver> make_solver() const = 0;

  [[nodiscard]] std::unique_ptr<Board> after(MoveCode move) const {
    std::unique_ptr<Board> next = clone();
    next->play(move);
    return next;
  }
  [[nodiscard]] std::string_view player() const { return game().sides[index_of(side())]; }
};

}  // namespace arbiter
