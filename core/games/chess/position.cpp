#include "core/games/chess/position.hpp"

namespace arbiter::chess {

Piece Position::piece_on(Square square) const {
  std::uint8_t piece = Pawn;
  while (piece < NoPiece && (by_piece[piece] & bit(square)) == 0) ++piece;
  return static_cast<Piece>(piece);
}

[[gnu::noinline]] Bitboard Position::checkers_of(Side owner) const {
  return attackers(king(owner), opponent(owner), occupied());
}

void Position::play_special(Move move) {
  if (move.kind == Move::EnPassant) {
    const Bitboard victim = bit(victim_of(move));
    by_piece[Pawn] ^= victim;
    by_side[index_of(opponent(side))] ^= victim;
    shift(*this, move, bit(move.from), side);
    checked = checkers_of(side) != 0;
    return;
  }
  if (move.kind == Move::Castle) {
    // In Chess960 the king or the rook may land where either of them stood; exclusive or gets every case right.
    const Bitboard king_change = bit(move.from) ^ bit(move.target());
    const Bitboard rook_change = bit(move.to) ^ bit(move.rook_target());
    by_piece[King] ^= king_change;
    by_piece[Rook] ^= rook_change;
    by_side[index_of(side)] ^= king_change ^ rook_change;
    castling &= ~rank_mask(home_rank(side));
  }
  skipped = kNoSquare;
  ++quiet_plies;
  move_number += static_cast<std::uint32_t>(side);
  side = opponent(side);
  checked = checkers_of(side) != 0;
}

Square Position::en_passant_square() const {
  if (skipped == kNoSquare) return kNoSquare;
  for (Bitboard takers = pawn_attacks(opponent(side), skipped) & pieces(side, Pawn); takers != 0;) {
    if (keeps_king_safe({pop_square(takers), skipped, Pawn, Move::EnPassant})) return skipped;
  }
  return kNoSquare;
}

std::uint64_t Position::key() const {
  std::uint64_t key = mix_key(en_passant_square() * 2U + index_of(side), by_side[0]);
  for (const Bitboard squares : by_piece) key = mix_key(key, squares);
  return mix_key(key, castling);
}

}  // namespace arbiter::chess
