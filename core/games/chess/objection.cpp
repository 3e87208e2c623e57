#include "core/games/chess/pattern.hpp"

#include <cstdlib>

namespace arbiter::chess {
namespace {

/// "the bishop on b4".
Message the_piece(const Position& position, Square square) {
  return msg("the {piece} on {square}", name_of(position.piece_on(square)), name_of(square));
}

Message the_pieces(const Position& position, Bitboard squares) {
  std::vector<Message> names;
  while (squares != 0) names.push_back(the_piece(position, pop_square(squares)));
  return listed(names);
}

/// "the knights on b1 and f3".
Message the_twins(Piece piece, Bitboard squares) {
  constexpr std::array kSeveral{phrase("pawns"), phrase("knights"), phrase("bishops"),
                                phrase("rooks"), phrase("queens"),  phrase("kings")};
  std::vector<Message> names;
  for (int file = 0; file < 8; ++file) {
    for (Bitboard on_file = squares & file_mask(file); on_file != 0;)
      names.push_back(Message::of(name_of(pop_square(on_file))));
  }
  return several(squares) ? msg("the {pieces} on {squares}", kSeveral[piece], listed(names))
                          : msg("the {piece} on {square}", name_of(piece), names.front());
}

Objection because(Message why, Bitboard culprits = 0, Square victim = kNoSquare) {
  Objection objection{Code::IllegalMove, std::move(why)};
  while (culprits != 0) {
    const Square from = pop_square(culprits);
    objection.pointers.push_back({from, victim == kNoSquare ? from : victim});
  }
  return objection;
}

class Examiner {
 public:
  Examiner(const Position& position, const Pattern& pattern, std::span<const Played> line)
      : position_(position), pattern_(made_explicit(position, pattern)), line_(line), us_(position.side) {}

  [[nodiscard]] Objection object() const {
    if (pattern_.kind == Pattern::Pass)
      return in_check(message_id("a player cannot pass while in check from {pieces}"));
    if (pattern_.kind != Pattern::ToSquare) return to_castling();
    if (pattern_.names_source()) {
      if (std::optional<Objection> objection = to_source()) return *objection;
    }
    const Bitboard sources = candidates(position_, pattern_);
    if (sources == 0) return to_reach();
    // The piece to promote to has no bearing on the safety of the king.
    Pattern unpromoted = pattern_;
    unpromoted.promotion = NoPiece;
    const Bitboard legal = legal_candidates(position_, unpromoted, sources);
    if (legal == 0) return to_exposure(move_from(position_, unpromoted, first_square(sources)));
    if (!several(legal)) return to_promotion();
    Objection objection =
        because(std::popcount(legal) == 2 ? msg("{pieces} can both go there", the_twins(pattern_.piece, legal))
                                          : msg("{pieces} can all go there", the_twins(pattern_.piece, legal)),
                legal, pattern_.to);
    objection.code = Code::AmbiguousMove;
    return objection;
  }

 private:
  /// Names the latest move of the line that `matches` as the cause.
  template <class Matches>
  bool blame(Objection& objection, Message note, Matches matches) const {
    for (std::size_t i = line_.size(); i-- > 0;) {
      if (line_[i].move.kind == Move::Pass || !matches(line_[i].before, line_[i].move)) continue;
      objection.cause = i;
      objection.cause_note = std::move(note);
      return true;
    }
    return false;
  }

  [[nodiscard]] Objection in_check(MessageId<1> sentence) const {
    const Bitboard checkers = position_.checkers_of(us_);
    return because(msg(sentence, the_pieces(position_, checkers)), checkers, position_.king(us_));
  }

