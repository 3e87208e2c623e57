#pragma once

#include "core/games/chess/fen.hpp"
#include "core/games/chess/moves.hpp"

namespace arbiter::chess {

struct Chess {
  using Position = chess::Position;
  using Move = chess::Move;

  static constexpr std::array<std::string_view, 2> kVariants{"chess", "chess960"};
  static constexpr GameInfo kInfo{.name = "chess",
                                  .variants = kVariants,
                                  .sides = {player_name(kWhite), player_name(kBlack)},
                                  .has_uci_engines = true};

  static Start<Position> start(const Setup& setup);
  static Setup setup_of(const Position& position);
  static Moves legal_moves(const Position& position) { return chess::legal_moves(position); }
  /// Mate and stalemate only. Real games go on after repetitions, the 75-move rule and dead positions.
  static std::optional<Ending> ending(const Position& position);
  /// In pawns: the best capture, less the capturing piece where it can be taken back.
  static int at_stake(const Position& position);
  static std::string position_string(const Position& position) { return write_fen(position); }

  static std::string describe(const Position& before, Move move);
  static std::string uci_name(const Position& before, Move move);
  static Gesture gesture(const Position& before, Move move);
  static std::optional<Inlay> inlay(const Position& before, Move move);

  static std::string grid(const Position& position);
  static std::string text_board(const Position& position, const Played* last, bool flipped);
  static std::string picture(const Position& position, const Played* last, const PictureOptions& options);
};

static_assert(Rules<Chess>);

}  // namespace arbiter::chess
