#include "core/games/aether/position.hpp"

namespace arbiter::aether {
namespace {

constexpr bool is_knight_step(int size, int files, int ranks) {
  const auto spans = [size](int distance, int steps) {
    return (distance - steps) % size == 0 || (distance + steps) % size == 0;
  };
  return (spans(files, 1) && spans(ranks, 2)) || (spans(files, 2) && spans(ranks, 1));
}

constexpr auto kStarts = [] {
  std::array<Position, kLargestSize + 1> starts{};
  for (int size = kSmallestSize; size <= kLargestSize; ++size) {
    starts[size].size = static_cast<std::uint8_t>(size);
    for (int cell = 0; cell < size * size; ++cell)
      starts[size].cells[cell] = static_cast<Mask>(1U << ((cell % size + cell / size) % size));
  }
  return starts;
}();

}  // namespace

constexpr KnightTable kKnightTargets = [] {
  KnightTable table{};
  for (int size = kSmallestSize; size <= kLargestSize; ++size) {
    for (int from = 0; from < size * size; ++from) {
      KnightTargets& targets = table[size][from];
      for (int file = 0; file < size; ++file) {
        for (int rank = 0; rank < size; ++rank) {
          if (is_knight_step(size, file - from % size, rank - from / size)) {
            targets.set |= 1U << (rank * size + file);
            targets.cells[targets.count++] = static_cast<Cell>(rank * size + file);
          }
        }
      }
    }
  }
  return table;
}();

std::string digits_of(Mask mask) {
  std::string digits;
  for (int type = 0; type < 8; ++type) {
    if ((mask >> type & 1) != 0) digits += static_cast<char>('0' + type);
  }
  return digits;
}

Position Position::initial(int size) { return kStarts[size]; }

std::uint64_t Position::key() const {
  std::uint64_t key = index_of(side) | std::uint64_t{size} << 8U;
  for (const Mask mask : cells) key = mix_key(key, mask);
  return key;
}

}  // namespace arbiter::aether
