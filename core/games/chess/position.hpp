#pragma once

#include <array>

#include "core/games/chess/attacks.hpp"

namespace arbiter::chess {

/// Small enough to copy for every move, so nothing is ever unmade. Each side has exactly one king.
struct Position {
  std::array<Bitboard, 6> by_piece{};
  std::array<Bitboard, 2> by_side{};
  /// The rooks that may still castle.
  Bitboard castling = 0;
  std::uint32_t move_number = 1;
  std::uint32_t quiet_plies = 0;
  Side side = kWhite;
  /// The square that a pawn has just skipped, whether or not anything can take it there.
  Square skipped = kNoSquare;
  bool chess960 = false;

  [[nodiscard]] std::uint32_t ply() const { return 2 * (move_number - 1) + static_cast<std::uint32_t>(side); }
  [[nodiscard]] Bitboard occupied() const { return by_side[0] | by_side[1]; }
  [[nodiscard]] Bitboard all_of(Side owner) const { return by_side[index_of(owner)]; }
  [[nodiscard]] Bitboard pieces(Side owner, Piece piece) const { return all_of(owner) & by_piece[piece]; }
  [[nodiscard]] Square king(Side owner) const { return first_square(pieces(owner, King)); }
  [[nodiscard]] Piece piece_on(Square square) const;
  /// The square must be occupied.
  [[nodiscard]] Side owner_of(Square square) const { return (by_side[0] & bit(square)) != 0 ? kWhite : kBlack; }

  [[nodiscard]] Bitboard attackers(Square square, Side by, Bitboard blockers) const {
    return all_of(by) & ((pawn_attacks(opponent(by), square) & by_piece[Pawn]) |
                         (knight_attacks(square) & by_piece[Knight]) | (king_attacks(square) & by_piece[King]) |
                         (bishop_attacks(square, blockers) & (by_piece[Bishop] | by_piece[Queen])) |
                         (rook_attacks(square, blockers) & (by_piece[Rook] | by_piece[Queen])));
  }
  [[nodiscard]] Bitboard checkers_of(Side owner) const { return attackers(king(owner), opponent(owner), occupied()); }
  [[nodiscard]] bool in_check() const { return checkers_of(side) != 0; }

  [[nodiscard]] bool is_capture(Move move) const {
    return move.kind == Move::EnPassant || (move.kind == Move::Plain && (occupied() & bit(move.to)) != 0);
  }
  [[nodiscard]] bool is_promotion(Move move) const {
    return move.kind == Move::Plain && move.lands != Pawn && (by_piece[Pawn] & bit(move.from)) != 0;
  }
  /// The square of the piece that a capture takes.
  [[nodiscard]] Square victim_of(Move move) const {
    return move.kind == Move::EnPassant ? static_cast<Square>(move.to - forward(side)) : move.to;
  }

  /// Plays a move that the piece can make. Whether that exposes the king is the caller's question.
  void play(Move move) {
    if (move.kind == Move::Plain) [[likely]] {
      move_piece(move);
    } else {
      play_special(move);
    }
    move_number += static_cast<std::uint32_t>(side);
    side = opponent(side);
  }
  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }
  [[nodiscard]] bool keeps_king_safe(Move move) const { return after(move).checkers_of(side) == 0; }

  /// `skipped` where an en passant capture is legal, else `kNoSquare`.
  [[nodiscard]] Square en_passant_square() const;
  /// Equal for positions that are the same by the laws of repetition.
  [[nodiscard]] std::uint64_t key() const;

 private:
  /// Branch-free: which piece moves, and whether it captures, cannot be predicted.
  void move_piece(Move move) {
    const Bitboard from = bit(move.from);
    const Bitboard to = bit(move.to);
    const bool by_pawn = (by_piece[Pawn] & from) != 0;
    const bool by_king = move.lands == King;
    quiet_plies = (quiet_plies + 1) * static_cast<std::uint32_t>(((by_piece[Pawn] & from) | (occupied() & to)) == 0);
    skipped = (by_pawn & ((move.from ^ move.to) == 16)) ? static_cast<Square>((move.from + move.to) / 2) : kNoSquare;
    castling &= ~(from | to | (rank_mask(home_rank(side)) * static_cast<Bitboard>(by_king)));
    for (Bitboard& pieces : by_piece) pieces &= ~(from | to);
    by_piece[move.lands] |= to;
    by_side[index_of(side)] ^= from | to;
    by_side[index_of(opponent(side))] &= ~to;
  }
  void play_special(Move move);
};

using Played = Step<Position, Move>;

}  // namespace arbiter::chess
