#pragma once

// The solver's board. With its cells renumbered, each wrapped knight graph is a grid in which a move changes one
// coordinate to any other value: 3x3, 2x2x2x2 and 5x5. A whole position then fits in one word, and one rotation of
// that word moves every piece at once.

#include <bit>
#include <type_traits>

#include "core/games/aether/position.hpp"

namespace arbiter::aether {

__extension__ using Word128 = unsigned __int128;
/// A set of the grid's points, one bit each.
using Points = std::uint32_t;

template <int Size>
struct Grid {
  static constexpr int kPoints = Size * Size;
  static constexpr int kAxes = Size == 4 ? 4 : 2;
  static constexpr int kAxisLength = Size == 4 ? 2 : Size;
  /// A direction is an axis and a distance along it.
  static constexpr int kDirections = kAxes * (kAxisLength - 1);
  static constexpr Points kAllPoints = (Points{1} << kPoints) - 1;

  static constexpr int stride(int axis) { return Size == 4 ? 1 << axis : axis == 0 ? 1 : Size; }
  static constexpr int coordinate(int point, int axis) { return point / stride(axis) % kAxisLength; }
  static constexpr int axis_of(int direction) { return direction % kAxes; }
  static constexpr int distance_of(int direction) { return direction / kAxes + 1; }

  /// Every knight's move keeps one of the two sums. On 4x4 it changes the other by one, which is a bit of a Gray code.
  static constexpr int point_of(int cell) {
    const int file = cell % Size;
    const int rank = cell / Size;
    const int first = (file + 2 * rank) % Size;
    const int second = ((Size == 3 ? 1 : 2) * file + rank) % Size;
    return Size == 4 ? (first ^ first >> 1) * Size + (second ^ second >> 1) : first * Size + second;
  }

  /// By point and direction.
  static constexpr auto kNeighbours = [] {
    std::array<std::array<std::uint8_t, kDirections>, kPoints> table{};
    for (int point = 0; point < kPoints; ++point) {
      for (int direction = 0; direction < kDirections; ++direction) {
        const int axis = axis_of(direction);
        const int here = coordinate(point, axis);
        const int there = (here + distance_of(direction)) % kAxisLength;
        table[point][direction] = static_cast<std::uint8_t>(point + (there - here) * stride(axis));
      }
    }
    return table;
  }();
};

/// The pieces of a position: for each type, a plane of the points that hold it.
template <int Size>
struct PackedBoard {
  using Shape = Grid<Size>;
  using Word = std::conditional_t<Size <= 4, std::uint64_t, Word128>;
  /// By direction: the points that the neighbour in that direction moves onto.
  using MoveSet = std::array<Points, Shape::kDirections>;

  Word bits = 0;

  static PackedBoard of(const Position& position) {
    PackedBoard board;
    for (int cell = 0; cell < Shape::kPoints; ++cell) {
      for (int type = 0; type < Size; ++type) {
        board.bits |= static_cast<Word>(position.cells[cell] >> type & 1)
                      << (type * Shape::kPoints + Shape::point_of(cell));
      }
    }
    return board;
  }

  [[nodiscard]] Points plane(int type) const {
    return static_cast<Points>(bits >> (type * Shape::kPoints)) & Shape::kAllPoints;
  }

  [[nodiscard]] Points occupied() const {
    Points points = 0;
#pragma GCC unroll 5
    for (int type = 0; type < Size; ++type) points |= plane(type);
    return points;
  }

  [[nodiscard]] PackedBoard after(int from, int to) const {
    const Word piece = bits >> from & kFirstPoint;
    return {(bits ^ piece << from) | piece << to};
  }

  /// Some merge makes the full mask.
  [[nodiscard]] bool wins_at_once() const {
    Points complete = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < Shape::kDirections; ++direction)
      complete |= full_points(bits | pulled(direction));
    return complete != 0;
  }

  /// The moves that do not let the opponent win at once, on a board where nobody does yet. Only the piece that has
  /// just landed can be new to such a win.
  [[nodiscard]] MoveSet safe_moves() const {
    std::array<Word, Shape::kDirections> arrivals;
    MoveSet safe;
#pragma GCC unroll 8
    for (int direction = 0; direction < Shape::kDirections; ++direction) {
      arrivals[direction] = pulled(direction);
      safe[direction] = PackedBoard{arrivals[direction]}.occupied();
    }
#pragma GCC unroll 8
    for (int first = 1; first < Shape::kDirections; ++first) {
#pragma GCC unroll 8
      for (int second = 0; second < first; ++second) {
        const Points fatal = full_points(bits | arrivals[first] | arrivals[second]);
        safe[first] &= ~fatal;
        safe[second] &= ~fatal;
      }
    }
    return safe;
  }

 private:
  /// Point 0 of every plane.
  static constexpr Word kFirstPoint = [] {
    Word word = 0;
    for (int type = 0; type < Size; ++type) word |= Word{1} << (type * Shape::kPoints);
    return word;
  }();

  /// By direction: the points whose neighbour has a higher number, in every plane.
  static constexpr auto kAhead = [] {
    std::array<Word, Shape::kDirections> words{};
    for (int direction = 0; direction < Shape::kDirections; ++direction) {
      for (int point = 0; point < Shape::kPoints; ++point) {
        if (Shape::kNeighbours[point][direction] > point) words[direction] |= kFirstPoint << point;
      }
    }
    return words;
  }();

  /// The board with each point holding the piece of its neighbour.
  [[nodiscard]] Word pulled(int direction) const {
    const int stride = Shape::stride(Shape::axis_of(direction));
    const int ahead = Shape::distance_of(direction) * stride;
    const int behind = Shape::kAxisLength * stride - ahead;
    const Word wrapping = kFirstPoint * Shape::kAllPoints & ~kAhead[direction];
    return (bits >> ahead & kAhead[direction]) | (bits << behind & wrapping);
  }

  static Points full_points(Word word) {
    Points points = Shape::kAllPoints;
#pragma GCC unroll 5
    for (int type = 0; type < Size; ++type) points &= static_cast<Points>(word >> (type * Shape::kPoints));
    return points;
  }
};

/// The board under a symmetry of the grid and a renaming of the types, chosen so that equivalent boards nearly always
/// come out the same. The result is always equivalent to the board, so a rare miss costs time and never a wrong value.
template <int Size>
PackedBoard<Size> normal_form(PackedBoard<Size> board);

}  // namespace arbiter::aether
