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
inline Bitboard candidates(const Position& position, const Pattern& pattern) {
  const Side us = position.side;
  const Bitboard target = bit(pattern.to);
  const Bitboard occupied = position.occupied();
  if ((position.all_of(us) & target) != 0) return 0;
  const Bitboard fitting = position.pieces(us, pattern.piece) & pattern.source_mask();
  if (pattern.piece != Pawn) return fitting & piece_attacks(pattern.piece, pattern.to, occupied);

  // A pawn captures only where the move names another file: "d5" is never exd5.
  const bool captures = (pattern.from_file != Pattern::kAny) & (pattern.from_file != file_of(pattern.to));
  const bool has_victim = ((occupied & target) != 0) | (pattern.to == position.skipped);
  const Bitboard one_back = std::rotr(target & ~occupied & ~rank_mask(home_rank(us)), forward(us));
  const Bitboard two_back = std::rotr(one_back & ~occupied & rank_mask(us == kWhite ? 2 : 5), forward(us));
  const Bitboard takers = pawn_attacks(opponent(us), pattern.to) * static_cast<Bitboard>(has_victim);
  return fitting & (captures ? takers : one_back | two_back);
}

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

/// The one move that the pattern fits, if there is just one. It may still leave the king in check.
std::optional<Move> find_move(const Position& position, Pattern pattern);

/// Finds the one legal move that fits and plays it into `after`. Returns false if there is none, or several.
inline bool play_pattern(const Position& before, const Pattern& pattern, Move& move, Position& after) {
  // Nearly every move is one that a single piece can make, with no promotion, castling or en passant.
  const bool ordinary = (pattern.kind == Pattern::ToSquare) & (pattern.promotion == NoPiece) &
                        (pattern.piece != NoPiece) & (pattern.to != before.skipped);
  const Bitboard sources = ordinary ? candidates(before, pattern) : 0;
  if (std::has_single_bit(sources) && ((bit(pattern.to) & kLastRanks) * (pattern.piece == Pawn)) == 0) [[likely]] {
    move = {first_square(sources), pattern.to, pattern.piece, Move::Plain};
    after.set_to_after_plain(before, move);
  } else if (const std::optional<Move> found = find_move(before, pattern)) {
    move = *found;
    after = before.after(move);
  } else {
    return false;
  }
  return after.checkers_of(before.side) == 0;
}

inline bool is_playable(const Position& position, const Pattern& pattern) {
  Move move{};
  Position after;
  return play_pattern(position, pattern, move, after);
}

}  // namespace arbiter::chess
