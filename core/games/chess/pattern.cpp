#include "core/games/chess/pattern.hpp"

#include <cstdlib>

namespace arbiter::chess {
namespace {

std::optional<Move> find_move_to_square(const Position& position, const Pattern& pattern) {
  const bool must_promote = pattern.piece == Pawn && (bit(pattern.to) & kLastRanks) != 0;
  if (must_promote ? pattern.promotion < Knight || pattern.promotion > Queen : pattern.promotion != NoPiece)
    return std::nullopt;
  Bitboard sources = candidates(position, pattern);
  if (several(sources)) sources = legal_candidates(position, pattern, sources);
  if (sources == 0 || several(sources)) return std::nullopt;
  return move_from(position, pattern, first_square(sources));
}

}  // namespace

Bitboard legal_candidates(const Position& position, const Pattern& pattern, Bitboard sources) {
  Bitboard legal = 0;
  while (sources != 0) {
    const Square from = pop_square(sources);
    if (position.keeps_king_safe(move_from(position, pattern, from))) legal |= bit(from);
  }
  return legal;
}

Pattern made_explicit(const Position& position, Pattern pattern) {
  if (pattern.kind != Pattern::ToSquare || !pattern.names_source()) return pattern;
  const Square from = pattern.source();
  if (pattern.piece == NoPiece) pattern.piece = position.piece_on(from);
  const int home = home_rank(position.side);
  if (pattern.piece != King || from != position.king(position.side) || pattern.promotion != NoPiece ||
      rank_of(from) != home || rank_of(pattern.to) != home) {
    return pattern;
  }
  const bool two_steps = !position.chess960 && file_of(from) == 4 && std::abs(from - pattern.to) == 2;
  const bool onto_rook = (position.castling & bit(pattern.to)) != 0;
  if (two_steps || onto_rook) pattern.kind = pattern.to > from ? Pattern::CastleKingside : Pattern::CastleQueenside;
  return pattern;
}

[[gnu::noinline]] std::optional<Move> find_move(const Position& position, Pattern pattern) {
  const Pattern meant = made_explicit(position, pattern);
  if (meant.kind == Pattern::ToSquare) {
    return meant.piece == NoPiece ? std::nullopt : find_move_to_square(position, meant);
  }
  if (meant.kind == Pattern::Pass) return has_legal_move(position) ? std::optional(kPass) : std::nullopt;
  const std::optional<Move> castle =
      castling_move(position, meant.kind == Pattern::CastleKingside ? Wing::King : Wing::Queen);
  return castle && can_castle(position, *castle) ? castle : std::nullopt;
}

}  // namespace arbiter::chess
