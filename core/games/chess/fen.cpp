#include "core/games/chess/fen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter::chess {
namespace {

using Fault = std::optional<SetupFault>;

Fault fault(std::string_view part, const Message& why) {
  return SetupFault{Code::BadPosition, Setup::Position, msg("Bad FEN: {reason}", why), part};
}

Fault read_rank(std::string_view text, int rank, Position& position) {
  int file = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const Piece piece = piece_lettered(letter);
    if (letter >= '1' && letter <= '8') {
      file += letter - '0';
    } else if (piece == NoPiece) {
      const std::string_view guilty = text.substr(at, first_character(text.substr(at)).size);
      return fault(guilty, msg("rank {rank} holds \"{text}\", which is no piece and no count of empty squares",
                               rank + 1, excerpt(guilty)));

    } else if (file++ < 8) {
      position.by_piece[piece] |= bit(square_at(file - 1, rank));
      position.by_side[letter < 'a' ? 0 : 1] |= bit(square_at(file - 1, rank));
    }
  }
  if (file != 8)
    return fault(text, plural(file, "rank {rank} has {count} square, not 8", "rank {rank} has {count} squares, not 8",
                              rank + 1));
  return std::nullopt;
}

Fault read_placement(std::string_view field, Position& position) {
  const std::vector<std::string_view> ranks = split(field, '/');
  if (ranks.size() != 8)
    return fault(field,
                 plural(ranks.size(), "the board has {count} rank, not 8", "the board has {count} ranks, not 8"));
  for (int rank = 7; rank >= 0; --rank) {
    if (Fault found = read_rank(ranks[7 - rank], rank, position)) return found;
  }
  return std::nullopt;
}

Fault check_pieces(std::string_view field, const Position& position) {
  if (const Bitboard stuck = position.by_piece[Pawn] & kLastRanks; stuck != 0) {
    const int rank = rank_of(last_square(stuck));
    return fault(split(field, '/')[7 - rank], msg("a pawn cannot stand on rank {rank}", rank + 1));
  }
  for (const Side side : {kWhite, kBlack}) {
    const int kings = std::popcount(position.pieces(side, King));
    if (kings != 1)
      return fault(field, plural(kings, "{player} has {count} king, not 1", "{player} has {count} kings, not 1",
                                 player_name(side)));
    const int men = std::popcount(position.all_of(side));
    if (men > 16)
      return fault(field, plural(men, "{player} has {count} piece, more than 16",
                                 "{player} has {count} pieces, more than 16", player_name(side)));
  }
  return std::nullopt;
}

/// The rook that one letter of the castling field names, if it stands there.
Bitboard castling_rook(const Position& position, Side side, char small_letter) {
  const int home = home_rank(side);
  const Square king = position.king(side);
  if (rank_of(king) != home || (!position.chess960 && file_of(king) != 4)) return 0;
  Bitboard rooks = position.pieces(side, Rook) & rank_mask(home);
  if (!position.chess960) rooks &= file_mask(0) | file_mask(7);
  if (small_letter != 'k' && small_letter != 'q') return rooks & file_mask(small_letter - 'a');
  rooks &= small_letter == 'q' ? bit(king) - 1 : ~(bit(king) - 1);
  return rooks == 0 ? 0 : bit(small_letter == 'q' ? first_square(rooks) : last_square(rooks));
}

/// A word processor turns a hyphen between spaces into a dash.
bool is_dash(std::string_view field) {
  return field == "-" || field == "–" || field == "—" || field == "−" || field == "‐" || field == "‑";
}

Fault careless(std::string_view part, const Message& what) {
  return SetupFault{Code::CarelessPosition, Setup::Position, what, part};
}

bool is_chess960_start(const Position& position) {
  const auto is_mirrored = [](Bitboard squares) { return (squares & rank_mask(0)) << 56U == (squares & rank_mask(7)); };
  const bool is_usual = position.pieces(kWhite, King) == bit(4) && position.pieces(kWhite, Rook) == (bit(0) | bit(7));
  return !is_usual && position.all_of(kWhite) == (rank_mask(0) | rank_mask(1)) &&
         position.all_of(kBlack) == (rank_mask(6) | rank_mask(7)) &&
         position.by_piece[Pawn] == (rank_mask(1) | rank_mask(6)) &&
         std::ranges::all_of(position.by_piece, is_mirrored);
}

/// A right that the board rules out is dropped, with a warning.
Fault read_castling(std::string_view field, Position& position, Fault& warning) {
  if (is_dash(field)) return std::nullopt;
  if (!position.chess960 &&
      (is_chess960_start(position) || field.find_first_of("ABCDEFGHabcdefgh") != std::string_view::npos)) {
    position.chess960 = true;
    warning = careless(field, msg("These castling rights are those of Chess960, so the game is played as that. Say so "
                                  "with [Variant \"Chess960\"]"));
  }
  for (std::size_t at = 0; at < field.size(); ++at) {
    const auto small = static_cast<char>(field[at] | 0x20);
    if (small != 'k' && small != 'q' && (small < 'a' || small > 'h')) {
      return fault(field, msg("the castling field is \"{text}\", not \"-\" or letters from KQkq", excerpt(field)));
    }
    const Side side = field[at] < 'a' ? kWhite : kBlack;
    const Bitboard rook = castling_rook(position, side, small);
    if (rook == 0 && !warning)
      warning = careless(
          field,
          msg("The castling right {letter} is dropped: {player}'s king and that rook are not on their home squares",
              field[at], player_name(side)));
    position.castling |= rook;
    const Bitboard queenside = bit(position.king(side)) - 1;
    const Bitboard rights = position.castling & rank_mask(home_rank(side));
    if (several(rights & queenside) || several(rights & ~queenside)) {
      return fault(field, msg("the castling field names two rooks on one side of a king"));
    }
  }
  return std::nullopt;
}

