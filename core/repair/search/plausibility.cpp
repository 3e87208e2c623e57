#include "core/repair/search/plausibility.hpp"

#include <algorithm>
#include <cmath>

#include "core/repair/search/work.hpp"

namespace arbiter {
namespace {

constexpr float kCostPerNat = 100;
/// The traits see no tactics, so any move, however bad it looks, may be a sacrifice or a blunder.
constexpr Cost kMostSurprise = 900;

}  // namespace

Cost Plausibility::surprise(const Board& board, MoveCode move, std::uint64_t& work) {
  if (!scratch_) scratch_ = board.clone();
  scratch_->assign(board);
  scratch_->take_back();
  const auto [known, is_new] = known_.try_emplace(mix_key(board.key(), scratch_->key() << 1U));
  std::vector<std::pair<MoveCode, Cost>>& moves = known->second;
  work += 2 * work::kLookUp;
  if (is_new) {
    const std::span<const std::int16_t> weights = board.search().trait_weights();
    const std::vector<MoveTraits> all = board.search().traits();
    moves.reserve(all.size());
    float odds = 0;
    for (const MoveTraits& traits : all) {
      Cost appeal = 0;
      for (const std::uint16_t trait : traits.all()) appeal += weights[trait];
      odds += std::exp(static_cast<float>(appeal) / kCostPerNat);
      moves.emplace_back(traits.move, appeal);
    }
    const auto total = static_cast<Cost>(std::lround(std::log(odds) * kCostPerNat));
    for (auto& each : moves) each.second = std::min(total - each.second, kMostSurprise);
    work += work::kListMoves + work::kWeigh * moves.size();
  }
  const auto found = std::ranges::find(moves, move, &std::pair<MoveCode, Cost>::first);
  return found == moves.end() ? kMostSurprise : found->second;
}

}  // namespace arbiter
