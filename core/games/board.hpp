#pragma once

// A position of any game, with the move that led to it, through one interface for each job. Features see games through
// these. The replay does not, so their virtual calls are off the hot path.

#include "core/games/game.hpp"

namespace arbiter {

/// Showing a position, and the legal moves from it.
class BoardView {
 public:
  virtual ~BoardView() = default;
  [[nodiscard]] virtual Message describe(MoveCode move) const = 0;
  [[nodiscard]] virtual Gesture gesture(MoveCode move) const = 0;
  [[nodiscard]] virtual std::optional<Inlay> inlay(MoveCode move) const = 0;
  [[nodiscard]] virtual std::string grid() const = 0;
  [[nodiscard]] virtual std::string text_board(const PictureOptions& options) const = 0;
  [[nodiscard]] virtual std::string picture(const PictureOptions& options) const = 0;
};

/// Looking ahead, at the speed of the game's own types.
class BoardSearch {
 public:
  virtual ~BoardSearch() = default;
  /// Each legal move with its traits. It has none where a game does not say which moves people choose.
  [[nodiscard]] virtual std::vector<MoveTraits> traits() const = 0;
  /// By trait, what it adds to the logarithm of a move's odds, in hundredths.
  [[nodiscard]] virtual std::span<const std::int16_t> trait_weights() const = 0;
  /// Two legal moves differ only in which of two like pieces makes them.
  [[nodiscard]] virtual bool are_twins(MoveCode one, MoveCode other) const = 0;
  /// The number of move sequences of this length.
  [[nodiscard]] virtual std::uint64_t count_leaves(int depth) const = 0;
};

/// Playing.
class Board {
 public:
  virtual ~Board() = default;
  [[nodiscard]] virtual std::unique_ptr<Board> clone() const = 0;
  /// Becomes a copy of a board of the same game, with no allocation.
  virtual void assign(const Board& other) = 0;
  virtual void play(MoveCode move) = 0;
  /// Undoes the last move. Only one is remembered.
  virtual void take_back() = 0;
  [[nodiscard]] virtual Side side() const = 0;
  [[nodiscard]] virtual std::uint32_t ply() const = 0;
  [[nodiscard]] virtual std::uint64_t key() const = 0;
  /// The same game and position, whatever the move counters say. Equal keys only make that likely.
  [[nodiscard]] virtual bool is_same_as(const Board& other) const = 0;
  [[nodiscard]] virtual std::vector<MoveCode> legal_moves() const = 0;
  [[nodiscard]] virtual std::optional<Ending> ending() const = 0;
  /// The tags of a game that starts here.
  [[nodiscard]] virtual Setup setup() const = 0;
  [[nodiscard]] virtual const BoardView& view() const = 0;
  [[nodiscard]] virtual const BoardSearch& search() const = 0;

  [[nodiscard]] const GameInfo& game() const { return *game_; }
  [[nodiscard]] std::string position_string() const { return *setup().fields[Setup::Position]; }
  [[nodiscard]] Phrase player() const { return game().sides[index_of(side())]; }
  [[nodiscard]] std::unique_ptr<Board> after(MoveCode move) const { return after({&move, 1}); }
  [[nodiscard]] std::unique_ptr<Board> after(std::span<const MoveCode> moves) const {
    std::unique_ptr<Board> next = clone();
    for (const MoveCode move : moves) next->play(move);
    return next;
  }

 protected:
  explicit Board(const GameInfo& game) : game_(&game) {}

 private:
  const GameInfo* game_;
};

/// "Black to move", or how the game has ended.
Message state_of_play(const Board& board);

}  // namespace arbiter