Fault read_en_passant(std::string_view field, Position& position, Fault& warning) {
  if (is_dash(field)) return std::nullopt;
  const int rank = position.side == kWhite ? 5 : 2;
  if (field.size() != 2 || field[0] < 'a' || field[0] > 'h' || (field[1] != '3' && field[1] != '6')) {
    return fault(field, msg("the en passant field is \"{text}\", not \"-\" or a square on rank {rank}", excerpt(field),
                            rank + 1));
  }
  const Square skipped = square_at(field[0] - 'a', rank);
  const int step = forward(position.side);
  if (field[1] != rank_digit(rank) || (position.pieces(opponent(position.side), Pawn) & bit(skipped - step)) == 0 ||
      (position.occupied() & (bit(skipped) | bit(skipped + step))) != 0) {
    if (!warning)
      warning = careless(field, msg("The en passant square is dropped: no pawn has just passed {square}", field));
    return std::nullopt;
  }
  position.skipped = skipped;
  return std::nullopt;
}

Fault read_counter(std::string_view field, MessageId<2> complaint, std::uint32_t& counter) {
  constexpr int kLargest = 1'000'000;
  const std::optional<int> value = parse_count(field, kLargest);
  if (!value) return fault(field, msg(complaint, excerpt(field), kLargest));
  counter = static_cast<std::uint32_t>(*value);
  return std::nullopt;
}

std::string castling_field(const Position& position) {
  std::string field;
  for (const Side side : {kWhite, kBlack}) {
    for (Bitboard rights = position.castling & rank_mask(home_rank(side)); rights != 0;) {
      const Square rook = last_square(rights);
      rights ^= bit(rook);
      const char wing = rook > position.king(side) ? 'k' : 'q';
      const char small = castling_rook(position, side, wing) == bit(rook) ? wing : file_letter(file_of(rook));
      field += static_cast<char>(side == kWhite ? small & ~0x20 : small);
    }
  }
  return field.empty() ? "-" : field;
}

}  // namespace

Start<Position> read_fen(std::string_view fen, bool chess960) {
  Position position{.chess960 = chess960};
  const auto refuse = [](Fault why) { return Start<Position>{std::nullopt, std::move(why)}; };
  std::vector<std::string_view> fields = split_words(fen.substr(0, fen.find(';')));
  if (fields.empty()) return refuse(fault(fen, msg("it is empty")));
  // An EPD operation starts with a letter where a counter would stand.
  const auto counters = fields.begin() + std::min<std::ptrdiff_t>(4, std::ssize(fields));
  fields.erase(
      std::find_if(counters, fields.end(),
                   [](std::string_view field) { return field.size() > 1 && field[0] >= 'a' && field[0] <= 'z'; }),
      fields.end());
  if (Fault found = read_placement(fields[0], position)) return refuse(found);
  if (fields.size() > 6) return refuse(fault(fields[6], msg("there is text after the sixth field")));
  constexpr std::array<std::string_view, 6> kDefaults{"", "w", "-", "-", "0", "1"};
  fields.insert(fields.end(), kDefaults.begin() + fields.size(), kDefaults.end());
  if (fields[1] != "w" && fields[1] != "b")
    return refuse(fault(fields[1], msg("the side to move is \"{text}\", not w or b", excerpt(fields[1]))));
  position.side = fields[1] == "w" ? kWhite : kBlack;

  Fault found = read_counter(fields[4], message_id("the half-move clock is \"{text}\", not a number up to {limit}"),
                             position.quiet_plies);
  if (!found)
    found = read_counter(fields[5], message_id("the move number is \"{text}\", not a number up to {limit}"),
                         position.move_number);
  if (found) return refuse(found);
  position.move_number = std::max(position.move_number, 1U);  // some programs write 0

  found = check_pieces(fields[0], position);
  if (!found && position.checkers_of(opponent(position.side)) != 0) {
    found = fault(fields[1].data() == kDefaults[1].data() ? fields[0] : fields[1],
                  msg("{player} is to move while {other_player} is in check", player_name(position.side),
                      player_name(opponent(position.side))));
  }
  position.is_diagram = found.has_value();
  if (found) return {std::nullopt, found, position};
  position.checked = position.checkers_of(position.side) != 0;
  Fault warning;
  found = read_castling(fields[2], position, warning);
  if (!found) found = read_en_passant(fields[3], position, warning);
  return found ? refuse(found) : Start<Position>{position, warning};
}

bool looks_like_fen(std::string_view word) {
  return std::ranges::count(word, '/') >= 6 &&
         word.find_first_not_of("KQRBNPkqrbnp0123456789/") == std::string_view::npos;
}

std::string write_fen(const Position& position) {
  std::string board;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      const Square square = square_at(file, rank);
      if (const Piece piece = position.piece_on(square); piece != NoPiece) {
        board += letter_of(piece, position.owner_of(square));
      } else if (file > 0 && is_digit(board.back())) {
        ++board.back();
      } else {
        board += '1';
      }
    }
    if (rank > 0) board += '/';
  }
  const Square en_passant = position.en_passant_square();
  return fmt::format("{} {} {} {} {} {}", board, position.side == kWhite ? 'w' : 'b', castling_field(position),
                     en_passant == kNoSquare ? "-" : name_of(en_passant), position.quiet_plies, position.move_number);
}

}  // namespace arbiter::chess
