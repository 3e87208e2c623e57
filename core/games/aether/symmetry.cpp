// A symmetry reorders the grid's axes and the slices along each. Trying them all is too slow (5x5 has 28,800), so the
// points get colours that no symmetry changes, and slices and axes are sorted by the colours in them.

#include "core/games/aether/packed_board.hpp"

#include <algorithm>

namespace arbiter::aether {
namespace {

using Colour = std::uint32_t;

constexpr Colour scrambled(Colour colour) {
  colour = (colour ^ colour >> 15U) * 0x2C1B3C6DU;
  return colour ^ colour >> 13U;
}

/// By two masks: a colour for a piece and its neighbour that does not depend on the names of the types.
constexpr auto kPairColours = [] {
  std::array<std::array<Colour, 1U << kLargestSize>, 1U << kLargestSize> table{};
  for (unsigned own = 0; own < table.size(); ++own) {
    for (unsigned other = 0; other < table.size(); ++other) {
      const int counts = std::popcount(own) * 64 + std::popcount(other) * 8 + std::popcount(own & other);
      table[own][other] = scrambled(scrambled(static_cast<Colour>(counts) + 1));
    }
  }
  return table;
}();

template <int Size>
class Colouring {
 public:
  using Shape = Grid<Size>;

  explicit Colouring(PackedBoard<Size> board) {
    for (int type = 0; type < Size; ++type) {
      planes_[type] = board.plane(type);
      for (Points rest = planes_[type]; rest != 0; rest &= rest - 1) masks_[std::countr_zero(rest)] |= 1U << type;
    }
    for (int point = 0; point < Shape::kPoints; ++point) {
#pragma GCC unroll 8
      for (const int neighbour : Shape::kNeighbours[point])
        colours_[point] += kPairColours[masks_[point]][masks_[neighbour]];
    }
    refine();
    if (tied_slice() >= 0) refine();
    // Slices that still tie are nearly always swapped by a symmetry of the board itself, so either may go first.
    for (int round = 0; round < kSlices; ++round) {
      const int tied = tied_slice();
      if (tied < 0) break;
      single_out(tied);
      refine();
    }
  }

  [[nodiscard]] PackedBoard<Size> sorted_board() const {
    const std::array<int, kSlices> offsets = slice_offsets();
    std::array<Points, Size> planes{};
#pragma GCC unroll 25
    for (int point = 0; point < Shape::kPoints; ++point) {
      int image = 0;
#pragma GCC unroll 4
      for (int axis = 0; axis < Shape::kAxes; ++axis) image += offsets[slice_of(point, axis)];
#pragma GCC unroll 5
      for (int type = 0; type < Size; ++type) planes[type] |= (planes_[type] >> point & 1U) << image;
    }
    std::sort(planes.begin(), planes.end());
    PackedBoard<Size> board;
    for (const Points plane : planes) board.bits = board.bits << Shape::kPoints | plane;
    return board;
  }

 private:
  /// A slice is the points that share one coordinate.
  static constexpr int kSlices = Shape::kAxes * Shape::kAxisLength;
  static constexpr int slice_of(int point, int axis) {
    return axis * Shape::kAxisLength + Shape::coordinate(point, axis);
  }

  /// Mixes into each colour those of the neighbours and of the pieces that share a type.
  void refine() {
    std::array<Colour, 1U << Size> by_mask{};
    for (int type = 0; type < Size; ++type) {
      Colour sum = 0;
      for (Points rest = planes_[type]; rest != 0; rest &= rest - 1) sum += colours_[std::countr_zero(rest)];
      for (int lower = 0; lower < 1 << type; ++lower) by_mask[lower | 1 << type] = by_mask[lower] + scrambled(sum);
    }
    const std::array<Colour, Shape::kPoints> before = colours_;
    slices_ = {};
#pragma GCC unroll 25
    for (int point = 0; point < Shape::kPoints; ++point) {
      Colour sum = before[point] * 9 + by_mask[masks_[point]];
#pragma GCC unroll 8
      for (const int neighbour : Shape::kNeighbours[point]) sum += before[neighbour];
      colours_[point] = scrambled(sum);
#pragma GCC unroll 4
      for (int axis = 0; axis < Shape::kAxes; ++axis) slices_[slice_of(point, axis)] += colours_[point];
    }
  }

  /// Of the slices that share their colour with another, the one with the least; -1 if there is none.
  [[nodiscard]] int tied_slice() const {
    int tied = -1;
    for (int slice = 0; slice < kSlices; ++slice) {
      for (int other = 0; other < slice; ++other) {
        if (slices_[slice] == slices_[other] && (tied < 0 || slices_[slice] < slices_[tied])) tied = slice;
      }
    }
    return tied;
  }

  void single_out(int slice) {
    for (int point = 0; point < Shape::kPoints; ++point) {
      if (slice_of(point, slice / Shape::kAxisLength) == slice) colours_[point] = scrambled(colours_[point] + 1);
    }
  }

  /// How many of `count` colours sort before the one at `index`. Ties go by index, so ranks are a permutation.
  static int rank_of(const Colour* colours, int count, int index) {
    int rank = 0;
    for (int other = 0; other < count; ++other) {
      rank += static_cast<int>(other < index ? colours[other] <= colours[index] : colours[other] < colours[index]);
    }
    return rank;
  }

  /// What each slice adds to the new numbers of its points.
  [[nodiscard]] std::array<int, kSlices> slice_offsets() const {
    std::array<Colour, Shape::kAxes> axes{};
    for (int slice = 0; slice < kSlices; ++slice) {
      axes[slice / Shape::kAxisLength] = std::max(axes[slice / Shape::kAxisLength], slices_[slice]);
    }
    std::array<int, kSlices> offsets{};
    for (int axis = 0; axis < Shape::kAxes; ++axis) {
      const int stride = Shape::stride(rank_of(axes.data(), Shape::kAxes, axis));
      const int first = axis * Shape::kAxisLength;
      for (int place = 0; place < Shape::kAxisLength; ++place) {
        offsets[first + place] = stride * rank_of(&slices_[first], Shape::kAxisLength, place);
      }
    }
    return offsets;
  }

  std::array<Points, Size> planes_{};
  std::array<Mask, Shape::kPoints> masks_{};
  std::array<Colour, Shape::kPoints> colours_{};
  std::array<Colour, kSlices> slices_{};
};

}  // namespace

template <int Size>
PackedBoard<Size> normal_form(PackedBoard<Size> board) {
  return Colouring<Size>(board).sorted_board();
}

template PackedBoard<3> normal_form(PackedBoard<3>);
template PackedBoard<4> normal_form(PackedBoard<4>);
template PackedBoard<5> normal_form(PackedBoard<5>);

}  // namespace arbiter::aether
