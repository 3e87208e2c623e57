// Why a chess move is bad: a mate, or men that are won, and the fork or the pin that wins them.

#include "core/games/coaching.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/games/board_of.hpp"
#include "core/games/chess/rules.hpp"

namespace arbiter::chess {
namespace {

using ChessBoard = BoardOf<Chess>;

double chance_of_lead(const Board& /*board*/, int score) {
  // Lichess has fitted this to its players' games.
  constexpr double kSlope = 0.00368;
  return 1 / (1 + std::exp(-kSlope * score));
}

bool changes_men(const Played& step) {
  return step.before.is_capture(step.move) || step.before.is_promotion(step.move);
}

bool is_quiet(const Board& board, const MoveCode* next) {
  const Position& position = ChessBoard::position_of(board);
  const auto wins_men = [&](Move move) { return changes_men({position, move}); };
  if (position.in_check()) return !has_legal_move(position);
  if (next == nullptr) return std::ranges::none_of(legal_moves(position), wins_men);
  // A check may be the start of winning something back.
  return !wins_men(ChessBoard::decode(*next)) && !ChessBoard::position_of(*board.after(*next)).in_check();
}

constexpr Material kMen{[](const Board& board) { return material_lead(ChessBoard::position_of(board)); }, is_quiet, 1,
                        10};

/// "the queen and 2 pawns", from the number of each piece.
Message men_named(const std::array<int, 5>& counts) {
  constexpr std::array kPairs{phrase("two knights"), phrase("two bishops"), phrase("two rooks"), phrase("two queens")};
  std::vector<Message> names;
  for (const Piece piece : {Queen, Rook, Bishop, Knight, Pawn}) {
    int left = counts[piece];
    if (piece == Pawn && left > 1) names.push_back(plural(std::exchange(left, 0), "{count} pawn", "{count} pawns"));
    for (; left > 1; left -= 2) names.emplace_back(kPairs[piece - Knight]);
    if (left == 1)
      names.push_back(piece == Queen ? msg("the {piece}", name_of(piece)) : msg("a {piece}", name_of(piece)));
  }
  return listed(names);
}

/// What `loser` has lost between two positions, and for what. A new queen is no man that anyone has lost.
Message men_lost(const Position& before, const Position& after, Side loser) {
  std::array<int, 5> lost{};
  std::array<int, 5> won{};
  for (const Piece piece : {Pawn, Knight, Bishop, Rook, Queen}) {
    const auto gone = [&](Side side) {
      return std::popcount(before.pieces(side, piece)) - std::popcount(after.pieces(side, piece));
    };
    if (gone(kWhite) < 0 || gone(kBlack) < 0) return msg("material");
    lost[piece] = std::max(gone(loser) - gone(opponent(loser)), 0);
    won[piece] = std::max(gone(opponent(loser)) - gone(loser), 0);
  }
  // A knight for a bishop is an even trade.
  for (const auto& [given, taken] : {std::pair(Knight, Bishop), std::pair(Bishop, Knight)}) {
    const int even = std::min(lost[given], won[taken]);
    lost[given] -= even;
    won[taken] -= even;
  }
  return won == std::array<int, 5>{} ? men_named(lost) : msg("{men} for {others}", men_named(lost), men_named(won));
}

/// The men that the piece on `square` attacks, and that must do something about it.
Bitboard threatened_from(const Position& position, Square square) {
  const Side owner = position.owner_of(square);
  Bitboard threatened = 0;
  for (Bitboard men = position.all_of(opponent(owner)) & ~position.by_piece[Pawn]; men != 0;) {
    const Square target = pop_square(men);
    if ((position.attackers(target, owner, position.occupied()) & bit(square)) != 0 &&
        (kWorth[position.piece_on(target)] > kWorth[position.piece_on(square)] ||
         position.attackers(target, opponent(owner), position.occupied()) == 0))
      threatened |= bit(target);
  }
  return threatened;
}

/// The piece on `square` shields its king or a dearer piece from a cheaper one.
bool is_pinned_down(const Position& position, Square square) {
  const Side owner = position.owner_of(square);
  const Bitboard others = position.occupied() & ~bit(square);
  for (Bitboard men = position.all_of(owner) & others; men != 0;) {
    const Square shielded = pop_square(men);
    const int worth = kWorth[position.piece_on(shielded)];
    const Bitboard pinners = position.attackers(shielded, opponent(owner), others) & beyond(shielded, square) &
                             ~position.attackers(shielded, opponent(owner), position.occupied());
    if (pinners != 0 && worth > kWorth[position.piece_on(square)] &&
        worth > kWorth[position.piece_on(first_square(pinners))])
      return true;
  }
  return false;
}

/// A threat of `winner`'s that the reply does not meet, so that the next move takes a piece. Empty where there is none.
Message tactic_in(const std::vector<Played>& line, Side winner) {
  for (std::size_t at = 2; at < line.size(); ++at) {
    const auto& [before, capture] = line[at];
    const Move threat = line[at - 2].move;
    const auto& [threatened, reply] = line[at - 1];
    if (before.side != winner || !before.is_capture(capture) || reply.to == capture.to || threat.kind != Move::Plain ||
        capture.kind != Move::Plain || before.piece_on(capture.to) == Pawn || reply.kind != Move::Plain)
      continue;
    // A piece that is taken back at its own price is only traded.
    if (at + 1 < line.size() && line[at + 1].move.to == capture.to &&
        kWorth[capture.lands] >= kWorth[before.piece_on(capture.to)])
      continue;
    const Bitboard forked = capture.from == threat.to ? threatened_from(threatened, threat.to) : 0;
    if (several(forked) && (forked & bit(capture.to)) != 0) return msg("a fork");
    if (!threatened.in_check() && is_pinned_down(threatened, capture.to)) return msg("a pin");
  }
  return {};
}

std::optional<Reason> explain_men(const Comparison& fault) {
  const std::optional<Gain> gain = material_at_stake(fault, kMen);
  if (!gain) return std::nullopt;
  const Sequel& sequel = gain->is_missed ? fault.better : fault.played;
  const Side winner = gain->is_missed ? fault.mover() : opponent(fault.mover());
  const Position& start = ChessBoard::position_of(sequel.start);
  Position end = start;
  std::vector<Played> line;
  for (const MoveCode move : std::span(sequel.moves).first(gain->moves)) {
    line.push_back({end, ChessBoard::decode(move)});
    end.play(line.back().move);
  }
  // The step out of a last check tells a reader nothing.
  while (!changes_men(line.back())) line.pop_back();
  const bool queens = std::popcount(end.pieces(winner, Queen)) > std::popcount(start.pieces(winner, Queen));
  const Message men = men_lost(start, end, opponent(winner));
  const Message tactic = tactic_in(line, winner);
  const std::string moves = sequel.text(gain->is_missed ? 0 : 1, line.size());
  if (gain->is_missed) {
    return Reason{Cause::MissesMaterial,
                  queens ? msg("{move} misses {line}, which queens a pawn", fault.move, moves)
                  : tactic.empty()
                      ? msg("{move} misses {line}, which wins {men}", fault.move, moves, men)
                      : msg("{move} misses {tactic} that wins {men}: {line}", fault.move, tactic, men, moves),
                  gain->moves};
  }
  return Reason{Cause::LosesMaterial,
                queens ? msg("{move} lets {player} queen a pawn with {line}", fault.move, fault.rival(), moves)
                : !tactic.empty()  ? msg("{move} loses {men} to {tactic}: {line}", fault.move, men, tactic, moves)
                : line.size() == 2 ? msg("{move} loses {men} to {reply}", fault.move, men, moves)
                                   : msg("{move} loses {men} after {line}", fault.move, men, moves),
                gain->moves};
}

std::optional<Reason> explain(const Comparison& fault) {
  std::optional<Reason> reason = explain_win(fault);
  if (!reason) {
    if (fault.played.moves.size() == 1 && fault.played.start.after(fault.played.moves)->ending())
      return Reason{Cause::Other, msg("{move} gives stalemate", fault.move), 1};
    return explain_men(fault);
  }
  const std::size_t turns = (reason->moves + 1) / 2;
  const Message mate = turns == 1 ? msg("mate in one") : plural(turns, "mate in {count}", "mate in {count}");
  reason->text = reason->is_missed()
                     ? msg("{move} misses {mate} with {line}", fault.move, mate, fault.better.text(0, reason->moves))
                     : msg("{move} allows {mate} with {line}", fault.move, mate, fault.played.text(1, reason->moves));
  return reason;
}

}  // namespace

const Coaching kCoaching{10'000, {4, 12}, 7, chance_of_lead, explain};

}  // namespace arbiter::chess
