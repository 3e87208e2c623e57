#include "core/record/replay/dialect_of.hpp"
#include "core/text/lines.hpp"
#include "grammar/toguz_common/actions.hpp"
#include "grammar/toguz_common/notation.hpp"
#include "grammar/toguz_dash/grammar.hpp"

namespace arbiter::grammar::toguz_dash {
namespace {

struct DashLexer : ToguzLexer {};

void on(Matched<twice>, Text, DashLexer& lexer) { lexer.draft.traits |= Written::SecondOfTwo; }
void on(Matched<identity>, Text text, DashLexer& lexer) { lexer.draft.parts[Draft::Identity] = text; }
bool on(Matched<capture>, Text text, DashLexer& lexer) {
  return lexer.state(Draft::Capture, lexer.draft.capture, text);
}
bool on(Matched<tuzdyk>, Text text, DashLexer& lexer) { return lexer.state(Draft::Tuzdyk, lexer.draft.tuzdyk, text); }
bool on(Matched<outcome_apart>, Text text, DashLexer& lexer) { return add_outcome(text, lexer); }
void on(Matched<void_move>, Text text, DashLexer& lexer) { lexer.builder.add_play(TokenKind::VoidMove, text); }
void on(Matched<move>, Text text, DashLexer& lexer) {
  if (!lexer.draft.has(Written::SecondOfTwo)) return add_move(text, lexer);

  lexer.builder.add_move(TokenKind::Move, text)
      .set(Written{.pattern = lexer.draft.pattern, .traits = Written::FirstOfTwo});
  lexer.builder.add_move(TokenKind::Move, text.substr(text.size()), Token::SecondHalf).set<Written>(lexer.draft);
}

/// "1-2 March" is prose.
struct sure_start
    : seq<sor<move, void_move>, not_at<blanks, not_at<lines>, rep<3, sor<alpha, utf8::range<0x400, 0x52F>>>>> {};

struct Dash : ToguzNotation {
  static constexpr NotationInfo kInfo{
      .name = "toguz-dash", .language = "toguz", .sample_move = "8-7*", .numbers = Numbers::Optional};

  static Confidence recognise(std::string_view text, bool /*numbered*/) {
    if (matches<sure_start>(text)) return Confidence::Strong;
    return matches<sor<result_line, seq<range<'1', '9'>, hyphen, word_end>>>(text) ? Confidence::Weak
                                                                                   : Confidence::None;
  }
  static Offset lex(RecordBuilder& builder, Offset from) { return run_game<record, DashLexer>(builder, from); }
  static Draft parts_of(std::string_view text) { return reread<sor<move, tuzdyk>, DashLexer>(text); }
  static std::string_view identity(std::string_view text) { return parts_of(text).parts[Draft::Identity]; }
  static void review(const Turn<Game>& turn, const Written& written, Findings& findings) {
    ToguzNotation::review(turn, written, {parts_of, spell}, findings);
  }

  static std::string spell(const Position& position, Move move, Style /*style*/) {
    return fmt::format("{}-{}{}", position.form.number_of(move.from), position.form.number_of(move.last),
                       move.makes_tuzdyk    ? " T"
                       : move.captured != 0 ? "*"
                                            : "");
  }
  static std::vector<std::string> phrases(const Position& position) {
    const std::optional<Ending> ending = Game::ending(position);
    if (!ending) return {};
    if (ending->result == Result::Draw) return {"Draw", "Ничья"};
    const int winner = ending->result == Result::FirstWins ? 1 : 2;
    return {fmt::format("Player {} wins", winner), fmt::format("Победил игрок {}", winner)};
  }
  static std::vector<Fix> rewrites(const Record& record, TokenIndex move) {
    const Token& token = record.tokens[move];
    if (token.kind != TokenKind::Move || !token.get<Written>().has(Written::FirstOfTwo) ||
        record.find_tag("Rules") != nullptr)
      return {};
    const Offset top = record.tokens.front().span.begin;
    return {{msg("Turn on the house rule with [Rules \"extra-move\"]"),
             {{{top, top}, fmt::format("[Rules \"extra-move\"]{}", line_ending_of(record.text))}}}};
  }
};

}  // namespace

const Dialect& dialect() { return dialect_of<Dash>(); }

}  // namespace arbiter::grammar::toguz_dash
