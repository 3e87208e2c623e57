#include "core/collection/player_index.hpp"

namespace arbiter {

void PlayerIndex::add(std::uint32_t game, Players players) {
  ++size_;
  for (const std::size_t side : {0, 1}) {
    if (players[side]->bytes.empty()) sides_[side].unknown.push_back(game);
    for (const unsigned char byte : players[side]->bytes) sides_[side].by_byte[byte].push_back(game);
  }
}

std::vector<const PlayerIndex::Games*> PlayerIndex::lists_for(Players players) const {
  const auto count_for = [&](std::size_t side) {
    std::size_t count = players[side]->bytes.empty() ? SIZE_MAX : sides_[side].unknown.size();
    for (const unsigned char byte : players[side]->bytes) count += sides_[side].by_byte[byte].size();
    return count;
  };
  const std::size_t rarer = count_for(1) < count_for(0) ? 1 : 0;
  std::vector<const Games*> lists;
  if (players[rarer]->bytes.empty()) return lists;
  lists.reserve(players[rarer]->bytes.size() + 1);
  for (const unsigned char byte : players[rarer]->bytes) lists.push_back(&sides_[rarer].by_byte[byte]);
  lists.push_back(&sides_[rarer].unknown);
  return lists;
}

}  // namespace arbiter
