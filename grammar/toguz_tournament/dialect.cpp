#include "core/record/replay/dialect_of.hpp"
#include "grammar/toguz_common/actions.hpp"
#include "grammar/toguz_common/notation.hpp"
#include "grammar/toguz_tournament/grammar.hpp"

namespace arbiter::grammar::toguz_tournament {
namespace {

struct TournamentLexer : ToguzLexer {};

void on(Matched<identity>, Text text, TournamentLexer& lexer) { lexer.draft.parts[Draft::Identity] = text; }
bool on(Matched<tuzdyk>, Text text, TournamentLexer& lexer) {
  return lexer.state(Draft::Tuzdyk, lexer.draft.tuzdyk, text);
}
bool on(Matched<total>, Text text, TournamentLexer& lexer) {
  return lexer.state(Draft::Kazan, lexer.draft.total, text);
}
bool on(Matched<move>, Text text, TournamentLexer& lexer) {
  const bool is_next_number = lexer.builder.ahead_of(text).starts_with('.') &&
                              !lexer.builder.follows(TokenKind::Number) &&
                              parse_count(text, 99) == static_cast<int>(lexer.number + 1);
  if (!is_next_number) add_move(text, lexer);
  return !is_next_number;
}
bool on(Matched<outcome_apart>, Text text, TournamentLexer& lexer) { return add_outcome(text, lexer); }
void on(Matched<faulty_move>, Text text, TournamentLexer& lexer) { on(Matched<unreadable>{}, text, lexer); }

// Two digits alone could be anything, so it takes an outcome or a second move to be sure.
struct sure_start : seq<identity, sor<seq<blanks, outcome>, seq<plus<any_space>, move>>> {};
struct numbered_start : seq<identity, plus<any_space>, result> {};
struct possible_start : seq<identity, word_end, not_at<blanks, sor<alpha, utf8::range<0x400, 0x52F>>>> {};

struct Tournament : ToguzNotation {
  static constexpr NotationInfo kInfo{
      .name = "toguz-tournament", .language = "toguz", .sample_move = "87(10)", .numbers_variations = true};

  static Confidence recognise(std::string_view text, bool numbered) {
    if (matches<sure_start>(text) || (numbered && matches<numbered_start>(text))) return Confidence::Strong;
    return matches<possible_start>(text) ? Confidence::Weak : Confidence::None;
  }
  static Offset lex(RecordBuilder& builder, Offset from) { return run_game<record, TournamentLexer>(builder, from); }
  static Draft parts_of(std::string_view text) { return reread<sor<move, outcome>, TournamentLexer>(text); }
  static std::string_view identity(std::string_view text) { return parts_of(text).parts[Draft::Identity]; }
  static void review(const Turn<Game>& turn, const Written& written, Findings& findings) {
    ToguzNotation::review(turn, written, {parts_of, spell}, findings);
  }

  static std::string spell(const Position& position, Move move, Style style) {
    const bool has_total = move.captured != 0 || (style & kWithTotal) != 0;
    return fmt::format("{}{}{}{}", position.form.number_of(move.from), position.form.number_of(move.last),
                       move.makes_tuzdyk ? "X" : "",
                       has_total ? fmt::format("({})", position.after(move).kazan[index_of(position.side)]) : "");
  }
};

}  // namespace

const Dialect& dialect() { return dialect_of<Tournament>(); }

}  // namespace arbiter::grammar::toguz_tournament
