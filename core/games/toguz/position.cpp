#include "core/games/toguz/position.hpp"

#include <numeric>

namespace arbiter::toguz {

std::uint64_t Position::key() const {
  std::uint64_t key = index_of(side) | std::uint64_t{form.pits} << 8U | std::uint64_t{extra_move_rule} << 16U;
  for (const std::uint8_t byte : {kazan[0], kazan[1], tuzdyk[0], tuzdyk[1]}) key = mix_key(key, byte);
  for (const std::uint8_t count : stones) key = mix_key(key, count);
  return key;
}

int Position::stones_of(Side owner) const {
  const auto first = stones.begin() + form.pit(owner, 1);
  return std::accumulate(first, first + form.pits, 0);
}

}  // namespace arbiter::toguz
