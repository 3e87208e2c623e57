#pragma once

// Which games of a collection are copies of one another. docs/collections.md has the rule.

#include <unordered_map>

#include "core/record/record.hpp"

namespace arbiter {

/// All that decides whether two games are copies, in a few dozen bytes.
struct Fingerprint {
  /// The record has been replayed.
  explicit Fingerprint(const Record& record);

  /// Of what must be the same: the start, the main line and the players, and for a short game its event. With 128 bits
  /// and a seed that nobody knows, no two games of any collection share one by chance or by design.
  std::array<std::uint64_t, 2> hash;
  /// What must not contradict: the parts of the date and of the round, and the result. Zero is unknown.
  std::array<std::uint32_t, 7> facts{};
  /// Of its comments, marks and variations. Zero where it has none.
  std::uint64_t notes = 0;
};

/// Chooses among copies the one with notes, and else the one of which most is known. Copies with different notes all
/// stay.
class CopyFinder {
 public:
  /// Games are counted from 0, in the order of the calls.
  void add(const Fingerprint& game);
  [[nodiscard]] bool is_kept(std::size_t game) const { return game >= is_kept_.size() || is_kept_[game]; }
  [[nodiscard]] std::size_t left_out() const { return is_kept_.size() - games_.size(); }

 private:
  /// One game, with the facts of all its copies.
  struct Game {
    Fingerprint print;
    std::size_t kept;
    /// The one before it that has the same first half of the hash, counted from 1.
    std::size_t earlier;
  };

  std::vector<Game> games_;
  std::unordered_map<std::uint64_t, std::size_t> latest_;
  std::vector<bool> is_kept_;
};

}  // namespace arbiter
