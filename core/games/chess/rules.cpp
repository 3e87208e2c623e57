#include "core/games/chess/rules.hpp"

#include <algorithm>
#include <cstring>

#include "core/games/board_of.hpp"
#include "core/games/chess/piece_shapes.hpp"

namespace arbiter::chess {
namespace {

constexpr auto kStandardNames = std::to_array<std::string_view>(
    {"", "standard", "std", "fromposition", "normal", "classic", "classical", "orthodox", "regular", "traditional"});
constexpr std::array<std::string_view, 10> kChess960Names{
    "chess960",           "960", "fischerandom", "fischerrandom",  "fischerandomchess",
    "fischerrandomchess", "frc", "freestyle",    "freestylechess", "wildfr"};

/// In Chess960 a castling king may stay put or go one step, so there the rook's square names the move.
Square named_target(const Position& before, Move move) { return before.chess960 ? move.to : move.target(); }

char letter_on(const Position& position, Square square) {
  const Piece piece = position.piece_on(square);
  return piece == NoPiece ? '.' : letter_of(piece, position.owner_of(square));
}

Message describe_action(const Position& before, Move move) {
  if (move.kind == Move::Pass) return msg("passes");
  if (move.kind == Move::Castle) return move.wing() == Wing::King ? msg("castles kingside") : msg("castles queenside");
  Message text =
      msg("{piece} {from} to {to}", name_of(before.piece_on(move.from)), name_of(move.from), name_of(move.to));
  if (move.kind == Move::EnPassant) return msg("{move}, captures the pawn en passant", text);
  if (before.is_capture(move)) text = msg("{move}, captures the {piece}", text, name_of(before.piece_on(move.to)));
  return before.is_promotion(move) ? msg("{move}, promotes to a {piece}", text, name_of(move.lands)) : text;
}

}  // namespace

int material_lead(const Position& position) {
  int lead = 0;
  for (const Piece piece : {Pawn, Knight, Bishop, Rook, Queen}) {
    lead +=
        kWorth[piece] * (std::popcount(position.pieces(kWhite, piece)) - std::popcount(position.pieces(kBlack, piece)));
  }
  return lead;
}

bool suits_uci(const Board& board) {
  const Position& position = BoardOf<Chess>::position_of(board);
  if (position.is_diagram) return false;
  for (const Side side : {kWhite, kBlack}) {
    const auto beyond = [&](Piece piece, int usual) {
      return std::max(0, std::popcount(position.pieces(side, piece)) - usual);
    };
    if (beyond(Pawn, 0) + beyond(Knight, 2) + beyond(Bishop, 2) + beyond(Rook, 2) + beyond(Queen, 1) > 8) return false;
  }
  return (position.by_piece[Pawn] & kLastRanks) == 0 && std::popcount(position.checkers_of(position.side)) <= 2 &&
         position.checkers_of(opponent(position.side)) == 0;
}

std::string uci_name(const Board& board, MoveCode move) {
  return Chess::uci_name(BoardOf<Chess>::position_of(board), BoardOf<Chess>::decode(move));
}

Start<Position> Chess::start(const Setup& setup) {
  bool chess960 = false;
  if (const auto& variant = setup.fields[Setup::Variant]) {
    std::string key = variant_key(*variant);
    chess960 = std::ranges::find(kChess960Names, key) != kChess960Names.end();
    if (const std::size_t word = key.find("chess"); word != std::string::npos) key.erase(word, std::strlen("chess"));
    if (!chess960 && std::ranges::find(kStandardNames, key) == kStandardNames.end()) {
      return {std::nullopt, unknown_variant(Setup::Variant, *variant)};
    }
  }
  if (const auto& fen = setup.fields[Setup::Position]) return read_fen(*fen, chess960);
  static const Position initial = *read_fen(kStartFen, false).position;
  Position position = initial;
  position.chess960 = chess960;
  return {position, std::nullopt};
}

Setup Chess::setup_of(const Position& position) {
  Setup setup;
  if (position.chess960) setup.fields[Setup::Variant] = "Chess960";
  setup.fields[Setup::Position] = write_fen(position);
  return setup;
}

std::optional<Ending> Chess::ending(const Position& position) {
  if (position.is_diagram || has_legal_move(position)) return std::nullopt;
  if (!position.in_check()) return Ending{Result::Draw, msg("it is a draw by stalemate")};
  const Side winner = opponent(position.side);
  return Ending{win_for(winner), msg("{player} wins by checkmate", player_name(winner))};
}

Message Chess::describe(const Position& before, Move move) {
  const Position after = before.after(move);
  Message action = describe_action(before, move);
  if (!after.in_check()) return action;
  return has_legal_move(after) ? msg("{move}, check", action) : msg("{move}, checkmate", action);
}

std::string Chess::uci_name(const Position& before, Move move) {
  std::string name = name_of(move.from) + name_of(named_target(before, move));
  if (before.is_promotion(move)) name += letter_of(move.lands, kBlack);
  return name;
}

Gesture Chess::gesture(const Position& before, Move move) {
  Gesture gesture{name_of(move.from), name_of(named_target(before, move))};
  if (before.is_promotion(move)) {
    gesture.choice = name_of(move.lands).id;
    gesture.choice_picture = piece_picture(before.side, move.lands);
  }
  // Only in castling do the two differ.
  const Square other = before.chess960 ? move.target() : move.to;
  if (move.to != move.target() && other != move.from) gesture.also_to = name_of(other);
  return gesture;
}

std::optional<Inlay> Chess::inlay(const Position& before, Move move) {
  if (!before.is_capture(move)) return std::nullopt;
  const int lead = material_lead(before.after(move));
  return Inlay{"material", lead == 0
                               ? msg("level")
                               : msg("{player} +{pawns}", player_name(lead > 0 ? kWhite : kBlack), std::abs(lead))};
}

std::string Chess::grid(const Position& position) {
  std::string rows;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) rows += letter_on(position, square_at(file, rank));
    rows += '\n';
  }
  return rows;
}

std::string Chess::text_board(const Position& position, const Played* last, const PictureOptions& options) {
  const bool flipped = options.flipped;
  const bool marked = last != nullptr && last->move.kind != Move::Pass;
  std::string rows;
  for (int row = 0; row < 8; ++row) {
    const int rank = flipped ? row : 7 - row;
    rows += fmt::format("{} ", rank + 1);
    for (int column = 0; column < 8; ++column) {
      const Square square = square_at(flipped ? 7 - column : column, rank);
      const std::string_view frame = marked && square == last->move.target() ? "[]"
                                     : marked && square == last->move.from   ? "()"
                                                                             : "  ";
      rows += {frame[0], letter_on(position, square), frame[1]};
    }
    if (rows.back() == ' ') rows.pop_back();
    rows += '\n';
  }
  return rows + (flipped ? "   h  g  f  e  d  c  b  a\n" : "   a  b  c  d  e  f  g  h\n");
}

}  // namespace arbiter::chess
