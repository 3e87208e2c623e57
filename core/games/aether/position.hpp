#pragma once

#include <algorithm>
#include "core/games/game.hpp"

namespace arbiter::aether {

constexpr int kSmallestSize = 3;
constexpr int kLargestSize = 5;
/// This many moves in a row without a merge draw.
constexpr int kQuietLimit = 50;

constexpr Phrase player_name(Side side) { return side == Side::First ? phrase("Player 1") : phrase("Player 2"); }

/// A set of types, one bit each. Zero is an empty cell.
using Mask = std::uint8_t;
/// `rank * size + file`, both from 0.
using Cell = std::uint8_t;

/// "013".
std::string digits_of(Mask mask);
/// "[013]".
inline std::string name_of_mask(Mask mask) { return "[" + digits_of(mask) + "]"; }
inline std::string name_of_cell(int file, int rank) {
  return {static_cast<char>('a' + file), static_cast<char>('1' + rank)};
}

struct KnightTargets {
  std::array<Cell, 8> cells;
  std::uint32_t count;
  /// The same cells, one bit each.
  std::uint32_t set;
};
using KnightTable = std::array<std::array<KnightTargets, std::size_t{kLargestSize} * kLargestSize>, kLargestSize + 1>;
/// By the board's size and the cell.
extern const KnightTable kKnightTargets;

/// The cells that a knight's move reaches on a board that wraps, in the order of their names.
inline std::span<const Cell> knight_targets(int size, Cell from) {
  return {kKnightTargets[size][from].cells.data(), kKnightTargets[size][from].count};
}

inline bool is_knight_move(int size, Cell from, Cell to) { return (kKnightTargets[size][from].set >> to & 1U) != 0; }

struct alignas(4) Move {
  Cell from;
  Cell to;
  /// The two pieces; `onto` is 0 for a plain move.
  Mask mover;
  Mask onto;

  [[nodiscard]] bool is_merge() const { return onto != 0; }
  [[nodiscard]] Mask result() const { return mover | onto; }
};

struct Position {
  std::array<Mask, std::size_t{kLargestSize} * kLargestSize> cells{};
  std::uint8_t size = 4;
  Side side = Side::First;
  std::uint8_t quiet_moves = 0;
  /// The full mask is on the board.
  bool won = false;
  /// For numbering only. The position string does not hold it.
  std::uint32_t moves_made = 0;

  static Position initial(int size);

  [[nodiscard]] Cell cell_count() const { return static_cast<Cell>(size * size); }
  [[nodiscard]] Mask full_mask() const { return static_cast<Mask>((1U << size) - 1); }
  [[nodiscard]] Cell cell_at(int file, int rank) const { return static_cast<Cell>(rank * size + file); }
  [[nodiscard]] std::string name_of(Cell cell) const { return name_of_cell(cell % size, cell / size); }
  [[nodiscard]] std::uint32_t ply() const { return moves_made; }
  [[nodiscard]] std::uint64_t key() const;
  [[nodiscard]] bool has_board_of(const Position& other) const { return cells == other.cells && size == other.size; }
  [[nodiscard]] bool is_same_as(const Position& other) const { return has_board_of(other) && side == other.side; }
  /// False only where no play leads from here to `goal`. A merge empties a cell for good.
  [[nodiscard]] bool may_reach(const Position& goal) const {
    return std::ranges::count(cells, 0) <= std::ranges::count(goal.cells, 0);
  }
  [[nodiscard]] bool is_over() const { return won || quiet_moves >= kQuietLimit; }

  [[nodiscard]] Move move_between(Cell from, Cell to) const { return {from, to, cells[from], cells[to]}; }
  void play(Move move) {
    cells[move.from] = 0;
    cells[move.to] = move.result();
    won = move.result() == full_mask();
    quiet_moves = move.is_merge() ? 0 : quiet_moves + 1;
    side = opponent(side);
    ++moves_made;
  }
  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }
};

using Moves = MoveList<Move, std::size_t{8} * kLargestSize * kLargestSize>;
using Played = Step<Position, Move>;

}  // namespace arbiter::aether
