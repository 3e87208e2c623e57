#include "core/record/replay/dialect_of.hpp"
#include "grammar/toguz_arena/examples.hpp"
#include "grammar/toguz_arena/grammar.hpp"
#include "grammar/toguz_common/actions.hpp"
#include "grammar/toguz_common/notation.hpp"

namespace arbiter::grammar::toguz_arena {
namespace {

struct ArenaLexer : ToguzLexer {};

constexpr std::string_view kTitle = "Toguz Arena practical notation v1";

void on(Matched<mover>, Text text, ArenaLexer& lexer) { lexer.draft.pattern.side = side_lettered(text[0]); }
void on(Matched<last_side>, Text text, ArenaLexer& lexer) { lexer.draft.pattern.last_side = side_lettered(text[0]); }
void on(Matched<stone_count>, Text text, ArenaLexer& lexer) { lexer.draft.pattern.stones = figure_in(text); }
void on(Matched<move_arrow>, Text text, ArenaLexer& lexer) {
  if (text.back() != '>') lexer.draft.traits |= Written::UnicodeArrow;
}
void on(Matched<quiet>, Text text, ArenaLexer& lexer) {
  lexer.draft.traits |= Written::Quiet;
  lexer.draft.parts[Draft::QuietWord] = text;
}
void on(Matched<identity>, Text text, ArenaLexer& lexer) { lexer.draft.parts[Draft::Identity] = text; }
void on(Matched<landing>, Text text, ArenaLexer& lexer) { lexer.draft.parts[Draft::LastPit] = text; }
bool on(Matched<capture>, Text text, ArenaLexer& lexer) {
  return lexer.state(Draft::Capture, lexer.draft.capture, text);
}
bool on(Matched<tuzdyk>, Text text, ArenaLexer& lexer) { return lexer.state(Draft::Tuzdyk, lexer.draft.tuzdyk, text); }
bool on(Matched<gain>, Text text, ArenaLexer& lexer) { return lexer.state(Draft::Kazan, lexer.draft.gain, text); }
void on(Matched<move>, Text text, ArenaLexer& lexer) { add_move(text, lexer); }
bool on(Matched<outcome_apart>, Text text, ArenaLexer& lexer) { return add_outcome(text, lexer); }
void on(Matched<unfinished_move>, Text text, ArenaLexer& lexer) { on(Matched<unreadable>{}, text, lexer); }
void on(Matched<legend>, Text text, ArenaLexer& lexer) { lexer.builder.add(TokenKind::Prose, text, Token::OwnLine); }
void on(Matched<title>, Text text, ArenaLexer& lexer) {
  if (lexer.starts_next_game(text)) return lexer.builder.end_before(text);
  lexer.builder.add(TokenKind::Prose, trimmed(text), Token::OwnLine | (trimmed(text) == kTitle ? Token::Derived : 0));
}

struct Arena : ToguzNotation {
  static constexpr std::array<std::string_view, 2> kExtensions{".toguz", ".tgk"};
  static constexpr NotationInfo kInfo{.name = "toguz-arena",
                                      .language = "toguz",
                                      .extensions = kExtensions,
                                      .sample_move = "S8:9 -> N7 x10 K+10",
                                      .numbers = Numbers::Optional,
                                      .one_move_a_line = true,
                                      .opens_a_game = matches<TAO_PEGTL_ISTRING("Toguz Arena")>};

  static Confidence recognise(std::string_view text, bool /*numbered*/) {
    if (matches<seq<TAO_PEGTL_ISTRING("Toguz Arena practical")>>(text)) return Confidence::GameStart;
    if (matches<sor<toguz_arena::identity, atsyz>>(text)) return Confidence::Strong;
    return matches<seq<side, digit>>(text) ? Confidence::Weak : Confidence::None;
  }
  static Offset lex(RecordBuilder& builder, Offset from) { return run_game<record, ArenaLexer>(builder, from); }
  static Draft parts_of(std::string_view text) { return reread<sor<move, outcome>, ArenaLexer>(text); }
  static std::string_view identity(std::string_view text) { return parts_of(text).parts[Draft::Identity]; }

  static Opening<Position> open(Record& record, const Header& header, Findings& findings) {
    record.numbering.in_pairs = detect_pairs(record, true);
    if (!header.has_tags && warn_of_examples(record, findings)) return {std::nullopt, true};
    return ToguzNotation::open(record, header, findings);
  }
  static void review(const Turn<Game>& turn, const Written& written, Findings& findings) {
    ToguzNotation::review(turn, written, {parts_of, spell}, findings);
  }
  static void judge_alone(const Record& record, const Token& move, Findings& findings) {
    judge_example(record, parts_of(record.text_of(move)), findings);
  }
  static std::optional<Sketch> sketch(const Written& written, const PictureOptions& options) {
    return sketch_example(written.pattern, options);
  }

  static std::string spell(const Position& position, Move move, Style style) {
    const toguz::Form form = position.form;
    const int gain = position.after(move).kazan[index_of(position.side)] - position.kazan[index_of(position.side)];
    const std::string outcome =
        move.makes_tuzdyk    ? fmt::format("{}T{}", (style & kWithCapture) != 0 ? "x3 " : "", form.number_of(move.last))
        : move.captured != 0 ? fmt::format("x{}", move.captured)
                             : "quiet";
    return fmt::format("{}:{} {} {} {}{}", form.name_of(move.from), position.stones[move.from],
                       (style & kUnicodeArrow) != 0 ? "→" : "->", form.name_of(move.last), outcome,
                       gain > 0 ? fmt::format(" K+{}", gain) : "");
  }
  static std::vector<std::string> other_spellings(const Position& position, Move move) {
    const std::string standard = spell(position, move, 0);
    return {position.form.name_of(move.from) + standard.substr(standard.find(' '))};
  }
  static std::vector<std::string> phrases(const Position& position) {
    if (!position.is_atsyz()) return {};
    return {fmt::format("{} atsyz", toguz::side_letter(position.side))};
  }
};

}  // namespace

const Dialect& dialect() { return dialect_of<Arena>(); }

}  // namespace arbiter::grammar::toguz_arena