  [[nodiscard]] Objection to_lost_right(Wing wing) const {
    Objection objection = because(
        wing == Wing::King ? msg("the start position gives {player} no right to castle kingside", player_name(us_))
                           : msg("the start position gives {player} no right to castle queenside", player_name(us_)));
    for (std::size_t i = line_.size(); i-- > 0;) {
      Position before = line_[i].before;
      const bool ours = before.side == us_;
      before.side = us_;
      before.checked = before.checkers_of(us_) != 0;
      const std::optional<Move> castle = castling_move(before, wing);
      if (!castle) continue;
      const Move move = line_[i].move;
      const std::string rook = name_of(castle->to);
      objection.cause = i;
      if (!ours) {
        objection.why = msg("the rook on {square} has been captured", rook);
        objection.cause_note = msg("The rook was captured here");
      } else if (move.kind == Move::Castle) {
        objection.why = msg("{player} has already castled", player_name(us_));
        objection.cause_note = msg("{player} castled here", player_name(us_));
      } else {
        objection.why = move.lands == King ? msg("the king has already moved")
                                           : msg("the rook from {square} has already moved", rook);
        objection.cause_note = msg("The {piece} moved here", name_of(move.lands));
      }
      break;
    }
    return objection;
  }

  [[nodiscard]] Objection to_castling() const {
    const Wing wing = pattern_.kind == Pattern::CastleKingside ? Wing::King : Wing::Queen;
    const std::optional<Move> castle = castling_move(position_, wing);
    if (!castle) return to_lost_right(wing);
    if (const Bitboard blockers = castling_blockers(position_, *castle); blockers != 0) {
      return because(plural(std::popcount(blockers), "{pieces} is in the way", "{pieces} are in the way",
                            the_pieces(position_, blockers)),
                     blockers);
    }
    if (position_.in_check()) return in_check(message_id("the king cannot castle out of check from {pieces}"));
    for (Bitboard path = between(castle->from, castle->target()); path != 0;) {
      const Square crossed = pop_square(path);
      if (const Bitboard attackers = position_.attackers(crossed, opponent(us_), position_.occupied());
          attackers != 0) {
        return because(plural(std::popcount(attackers), "the king would cross {square}, which {pieces} attacks",
                              "the king would cross {square}, which {pieces} attack", name_of(crossed),
                              the_pieces(position_, attackers)),
                       attackers, crossed);
      }
    }
    return to_exposure(*castle);
  }

  [[nodiscard]] std::optional<Objection> to_source() const {
    const Square from = pattern_.source();
    const Piece found = position_.piece_on(from);
    if (found != NoPiece && position_.owner_of(from) == us_) {
      if (found == pattern_.piece) return std::nullopt;
      return because(msg("the piece on {square} is a {piece}, not a {other_piece}", name_of(from), name_of(found),
                         name_of(pattern_.piece)),
                     bit(from));
    }
    Objection objection =
        because(found == NoPiece ? msg("there is no piece on {square}", name_of(from))
                                 : msg("{piece} is {player}'s, and {other_player} is to move",
                                       the_piece(position_, from), player_name(opponent(us_)), player_name(us_)),
                bit(from));
    blame(
        objection,
        found == NoPiece ? msg("{square} was emptied here", name_of(from))
                         : msg("It came to {square} here", name_of(from)),
        [&](const Position& before, Move move) { return before.piece_on(from) != before.after(move).piece_on(from); });
    return objection;
  }

  [[nodiscard]] Objection to_exposure(Move move) const {
    const Position after = position_.after(move);
    const Bitboard attackers = after.checkers_of(us_);
    const Square king = after.king(us_);
    if (move.lands == King) {
      return because(plural(std::popcount(attackers), "the king would be in check on {square}, which {pieces} attacks",
                            "the king would be in check on {square}, which {pieces} attack", name_of(king),
                            the_pieces(after, attackers)),
                     attackers, king);
    }
    if (const Bitboard standing = attackers & position_.checkers_of(us_); standing != 0) {
      Objection objection =
          because(msg("it leaves the king in check from {pieces}", the_pieces(after, standing)), standing, king);
      blame(objection, msg("The check was given here"), [](const Position&, Move) { return true; });
      return objection;
    }
    if (move.kind == Move::EnPassant &&
        (between(king, first_square(attackers)) & bit(position_.victim_of(move))) != 0) {
      return because(msg("taking en passant would put the king in check from {pieces}", the_pieces(after, attackers)),
                     attackers, king);
    }
    return because(
        msg("{piece} is pinned to the king by {pieces}", the_piece(position_, move.from), the_pieces(after, attackers)),
        attackers, king);
  }

