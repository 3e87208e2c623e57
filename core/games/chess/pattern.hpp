#pragma once

#include "core/games/chess/moves.hpp"

namespace arbiter::chess {

/// What a written move says about which move it is.
struct Pattern {
  enum Kind : std::uint8_t { ToSquare, CastleKingside, CastleQueenside, Pass };
  static constexpr std::uint8_t kAny = 8;

  Kind kind = ToSquare;
  /// `NoPiece` stands for whatever is on the source square, which must then be given in full.
  Piece piece = Pawn;
  std::uint8_t from_file = kAny;
  std::uint8_t from_rank = kAny;
  Square to = kNoSquare;
  Piece promotion = NoPiece;

  [[nodiscard]] bool names_source() const { return from_file != kAny && from_rank != kAny; }
  [[nodiscard]] Square source() const { return square_at(from_file, from_rank); }
  /// The squares that the move may start from.
  [[nodiscard]] Bitboard source_mask() const {
    constexpr auto kMasks = [] {
      std::array<std::array<Bitboard, kAny + 1>, 2> masks{};
      for (int i = 0; i <= kAny; ++i) {
        masks[0][i] = i == kAny ? ~Bitboard{0} : file_mask(i);
        masks[1][i] = i == kAny ? ~Bitboard{0} : rank_mask(i);
      }
      return masks;
    }();
    static constexpr auto kTable = kMasks;
    return kTable[0][from_file] & kTable[1][from_rank];
  }
};

/// The pieces that fit the pattern and can move that way, if the safety of the king is set aside.
Bitboard candidates(const Position& position, const Pattern& pattern);

/// The move that the candidate on `from` would make.
inline Move move_from(const Position& position, const Pattern& pattern, Square from) {
  const bool en_passant = (pattern.piece == Pawn) & (pattern.to == position.skipped);
  return {from, pattern.to, pattern.promotion == NoPiece ? pattern.piece : pattern.promotion,
          en_passant ? Move::EnPassant : Move::Plain};
}

/// Those of `sources` whose move leaves the king safe.
Bitboard legal_candidates(const Position& position, const Pattern& pattern, Bitboard sources);

/// Fills in the piece of "g1f3", and turns "e1g1" into castling.
Pattern made_explicit(const Position& position, Pattern pattern);

template <Side Us>
bool play_as(const Position& before, const Pattern& pattern, Move& move, Position& after);

/// Finds the one legal move that fits and plays it into `after`. Returns false if there is none, or several.
inline bool play_pattern(const Position& before, const Pattern& pattern, Move& move, Position& after) {
  return before.side == kWhite ? play_as<kWhite>(before, pattern, move, after)
                               : play_as<kBlack>(before, pattern, move, after);
}

inline bool is_playable(const Position& position, const Pattern& pattern) {
  Move move{};
  Position after;
  return play_pattern(position, pattern, move, after);
}

/// Why `play_pattern` refused. `line` holds the moves that led to the position, which is not the end of the game.
Objection object_to(const Position& position, const Pattern& pattern, std::span<const Played> line);

}  // namespace arbiter::chess
