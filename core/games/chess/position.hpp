#pragma once

#include "core/games/chess/attacks.hpp"

namespace arbiter::chess {

/// Small enough to copy for every move, so nothing is ever unmade. Each side has exactly one king.
struct alignas(16) Position {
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
  /// The side to move is in check. Whatever changes the position keeps this true.
  bool checked = false;
  /// No legal position, and only for showing: it has no moves, and may have no kings.
  bool is_diagram = false;

  [[nodiscard]] std::uint32_t ply() const { return 2 * (move_number - 1) + static_cast<std::uint32_t>(side); }
  [[nodiscard]] Bitboard occupied() const { return by_side[0] | by_side[1]; }
  [[nodiscard]] Bitboard all_of(Side owner) const { return by_side[index_of(owner)]; }
  [[nodiscard]] Bitboard pieces(Side owner, Piece piece) const { return all_of(owner) & by_piece[piece]; }
  [[nodiscard]] Square king(Side owner) const { return first_square(pieces(owner, King)); }
  [[nodiscard]] Piece piece_on(Square square) const;
  /// The square must be occupied.
  [[nodiscard]] Side owner_of(Square square) const { return (by_side[0] & bit(square)) != 0 ? kWhite : kBlack; }

  [[nodiscard]] Bitboard attackers(Square square, Side by, Bitboard blockers) const {
    const auto near = [&](Piece piece) { return origins(by, piece, square) & by_piece[piece]; };
    const Bitboard leapers = near(Pawn) | near(Knight) | near(King);
    return (all_of(by) & leapers) | unblocked(all_of(by) & (near(Bishop) | near(Rook) | near(Queen)), square, blockers);
  }
  [[nodiscard]] Bitboard checkers_of(Side owner) const;
  [[nodiscard]] bool in_check() const { return checked; }
  /// Leaving `square` may open a line to this king. Mostly it cannot, which is far cheaper to tell than check is.
  [[nodiscard]] bool may_uncover(Side owner, Square square) const { return hidden_by(owner, square) != 0; }
  /// The opponent's bishops, rooks and queens that stand behind `square`, as this king sees it.
  [[nodiscard]] Bitboard hidden_by(Side owner, Square square) const {
    return beyond(king(owner), square) & all_of(opponent(owner)) &
           (by_piece[Bishop] | by_piece[Rook] | by_piece[Queen]);
  }

  /// False for most moves that give no check, and far cheaper than playing them.
  [[nodiscard]] bool may_check(Move move) const {
    const Side them = opponent(side);
    return move.kind != Move::Plain ||
           ((origins(side, move.lands, king(them)) & bit(move.to)) | hidden_by(them, move.from)) != 0;
  }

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
    if (move.kind != Move::Plain) [[unlikely]]
      return play_special(move);
    const bool uncovers = may_uncover(opponent(side), move.from);
    shift(*this, move, bit(move.from), side);
    if (uncovers) [[unlikely]]
      checked = checkers_of(side) != 0;
  }
  /// Copies and plays a plain move in one pass, and sees no check that it uncovers. `before` may be this position, and
  /// `us` is its side to move. It avoids branches, since neither the piece nor a capture can be predicted.
  [[gnu::always_inline]] void shift(const Position& before, Move move, Bitboard from, Side us) {
    const Bitboard to = bit(move.to);
    const Bitboard moving_pawn = before.by_piece[Pawn] & from;
    const Bitboard ours = before.all_of(us);
    const Bitboard theirs = before.all_of(opponent(us));
    const Bitboard double_step = (us == kWhite ? moving_pawn << 16U : moving_pawn >> 16U) & to;
    const Bitboard landed = (before.by_piece[move.lands] & ~from) | to;
    const Square their_king = before.king(opponent(us));
    const Bitboard kept = ~(from | to);
    by_piece = {before.by_piece[0] & kept, before.by_piece[1] & kept, before.by_piece[2] & kept,
                before.by_piece[3] & kept, before.by_piece[4] & kept, before.by_piece[5] & kept};
    by_piece[move.lands] = landed;
    by_side[index_of(us)] = ours ^ from ^ to;
    by_side[index_of(opponent(us))] = theirs & ~to;
    castling = before.castling;
    if (castling != 0) castling &= kept & ~(rank_mask(home_rank(us)) & all_if(move.lands == King));
    quiet_plies = (before.quiet_plies + 1) * static_cast<std::uint32_t>((moving_pawn | (theirs & to)) == 0);
    skipped = static_cast<Square>(kNoSquare ^ ((kNoSquare ^ move.to ^ 8U) & all_if(double_step != 0)));
    move_number = before.move_number + static_cast<std::uint32_t>(us);
    side = opponent(us);
    chess960 = before.chess960;
    checked = ((origins(us, move.lands, their_king) & to) != 0) & ((between(their_king, move.to) & occupied()) == 0);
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
  [[nodiscard]] bool has_board_of(const Position& other) const {
    return by_side[0] == other.by_side[0] && by_side[1] == other.by_side[1] && by_piece == other.by_piece;
  }
  [[nodiscard]] bool is_same_as(const Position& other) const {
    return has_board_of(other) && side == other.side && castling == other.castling &&
           en_passant_square() == other.en_passant_square();
  }
  /// False only where no play leads from here to `goal`. Nothing brings back a castling right, a piece, or a pawn to
  /// its start, and a pawn that is one rank on has come from there.
  [[nodiscard]] bool may_reach(const Position& goal) const {
    Bitboard lost = goal.castling & ~castling;
    for (const Side owner : {kWhite, kBlack}) {
      const Bitboard start = rank_mask(owner == kWhite ? 1 : 6);
      const auto ahead = [&](Bitboard squares) { return owner == kWhite ? squares << 8U : squares >> 8U; };
      const Bitboard own = pieces(owner, Pawn);
      const Bitboard wanted = goal.pieces(owner, Pawn);
      const Bitboard spare = own & start & ~wanted;
      lost |= wanted & (start | ahead(start)) & ~(own | ahead((spare | spare << 1U | spare >> 1U) & start));
    }
    // Counting is slow, and only a capture changes the count.
    return lost == 0 && (quiet_plies != 0 || std::popcount(occupied()) >= std::popcount(goal.occupied()));
  }

 private:
  void play_special(Move move);
};

using Played = Step<Position, Move>;

}  // namespace arbiter::chess