  [[nodiscard]] Objection to_promotion() const {
    if (pattern_.promotion == NoPiece) {
      return {Code::MissingPromotion,
              msg("a pawn that reaches {square} must become a queen, rook, bishop or knight", name_of(pattern_.to))};
    }
    if (pattern_.piece != Pawn) return because(msg("only a pawn promotes, not a {piece}", name_of(pattern_.piece)));
    if ((bit(pattern_.to) & kLastRanks) == 0) {
      return because(msg("a pawn promotes only on the last rank, not on {square}", name_of(pattern_.to)));
    }
    return because(msg("a pawn cannot promote to a {piece}", name_of(pattern_.promotion)));
  }

  [[nodiscard]] Objection to_missing_piece() const {
    const Piece piece = pattern_.piece;
    Objection objection = because(
        pattern_.from_rank != Pattern::kAny
            ? msg("{player} has no {piece} on rank {rank}", player_name(us_), name_of(piece), pattern_.from_rank + 1)
        : pattern_.from_file != Pattern::kAny ? msg("{player} has no {piece} on the {file}-file", player_name(us_),
                                                    name_of(piece), file_letter(pattern_.from_file))
                                              : msg("{player} has no {piece}", player_name(us_), name_of(piece)));
    const auto had_one = [&](const Position& before, Move) {
      return (before.pieces(us_, piece) & pattern_.source_mask()) != 0;
    };
    if (blame(objection, {}, had_one)) {
      const bool moved = line_[*objection.cause].before.side == us_;
      objection.cause_note =
          moved ? msg("The {piece} left here", name_of(piece)) : msg("The {piece} was captured here", name_of(piece));
    }
    return objection;
  }

  [[nodiscard]] Objection own_piece_on_target() const {
    return because(msg("{player}'s own {piece} is on {square}", player_name(us_),
                       name_of(position_.piece_on(pattern_.to)), name_of(pattern_.to)),
                   bit(pattern_.to));
  }

  [[nodiscard]] Objection blocked(Square from, Bitboard blockers) const {
    const Square nearest = from < pattern_.to ? first_square(blockers) : last_square(blockers);
    return because(
        msg("{piece} is blocked by {other_piece}", the_piece(position_, from), the_piece(position_, nearest)),
        bit(nearest));
  }

  [[nodiscard]] Objection to_pawn_capture(Bitboard pawns) const {
    const Square to = pattern_.to;
    if ((pawns & pawn_attacks(opponent(us_), to)) == 0) {
      return because(msg("{pieces} cannot capture on {square}", the_twins(Pawn, pawns), name_of(to)), pawns);
    }
    if ((position_.all_of(us_) & bit(to)) != 0) return own_piece_on_target();
    Objection objection = because(msg("there is nothing to capture on {square}", name_of(to)), bit(to));
    const auto beside = static_cast<Square>(to - forward(us_));
    if (rank_of(to) == (us_ == kWhite ? 5 : 2) && (position_.pieces(opponent(us_), Pawn) & bit(beside)) != 0 &&
        blame(objection, msg("The pawn arrived here"), [&](const Position&, Move move) { return move.to == beside; })) {
      const bool two_steps = std::abs(line_[*objection.cause].move.from - beside) == 16;
      objection.why = two_steps ? msg("it is too late to take the pawn on {square} en passant: that is allowed only on "
                                      "the move right after its double step",
                                      name_of(beside))
                                : msg("the pawn on {square} made no double step, so it cannot be taken en passant",
                                      name_of(beside));
    }
    return objection;
  }

