#pragma once

#include <utility>

#include "core/games/aether/packed_board.hpp"
#include "core/games/evaluator.hpp"

namespace arbiter::aether {

/// What has been proved of a board: its value lies between two bounds.
struct Proof {
  Value at_least = Value::Loss;
  Value at_most = Value::Win;
  /// For a win or a loss, the moves that the proof needs to reach the full mask. A shorter one may exist.
  std::uint8_t length = 0;
};

/// Proofs by board. Keys are whole boards, so there are no false hits. The table starts empty and doubles up to a
/// limit; from there on, boards with few pieces give way, since they are the cheapest to prove again.
template <int Size>
class ProofTable {
 public:
  using Board = PackedBoard<Size>;

  [[nodiscard]] Proof find(Board board) const {
    if (keys_.empty()) return {};
    const std::size_t slot = slot_for(board);
    return keys_[slot].bits == board.bits ? proofs_[slot] : Proof{};
  }

  void store(Board board, Proof proof, std::size_t most_bytes) {
    // While it grows, the old table is there too.
    const bool has_room = keys_.size() < kMostSlots && 3 * keys_.size() * (sizeof(Board) + sizeof(Proof)) <= most_bytes;
    if (2 * used_ >= keys_.size() && has_room) grow();
    put(board, proof);
  }

 private:
  static constexpr std::size_t kFewestSlots = 1U << 10U;
  /// 44 MiB on 4x4 and 76 MiB on 5x5.
  static constexpr std::size_t kMostSlots = 1U << 22U;
  static constexpr std::size_t kProbes = 16;

  /// The slot that holds the board, else a free one, else the one to give up.
  [[nodiscard]] std::size_t slot_for(Board board) const {
    const std::size_t last = keys_.size() - 1;
    const std::size_t home = mix_key(mix_key(0, static_cast<std::uint64_t>(board.bits >> 32U >> 32U)),
                                     static_cast<std::uint64_t>(board.bits)) &
                             last;
    for (std::size_t probe = 0; probe < kProbes; ++probe) {
      const std::size_t slot = (home + probe) & last;
      if (keys_[slot].bits == board.bits || keys_[slot].bits == 0) return slot;
    }
    std::size_t cheapest = home;
    for (std::size_t probe = 1; probe < kProbes; ++probe) {
      const std::size_t slot = (home + probe) & last;
      if (std::popcount(keys_[slot].occupied()) < std::popcount(keys_[cheapest].occupied())) cheapest = slot;
    }
    return cheapest;
  }

  void put(Board board, Proof proof) {
    const std::size_t slot = slot_for(board);
    if (keys_[slot].bits == 0) ++used_;
    keys_[slot] = board;
    proofs_[slot] = proof;
  }

  void grow() {
    ProofTable larger;
    larger.keys_.resize(keys_.empty() ? kFewestSlots : 2 * keys_.size());
    larger.proofs_.resize(larger.keys_.size());
    for (std::size_t slot = 0; slot < keys_.size(); ++slot) {
      if (keys_[slot].bits != 0) larger.put(keys_[slot], proofs_[slot]);
    }
    *this = std::move(larger);
  }

  /// An empty board marks a free slot.
  std::vector<Board> keys_;
  std::vector<Proof> proofs_;
  std::size_t used_ = 0;
};

}  // namespace arbiter::aether
