#include "core/games/chess/pattern.hpp"
#include "core/record/replay/dialect_of.hpp"
#include "core/text/lines.hpp"
#include "grammar/chess_common/draws.hpp"
#include "grammar/common/actions.hpp"
#include "grammar/coordinate/grammar.hpp"

namespace arbiter::grammar::coordinate {
namespace {

using chess::Chess;
using chess::Pattern;

struct Written {
  Pattern pattern;
  Side side = chess::kWhite;
  Side promotion_side = chess::kWhite;
  bool says_capture = false;
  char check = 0;
};

struct CoordinateLexer : Lexer {
  Written draft;
};

Side side_of_letter(char letter) { return letter < 'a' ? chess::kWhite : chess::kBlack; }

void on(Matched<begin_move>, Text, CoordinateLexer& lexer) { lexer.draft = {}; }
void on(Matched<to_square>, Text text, CoordinateLexer& lexer) {
  Written& draft = lexer.draft;
  draft.side = side_of_letter(text[0]);
  draft.pattern.piece = chess::piece_lettered(text[0]);
  draft.pattern.from_file = text[1] - 'a';
  draft.pattern.from_rank = text[2] - '1';
}
void on(Matched<target>, Text text, CoordinateLexer& lexer) {
  lexer.draft.pattern.to = chess::square_at(text[0] - 'a', text[1] - '1');
}
void on(Matched<promotion>, Text text, CoordinateLexer& lexer) {
  lexer.draft.pattern.promotion = chess::piece_lettered(text[0]);
  lexer.draft.promotion_side = side_of_letter(text[0]);
}
void on(Matched<capture>, Text, CoordinateLexer& lexer) { lexer.draft.says_capture = true; }
void on(Matched<check>, Text text, CoordinateLexer& lexer) { lexer.draft.check = text[0]; }
void on(Matched<kingside>, Text, CoordinateLexer& lexer) { lexer.draft.pattern.kind = Pattern::CastleKingside; }
void on(Matched<queenside>, Text, CoordinateLexer& lexer) { lexer.draft.pattern.kind = Pattern::CastleQueenside; }
void on(Matched<null_move>, Text, CoordinateLexer& lexer) { lexer.draft.pattern.kind = Pattern::Pass; }
void on(Matched<move>, Text text, CoordinateLexer& lexer) {
  lexer.builder.add_move(TokenKind::Move, text).set(lexer.draft);
}
void on(Matched<count_line>, Text text, CoordinateLexer& lexer) {
  if (lexer.starts_next_game(text)) return lexer.builder.end_before(text);
  lexer.builder.add(TokenKind::Claim, text, Token::OwnLine | Token::Derived).set(lexer.number);
}

void on(Matched<board>, Text text, CoordinateLexer& lexer) {
  lexer.builder.add(TokenKind::Claim, text, Token::OwnLine | Token::Picture);
}
void on(Matched<evaluation>, Text text, CoordinateLexer& lexer) { lexer.builder.add(TokenKind::Mark, text); }

void check_count_line(const Record& record, const Token& line, Findings& findings) {
  const std::size_t moves = record.main_line_length();
  // A word that cannot be read has its error, and may be no move at all.
  if (moves == 0 || line.get<std::uint32_t>() == moves ||
      std::ranges::count(record.tokens, TokenKind::Unreadable, &Token::kind) > 0)
    return;
  findings
      .add(Code::WrongCountLine, line.span,
           plural(moves, "The game has {count} move, not {written}", "The game has {count} moves, not {written}",
                  excerpt(record.text_of(line), 12)))
      .change_to(line.span, std::to_string(moves));
}

void check_board(const chess::Position& position, const Record& record, const Token& board, Findings& findings) {
  const std::string grid = Chess::grid(position);
  const std::vector<std::string_view> right = split_words(grid);
  const std::vector<std::string_view> written = split_words(record.text_of(board));
  const auto content = [](char letter) {
    const Phrase piece = chess::name_of(chess::piece_lettered(letter));
    return letter == '.'  ? msg("nothing")
           : letter < 'a' ? msg("a white {piece}", piece)
                          : msg("a black {piece}", piece);
  };
  const auto report = [&](std::string_view guilty, Message message) {
    findings.add(Code::DiagramDiffers, span_of(guilty, record.text), std::move(message))
        .fix(msg("Redraw the board"), {{board.span, with_line_ending(trimmed(grid), line_ending_of(record.text))}});
  };
  if (written.size() != right.size())
    return report(written.front(), msg("The board has {size} rows, not 8", written.size()));
  for (std::size_t row = 0; row < right.size(); ++row) {
    if (written[row].size() != 8)
      return report(written[row], msg("This row has {size} squares, not 8", written[row].size()));
    const auto file = std::ranges::mismatch(right[row], written[row]).in1 - right[row].begin();
    if (file == 8) continue;
    const chess::Square square = chess::square_at(static_cast<int>(file), 7 - static_cast<int>(row));
    return report(written[row].substr(file, 1),
                  msg("The board shows {shown} on {square}, where the game has {actual}", content(written[row][file]),
                      chess::name_of(square), content(right[row][file])));
  }
}

struct counted_list : seq<plus<digit>, end_of_line, spaces, star<sor<comment, any_space, dotted_number>>,
                          sor<seq<alpha, square>, seq<square, hyphen, square>, kingside>> {};
/// PGN reads "Pe2-e4" too, but no move with a small piece letter.
struct black_move : seq<at<one<'k', 'q', 'r', 'b', 'n', 'p'>>, to_square> {};
struct up_to_black_move : until<black_move, sor<any_space, comment, mark, one<'(', ')'>, dotted_number, dots, move>> {};
struct count_alone : seq<plus<digit>, blanks, line_break, spaces, opt<piece_letter, opt<alpha>>, spaces, eof> {};

struct Coordinate : chess_common::ChessNotation<Written> {
  static constexpr std::array<std::string_view, 1> kExtensions{".chess"};
  static constexpr NotationInfo kInfo{.name = "coordinate",
                                      .language = "pgn",
                                      .extensions = kExtensions,
                                      .sample_move = "Ng1-f3",
                                      .numbers = Numbers::Optional,
                                      .one_move_a_line = true,
                                      .opens_a_game = matches<seq<blanks, plus<digit>, end_of_line>>};

