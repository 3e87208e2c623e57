#pragma once

#include <bitset>

// The laws by which a game of chess is drawn though moves are still legal. Real records go on past them, so they give
// warnings.

#include "core/games/chess/rules.hpp"
#include "grammar/chess_common/opening.hpp"

namespace arbiter::grammar::chess_common {

/// 75 moves.
constexpr std::uint32_t kMostQuietPlies = 150;

bool report_play_after_draw(const chess::Position& before, Node move, Findings& findings);
void check_material(const chess::Position& last, const Record& record, Findings& findings);

/// What the notations of chess share.
template <class Written>
struct ChessNotation : NotationBase<chess::Chess, Written> {
  static constexpr auto open = chess_common::open;

  /// Remembers a few bits of each position that may stand for the fourth time, so that most need no second look.
  class DrawWatch {
   public:
    bool may_be_drawn(const chess::Position& position) {
      constexpr std::uint32_t kThreeRepetitions = 12;
      if (position.quiet_plies < kThreeRepetitions) [[likely]]
        return false;
      const std::size_t slot = mix_key(position.all_of(chess::kWhite), position.all_of(chess::kBlack)) % seen_.size();
      const bool was_seen = seen_[slot];
      seen_[slot] = true;
      return was_seen || position.quiet_plies >= kMostQuietPlies;
    }

   private:
    std::bitset<1024> seen_;
  };
  static constexpr auto report_play_after_draw = chess_common::report_play_after_draw;
  static constexpr auto check_end = check_material;
};

}  // namespace arbiter::grammar::chess_common
