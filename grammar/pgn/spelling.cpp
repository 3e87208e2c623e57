#include "grammar/pgn/spelling.hpp"

#include "core/games/chess/rules.hpp"
#include "grammar/common/actions.hpp"
#include "grammar/pgn/letters.hpp"
#include "grammar/pgn/lexer.hpp"

namespace arbiter::grammar::pgn {
namespace {

using chess::Move;
using chess::Pattern;
using chess::Position;

void add_piece(std::string& text, chess::Piece piece, Side side, Style style) {
  if ((style & WithFigurines) != 0)
    return append_character(text, U'♔' + (chess::King - piece) + (side == chess::kWhite ? 0 : 6));
  for (const char byte : kLetters[style >> kLettersShift].of(piece)) text += byte;
}

/// Adds as little of the source square as tells the move from its twins.
void add_source(std::string& text, const Position& position, chess::Piece piece, Move move) {
  const Pattern pattern{.piece = piece, .to = move.to};
  if (!chess::several(position.pieces(position.side, piece) & chess::reach_of(piece, move.to))) return;
  const chess::Bitboard twins =
      legal_candidates(position, pattern, candidates(position, pattern) & ~chess::bit(move.from));
  const bool shares_file = (twins & chess::file_mask(chess::file_of(move.from))) != 0;
  const bool shares_rank = (twins & chess::rank_mask(chess::rank_of(move.from))) != 0;
  if (twins != 0 && (!shares_file || shares_rank)) text += chess::file_letter(chess::file_of(move.from));
  if (shares_file) text += chess::rank_digit(chess::rank_of(move.from));
}

/// Letter by letter, since every move of a formatted file passes through here.
void add_move(std::string& text, const Position& position, Move move, Style style) {
  if (move.kind == Move::Castle) {
    text.append((style & WithZeros) != 0 ? "0-0-0" : "O-O-O", move.wing() == chess::Wing::King ? 3 : 5);
    return;
  }
  const bool promotes = position.is_promotion(move);
  const chess::Piece piece = promotes ? chess::Pawn : move.lands;
  const bool captures = position.is_capture(move);
  if (piece != chess::Pawn) add_piece(text, piece, position.side, style);
  if ((style & LongAlgebraic) != 0) {
    text += chess::name_of(move.from) + (captures ? "" : "-");
  } else if (piece != chess::Pawn) {
    add_source(text, position, piece, move);
  } else if (captures) {
    text += chess::file_letter(chess::file_of(move.from));
  }
  if (captures) text += (style & WithColon) != 0 ? ':' : 'x';
  text += chess::file_letter(chess::file_of(move.to));
  text += chess::rank_digit(chess::rank_of(move.to));
  if (promotes && (style & WithoutPromotionSign) == 0) text += '=';
  if (promotes) add_piece(text, move.lands, position.side, style);
}

}  // namespace

Style own_signs(const Written& written) {
  return written.letters == 0 ? 0 : restyle(0, written) & ~Style{WithFigurines | LongAlgebraic | SquaresOnly};
}

Style restyle(Style style, const Written& written) {
  style |= style_of_letters(written.letters);
  const auto set = [&](Style bits, bool on) { style = on ? style | bits : style & ~bits; };
  const Pattern& pattern = written.pattern;
  if (pattern.kind == Pattern::Pass) return style;
  if (pattern.kind != Pattern::ToSquare) {
    set(WithZeros, written.has(Written::Zeros));
    return style;
  }
  if (pattern.piece != chess::Pawn && pattern.piece != chess::NoPiece)
    set(WithFigurines, written.has(Written::Figurine));
  if (written.captures) set(WithColon, written.has(Written::Colon));
  if (pattern.promotion != chess::NoPiece) set(WithoutPromotionSign, written.promotes_without_sign);
  const bool joined = written.has(Written::Hyphen) || written.captures;
  set(LongAlgebraic, pattern.names_source() && joined);
  set(SquaresOnly, pattern.piece == chess::NoPiece && !joined);
  return style;
}

std::string spell(const Position& position, Move move, Style style) {
  if (move.kind == Move::Pass) return "--";
  if ((style & SquaresOnly) != 0) return chess::Chess::uci_name(position, move);
  std::string text;
  add_move(text, position, move, style);
  if (!position.may_check(move)) return text;
  const Position after = position.after(move);
  if (after.in_check()) text += has_legal_move(after) ? '+' : '#';
  return text;
}

std::vector<std::string> other_spellings(const Position& position, Move move) {
  const std::string standard = spell(position, move, 0);
  std::string bare = standard;
  std::erase_if(bare, [](char c) { return c == 'x' || c == '='; });
  std::vector<std::string> spellings{standard, bare, spell(position, move, LongAlgebraic),
                                     chess::Chess::uci_name(position, move)};
  const chess::Piece piece = position.piece_on(move.from);
  const std::string target = (position.is_capture(move) ? "x" : "") + chess::name_of(move.target());
  if (piece == chess::Pawn && position.is_capture(move)) spellings.insert(spellings.end(), {target, target.substr(1)});
  spellings.push_back(chess::letter_of(piece) + (piece == chess::Pawn ? standard : target));
  if (move.kind == Move::EnPassant) spellings.push_back(standard + " e.p.");
  if (piece == chess::Pawn || move.kind == Move::Castle) return spellings;
  spellings.push_back(chess::letter_of(piece) + chess::name_of(move.from).substr(0, 1) + target);
  spellings.push_back(chess::letter_of(piece, chess::kBlack) + standard.substr(1));
  return spellings;
}

std::string fold(std::string_view typed) {
  std::string folded;
  for (const char32_t code : fold_typography(typed)) {
    if (code >= U'♔' && code <= U'♟') {
      folded += chess::letter_of(piece_drawn(code));
    } else {
      append_character(folded, code == U'0' || code == U'o'   ? U'O'
                               : code == U':' || code == U'×' ? U'x'
                                                              : latin_look_alike(code));
    }
  }
  return folded;
}

}  // namespace arbiter::grammar::pgn
