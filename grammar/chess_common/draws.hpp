#pragma once

// The laws by which a game of chess is drawn though moves are still legal. Real records go on past them, so they give
// warnings.

#include "core/games/chess/rules.hpp"
#include "grammar/chess_common/opening.hpp"

namespace arbiter::grammar::chess_common {

bool report_play_after_draw(const chess::Position& before, Node move, Findings& findings);
void check_material(const chess::Position& last, const Record& record, Findings& findings);

/// What the notations of chess share.
template <class Written>
struct ChessNotation : NotationBase<chess::Chess, Written> {
  static constexpr auto open = chess_common::open;

  static bool may_be_drawn(const chess::Position& position) {
    constexpr std::uint32_t kFourRepetitions = 16;
    return position.quiet_plies >= kFourRepetitions;
  }
  static constexpr auto report_play_after_draw = chess_common::report_play_after_draw;
  static constexpr auto check_end = check_material;
};

}  // namespace arbiter::grammar::chess_common