  [[nodiscard]] Objection to_pawn_push(Bitboard pawns) const {
    const Square to = pattern_.to;
    const bool has_victim = (position_.all_of(opponent(us_)) & bit(to)) != 0 || to == position_.skipped;
    if (const Bitboard takers = pawns & pawn_attacks(opponent(us_), to); has_victim && takers != 0) {
      return because(msg("a pawn's capture names the file that it comes from, as in {file}x{square}",
                         file_letter(file_of(first_square(takers))), name_of(to)),
                     takers, to);
    }
    const Bitboard below = bit(to) - 1;
    const Bitboard behind = pawns & file_mask(file_of(to)) & (us_ == kWhite ? below : ~below & ~bit(to));
    if (behind == 0) {
      if ((position_.all_of(us_) & bit(to)) != 0) return own_piece_on_target();
      const Bitboard ahead = pawns & file_mask(file_of(to));
      if (ahead != 0) return because(msg("{pieces} cannot move backwards", the_twins(Pawn, ahead)), ahead);
      Pattern on_file = pattern_;
      on_file.from_file = static_cast<std::uint8_t>(file_of(to));
      return Examiner(position_, on_file, line_).to_missing_piece();
    }
    const Square from = us_ == kWhite ? last_square(behind) : first_square(behind);
    const int longest = rank_of(from) == (us_ == kWhite ? 1 : 6) ? 2 : 1;
    if (std::abs(rank_of(to) - rank_of(from)) > longest) {
      return because(longest == 1 ? msg("{piece} can advance only one square", the_piece(position_, from))
                                  : msg("{piece} can advance only one or two squares", the_piece(position_, from)),
                     bit(from));
    }
    return blocked(from, (between(from, to) | bit(to)) & position_.occupied());
  }

  [[nodiscard]] Objection to_reach() const {
    const Piece piece = pattern_.piece;
    const Square to = pattern_.to;
    const Bitboard fitting = position_.pieces(us_, piece) & pattern_.source_mask();
    if (fitting == 0) return to_missing_piece();
    if (piece == Pawn) {
      const bool captures = pattern_.from_file != Pattern::kAny && pattern_.from_file != file_of(to);
      return captures ? to_pawn_capture(fitting) : to_pawn_push(fitting);
    }
    const bool own_target = (position_.all_of(us_) & bit(to)) != 0;
    if (own_target && (fitting & (bit(to) | piece_attacks(piece, to, position_.occupied()))) != 0)
      return own_piece_on_target();
    if (const Bitboard in_line = fitting & piece_attacks(piece, to, 0); in_line != 0) {
      const Square from = first_square(in_line);
      return blocked(from, between(from, to) & position_.occupied());
    }
    Objection objection =
        because(msg("{pieces} cannot reach {square}", the_twins(piece, fitting), name_of(to)), fitting);
    // A piece that could have made the move, and has since left or been taken, is the likely misunderstanding.
    const auto could = [&](const Position& at) {
      return (at.pieces(us_, piece) & pattern_.source_mask() & piece_attacks(piece, to, 0)) != 0;
    };
    if (blame(objection, {}, [&](const Position& before, Move) { return could(before); })) {
      const Played& step = line_[*objection.cause];
      const bool moved = step.before.side == us_;
      objection.cause_note =
          moved ? msg("The {piece} that could reach {square} moved away here", name_of(piece), name_of(to))
                : msg("The {piece} on {square} was captured here", name_of(piece), name_of(step.move.to));
    }
    return objection;
  }

  const Position& position_;
  Pattern pattern_;
  std::span<const Played> line_;
  Side us_;
};

}  // namespace

Objection object_to(const Position& position, const Pattern& pattern, std::span<const Played> line) {
  return Examiner(position, pattern, line).object();
}

}  // namespace arbiter::chess
