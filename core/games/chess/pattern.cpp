#include "core/games/chess/pattern.hpp"

#include <cstdlib>
#include <cstring>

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

/// The one move that the pattern fits, if there is just one. It may still leave the king in check.
std::optional<Move> find_move(const Position& position, const Pattern& pattern) {
  const Pattern meant = made_explicit(position, pattern);
  if (meant.kind == Pattern::ToSquare) {
    return meant.piece == NoPiece ? std::nullopt : find_move_to_square(position, meant);
  }
  if (meant.kind == Pattern::Pass) return has_legal_move(position) ? std::optional(kPass) : std::nullopt;
  const std::optional<Move> castle =
      castling_move(position, meant.kind == Pattern::CastleKingside ? Wing::King : Wing::Queen);
  return castle && can_castle(position, *castle) ? castle : std::nullopt;
}

[[gnu::noinline]] bool play_any(const Position& before, const Pattern& pattern, Move& move, Position& after) {
  const std::optional<Move> found = find_move(before, pattern);
  if (!found) return false;
  move = *found;
  after = before.after(move);
  return after.checkers_of(before.side) == 0;
}

/// The pieces that fit the pattern and could go there if nothing stood between.
Bitboard in_reach(Side us, const Position& position, const Pattern& pattern) {
  const bool is_pawn = pattern.piece == Pawn;
  const bool captures = (((position.occupied() >> pattern.to) & 1U) != 0) | (pattern.to == position.skipped);
  // A pawn captures only where the move names its file: "d5" is never exd5.
  const bool may_go =
      (((position.all_of(us) >> pattern.to) & 1U) == 0) & !(is_pawn & captures & (pattern.from_file == Pattern::kAny));
  if (!may_go) [[unlikely]]
    return 0;
  return position.pieces(us, pattern.piece) & pattern.source_mask() & origins(us, pattern.piece, pattern.to, captures);
}

/// How a piece goes in the commonest moves, as masks, since branches on the piece could not be predicted.
struct alignas(32) Gait {
  Bitboard sources = 0;
  /// The targets that will not do while they are empty, and while the opponent holds them.
  Bitboard barred_if_empty = ~Bitboard{0};
  Bitboard barred_if_held = ~Bitboard{0};
  /// In the table of origins.
  std::uint8_t column = 0;
};

/// By piece and by the file that is named. A pawn captures just where one is, and never promotes.
constexpr auto kGaits = [] {
  std::array<std::array<Gait, 16>, NoPiece + 1> gaits{};
  for (std::uint8_t file = 0; file <= Pattern::kAny; ++file) {
    const Bitboard sources = file == Pattern::kAny ? ~Bitboard{0} : file_mask(file);
    for (std::uint8_t piece = Knight; piece <= King; ++piece) gaits[piece][file] = {sources, 0, 0, piece};
    gaits[Pawn][file] = file == Pattern::kAny ? Gait{sources, kLastRanks, ~Bitboard{0}, detail::kPush}
                                              : Gait{sources, ~Bitboard{0}, kLastRanks, Pawn};
  }
  return gaits;
}();

/// Settles what `play_as` has put off: an own king that may be left in check, and a check that may be uncovered.
[[gnu::noinline]] bool look_at_kings(const Position& before, Move move, Position& after) {
  if (before.may_uncover(after.side, move.from)) after.checked = after.checkers_of(after.side) != 0;
  const bool may_expose = before.checked | (move.lands == King) | before.may_uncover(before.side, move.from);
  return !may_expose || after.checkers_of(before.side) == 0;
}

}  // namespace

/// Nearly every move is one that a single piece can make, with no promotion, castling or en passant.
template <Side Us>
[[gnu::noinline, gnu::hot]] bool play_as(const Position& before, const Pattern& pattern, Move& move, Position& after) {
  if (pattern.kind != Pattern::ToSquare || pattern.promotion != NoPiece || pattern.from_rank != Pattern::kAny ||
      pattern.piece == NoPiece) [[unlikely]]
    return play_any(before, pattern, move, after);
  const Gait& gait = kGaits[pattern.piece][pattern.from_file];
  const Bitboard occupied = before.occupied();
  const Bitboard barred = before.all_of(Us) | (~occupied & gait.barred_if_empty) | (occupied & gait.barred_if_held);
  Bitboard sources =
      before.pieces(Us, pattern.piece) & gait.sources & detail::kTables.origins[index_of(Us)][pattern.to][gait.column];
  if (several(sources)) [[unlikely]] {
    sources = unblocked(sources, pattern.to, occupied);
    if (several(sources)) return play_any(before, pattern, move, after);
  }
  if (sources == 0 || (barred & bit(pattern.to)) != 0 || (between(pattern.to, first_square(sources)) & occupied) != 0)
      [[unlikely]]
    return play_any(before, pattern, move, after);
  const Move plain{first_square(sources), pattern.to, pattern.piece, Move::Plain};
  // As one word: the caller reads it as one, and would wait for four separate bytes.
  const auto word = std::bit_cast<std::uint32_t>(plain);
  std::memcpy(&move, &word, sizeof word);
  const Bitboard doubts = before.hidden_by(Us, plain.from) | before.hidden_by(opponent(Us), plain.from) |
                          (sources & before.by_piece[King]) | static_cast<Bitboard>(before.checked);
  after.shift(before, plain, sources, Us);
  return doubts == 0 || look_at_kings(before, plain, after);
}
template bool play_as<kWhite>(const Position&, const Pattern&, Move&, Position&);
template bool play_as<kBlack>(const Position&, const Pattern&, Move&, Position&);

Bitboard candidates(const Position& position, const Pattern& pattern) {
  return unblocked(in_reach(position.side, position, pattern), pattern.to, position.occupied());
}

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

}  // namespace arbiter::chess
