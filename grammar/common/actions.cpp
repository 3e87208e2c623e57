#include "grammar/common/actions.hpp"

#include <utility>

#include "core/record/replay/columns.hpp"
#include "core/text/lines.hpp"
#include "grammar/registry.hpp"

namespace arbiter::grammar {
namespace {

struct variation_goes_on : seq<star<sor<any_space, comment, mark>>, sor<one<')'>, one<'('>>> {};
/// Long enough not to be a mistyped move, or the rule under a title.
struct prose_word
    : sor<seq<rep<3, any_letter>, sor<any_letter, one<' '>>>, rep<3, sor<hyphen, one<'=', '_', '#', '*'>>>> {};

/// Its square is in Black's half of the board.
struct reply : seq<spaces, until<range<'5', '8'>, not_one<' ', '\t', '\n', '\r'>>> {};
struct draw_in_words : sor<TAO_PEGTL_ISTRING("draw"), TAO_PEGTL_STRING("ничья"), TAO_PEGTL_STRING("нічия"),
                           TAO_PEGTL_STRING("тең"), TAO_PEGTL_STRING("heç-heçə")> {};

bool awaits(const Record& record, std::string_view ahead) {
  ahead.remove_prefix(*match_size<spaces>(ahead));
  const std::uint32_t number = saturated(ahead.substr(0, *match_size<star<digit>>(ahead)), 1000);
  return number > 1 && columns_await(record, number);
}

}  // namespace

bool Lexer::starts_next_game(std::string_view text) const {
  if (!builder.has_moves()) return false;
  return !builder.in_variation() || (builder.follows_blank_line(text) && !builder.follows(TokenKind::Open) &&
                                     !builder.follows(TokenKind::Comment));
}

[[gnu::noinline]] bool Lexer::one_starts_next_game(std::string_view number) const {
  const std::string_view text = builder.record().text;
  if (!starts_next_game(number) || matches<seq<blanks, dot>>(builder.ahead_of(number))) return false;
  if (restarts_within_a_line) return true;
  const bool is_reply = matches<reply>(builder.ahead_of(number)) && builder.record().main_line_length() == 1;
  return !is_reply && starts_its_line(text, span_of(number, text).begin);
}

bool Lexer::add_header_line(std::string_view text) {
  const Record& record = builder.record();
  const HeaderLine line = *read_header_line(builder.ahead_of(text.substr(0, 0)));
  const std::string_view ahead = builder.ahead_of(text);
  const bool is_closing = builder.phase() == RecordBuilder::Phase::Closing;
  if (line.is_result() && builder.has_play()) {
    // After a result and a blank line, it may open the header of the next sheet.
    if (is_closing && builder.follows_blank_line(text) && !matches<seq<blanks, opt<line_break>, end_of_line>>(ahead))
      return false;
    const bool is_draw = matches<draw_in_words>(to_lower(line.value));
    const bool is_score = matches<seq<sor<score, no_points>, opt<one<'.'>>, eof>>(line.value);
    const std::optional<Result> result = is_draw ? Result::Draw : result_of_score(line.value);
    constexpr std::uint16_t kFlags = Token::OwnLine | Token::HeaderLine;
    if (is_draw || is_score)
      add_result(text, result.value_or(Result::Unfinished), kFlags | (result ? 0 : Token::Irregular));
    if (line.value.empty()) builder.add(TokenKind::Prose, text, Token::OwnLine);
    return is_draw || is_score || line.value.empty();
  }
  const bool goes_on = builder.follows(TokenKind::Tag) && record.tokens.back().has(Token::HeaderLine) &&
                       !builder.follows_blank_line(text);
  const bool counts = goes_on || (!is_closing && starts_its_line(record.text, span_of(text, record.text).begin) &&
                                  opens_a_header(builder.ahead_of(text.substr(0, 0))));
  if (counts) builder.add_header_line(line);
  return counts;
}

bool Lexer::add_sheet_number(std::string_view text) {
  const bool has_bracket = text.back() == ')';
  const std::uint32_t value = saturated(text.substr(0, text.size() - (has_bracket ? 1 : 0)), 1000);
  // A row may have been skipped, and a game from a position may start anywhere.
  const bool may_open = has_bracket || matches<seq<end_of_cell, not_at<end_of_line>>>(builder.ahead_of(text));
  const bool is_next = value == 1 || (row > 0 ? value > row && value <= row + 2 : may_open && !builder.has_moves());
  if (builder.in_variation() || !is_next) return false;
  number = row = value;
  // A figure before a mere space may be what is left of a move.
  const bool is_sure = has_bracket || matches<end_of_cell>(builder.ahead_of(text)) ||
                       (value == 1 && builder.has_moves() && builder.follows_blank_line(text));
  add_number(text, is_sure ? MoveNumber::Dot : MoveNumber::Bare);
  return true;
}

bool on(Matched<position_string>, Text text, Lexer& lexer) {
  if (notations().for_position(text) == nullptr) return false;
  lexer.builder.add_position(trimmed(text));
  return true;
}

void Lexer::add_result(std::string_view text, Result result, std::uint16_t flags) {
  builder.add_play(TokenKind::Result, text, flags).set(result);
  // A quoted game may end in its result inside a variation, and the last column of a sheet above the first one's end.
  const std::string_view ahead = builder.ahead_of(text);
  const bool goes_on = builder.in_variation() ? matches<variation_goes_on>(ahead)
                                              : !std::exchange(met_result, true) && awaits(builder.record(), ahead);
  if (!goes_on) builder.begin_closing();
}

bool Lexer::end_at_heading(std::string_view text) {
  const std::string_view ahead = builder.ahead_of(text.substr(0, 0));
  const bool ends = !builder.in_variation() && builder.follows_blank_line(text) && matches<prose_word>(ahead) &&
                    is_heading(ahead, true);
  if (ends) builder.end_before(text);
  return ends;
}

void Lexer::add_unreadable(std::string_view text) {
  if (end_at_heading(text)) return;
  // A heading may start with a number, as "2. Partie" does.
  const std::vector<Token>& tokens = builder.record().tokens;
  if (builder.follows(TokenKind::Number) && builder.has_moves() && !builder.in_variation() &&
      matches<rep<4, any_letter>>(text)) {
    const std::string_view number = builder.record().text_of(tokens.back());
    const Span gap{tokens[tokens.size() - 2].span.end, tokens.back().span.begin};
    if (holds_blank_line(gap.in(builder.record().text)) && is_heading(builder.ahead_of(number.substr(0, 0)), true)) {
      builder.replace_tokens({tokens.begin(), tokens.end() - 1});
      return builder.end_before(number);
    }
  }
  builder.add_move(TokenKind::Unreadable, text);
}

Offset run_header(Lexer& lexer) { return run<header>(lexer, 0); }

Offset read_visible_text(RecordBuilder& builder, Offset end, const std::function<Offset(RecordBuilder&)>& lex) {
  if (builder.exceeded() != Limit::None) return end;
  const Record& record = builder.record();
  std::vector<Span> verbatim;
  for (const Token& token : record.tokens) {
    if (token.kind == TokenKind::Comment || token.kind == TokenKind::Tag) verbatim.push_back(token.span);
  }
  const VisibleText visible(record.text.substr(0, end), verbatim);
  Record clean{.text = visible.text(), .letters = record.letters};
  RecordBuilder other(clean);
  const Offset clean_end = lex(other);
  if (other.exceeded() != Limit::None) return end;
  for (Token& token : clean.tokens) {
    const Span span = visible.in_source(token.span);
    if (token.kind == TokenKind::Tag) {
      auto parts = token.get<TagParts>();
      parts.value = visible.in_source(parts.value);
      token.set(parts);
    }
    token.span = span;
  }
  builder.replace_tokens(std::move(clean.tokens));
  return clean_end == visible.text().size() ? end : visible.in_source({clean_end, clean_end + 1}).begin;
}

std::u32string fold_typography(std::string_view text) {
  std::u32string folded;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (next.code == U'→') {
      folded += U"->";
    } else if (matches<hyphen>(text)) {
      folded += U'-';
    } else if (!matches<any_space>(text)) {
      folded += next.code;
    }
    text.remove_prefix(next.size);
  }
  return folded;
}

}  // namespace arbiter::grammar