  static Confidence recognise(std::string_view text, bool numbered) {
    if (matches<counted_list>(text)) return Confidence::GameStart;
    // Strong confidence alone would not win against PGN.
    if (numbered && matches<up_to_black_move>(text)) return Confidence::GameStart;
    if (matches<seq<to_square, opt<check>, word_end>>(text))
      return !numbered ? Confidence::GameStart : text.front() == 'P' ? Confidence::Strong : Confidence::Weak;
    if (!numbered && matches<seq<kingside, opt<hyphen, circle>, plus<any_space>, to_square>>(text))
      return Confidence::GameStart;
    return matches<count_alone>(text) ? Confidence::Weak : Confidence::None;
  }
  static Offset lex(RecordBuilder& builder, Offset from) { return run_game<record, CoordinateLexer>(builder, from); }

  static bool has_wrong_case(const Position& position, const Written& written) {
    return written.pattern.kind == Pattern::ToSquare &&
           (written.side != position.side ||
            (written.pattern.promotion != chess::NoPiece && written.promotion_side != position.side));
  }
  static bool play(const Position& before, const Written& written, Move& move, Position& after) {
    return !has_wrong_case(before, written) && play_pattern(before, written.pattern, move, after);
  }
  static Objection object(const Position& position, const Written& written, std::span<const chess::Played> line) {
    if (!has_wrong_case(position, written)) return object_to(position, written.pattern, line);
    const bool white = position.side == chess::kWhite;
    if (written.side == position.side)
      return {Code::WrongSide, white ? msg("White's pawn becomes a white piece, which takes a capital letter")
                                     : msg("Black's pawn becomes a black piece, which takes a small letter")};
    return {Code::WrongSide, white ? msg("a small letter names a black piece, but White is to move")
                                   : msg("a capital letter names a white piece, but Black is to move")};
  }

  static std::optional<Objection> object_to_word(const Position& /*position*/, Node node) {
    const std::string_view word = node.text();
    if (matches<seq<square, hyphen, square>>(word))
      return Objection{Code::UnreadableMove, msg("a move starts with its piece's letter, which is P or p for a pawn")};
    return matches<move>(with_latin_letters(word.substr(0, 32))) ? object_to_look_alike(word) : std::nullopt;
  }

  static void review(const Turn<Chess>& turn, const Written& written, Findings& findings) {
    const auto report = [&](Code code, MessageId<1> sentence) {
      const std::string right = spell(turn.before, turn.move, 0);
      findings.add(code, turn.token.span, msg(sentence, excerpt(turn.text()))).change_to(turn.token.span, right);
    };
    if (written.says_capture && !turn.before.is_capture(turn.move))
      return report(Code::WrongCaptureMark, message_id("{move} captures nothing"));
    if (written.check != 0 && !turn.after.in_check())
      return report(Code::WrongCheckMark, message_id("{move} gives no check"));
    if (written.check == '#' && has_legal_move(turn.after))
      return report(Code::WrongCheckMark, message_id("{move} is check but not mate"));
    if (findings.wants(Code::NonstandardSpelling) && turn.text() != spell(turn.before, turn.move, 0)) {
      report(Code::NonstandardSpelling, message_id("{move} is not the standard spelling"));
    }
  }

  static void check_claim(const Position* position, const Record& record, const Token& claim, Findings& findings) {
    if (!claim.has(Token::Picture)) return check_count_line(record, claim, findings);
    if (position != nullptr) check_board(*position, record, claim, findings);
  }
  static std::string diagram(const Position& position) { return Chess::grid(position); }

  static std::string spell(const Position& position, Move move, Style /*style*/) {
    if (move.kind == Move::Pass) return "--";
    if (move.kind == Move::Castle) return move.wing() == chess::Wing::King ? "0-0" : "0-0-0";
    std::string text = chess::letter_of(position.piece_on(move.from), position.side) + chess::name_of(move.from) + '-' +
                       chess::name_of(move.to);
    if (position.is_promotion(move)) text += chess::letter_of(move.lands, position.side);
    return text;
  }
  static std::vector<std::string> other_spellings(const Position& position, Move move) {
    if (move.kind == Move::Castle) return {};
    const std::string standard = spell(position, move, 0);
    return {standard.substr(1),
            chess::letter_of(position.piece_on(move.from), opponent(position.side)) + standard.substr(1)};
  }
  static std::optional<Written> in_other_case(std::string_view /*word*/, Written written) {
    written.side = written.promotion_side = opponent(written.side);
    return written;
  }
  static std::string fold(std::string_view typed) {
    std::string folded;
    for (const char32_t code : fold_typography(typed))
      append_character(folded, code == U'x' ? U'-' : code == U'O' || code == U'o' ? U'0' : code);
    return folded;
  }
  static std::string preamble(std::size_t moves) { return moves == 0 ? "" : std::to_string(moves); }
};

}  // namespace

const Dialect& dialect() { return dialect_of<Coordinate>(); }

}  // namespace arbiter::grammar::coordinate
