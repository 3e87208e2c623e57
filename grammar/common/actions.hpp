#pragma once

// What the shared rules do when they match.

#include <functional>

#include "core/record/tags/header.hpp"
#include "core/text/unicode.hpp"
#include "grammar/common/rules.hpp"

namespace arbiter::grammar {

/// The state of a parse. A notation adds the move that it is putting together.
struct Lexer {
  RecordBuilder& builder;
  /// A move numbered "1." after other moves starts a new game. In PGN it must also start its line, and be no reply.
  bool restarts_within_a_line = true;
  std::string_view tag_name;
  std::string_view tag_value;
  std::uint32_t number = 0;
  /// The latest number of the main line that had no dot.
  std::uint32_t row = 0;
  bool met_invisible = false;
  bool met_result = false;

  void add_number(std::string_view text, MoveNumber::Ending ending, bool bold = false) {
    if (number == 1 && ending == MoveNumber::Dot && builder.has_moves() && one_starts_next_game(text)) [[unlikely]] {
      return builder.end_before(text);
    }
    builder.add_play(TokenKind::Number, text, 0, MoveNumber{number, ending, bold});
  }
  /// For something that opens a game. Inside a variation that takes a blank line, as the ")" was then forgotten.
  [[nodiscard]] bool starts_next_game(std::string_view text) const;
  [[nodiscard]] bool one_starts_next_game(std::string_view number) const;
  bool add_sheet_number(std::string_view text);
  bool add_header_line(std::string_view text);
  void add_result(std::string_view text, Result result, std::uint16_t flags = 0);
  void add_bracketed_comment(std::string_view text, bool closed) {
    builder.add(TokenKind::Comment, text,
                !closed                                                         ? Token::Unclosed
                : text[0] == '{' && text.find('{', 1) != std::string_view::npos ? Token::InnerBrace
                                                                                : 0);
    if (!closed) builder.begin_closing();
  }
  /// Ends the game before `text` if that opens the heading of the next one.
  bool end_at_heading(std::string_view text);
  void add_unreadable(std::string_view text);
};

/// Digits as a number that stops growing at `most`.
inline std::uint32_t saturated(std::string_view digits, std::uint32_t most) {
  std::uint32_t value = 0;
  for (const char digit : digits) value = std::min(value * 10 + static_cast<std::uint32_t>(digit - '0'), most);
  return value;
}

inline MoveNumber::Ending ending_of_dotted(std::string_view number) {
  return number.back() == '.' && is_digit(number[number.size() - 2]) ? MoveNumber::Dot : MoveNumber::Ellipsis;
}

template <class Rule>
struct Matched {};
using Text = std::string_view;

/// A rule's action is the overload of `on` that takes it, beside the rule or the lexer. One that returns false refuses
/// the match.
template <class Rule>
struct Action {
  template <class In, class State>
  static auto apply(const In& in, State& state) -> decltype(on(Matched<Rule>{}, Text{}, state)) {
    return on(Matched<Rule>{}, in.string_view(), state);
  }
};

inline void on(Matched<invisible>, Text, Lexer& lexer) { lexer.met_invisible = true; }
inline void on(Matched<tag_name>, Text text, Lexer& lexer) { lexer.tag_name = text; }
inline void on(Matched<tag_value>, Text text, Lexer& lexer) { lexer.tag_value = text; }
inline void on(Matched<typeset_tag_value>, Text text, Lexer& lexer) { on(Matched<tag_value>{}, text, lexer); }
inline void on(Matched<tag>, Text text, Lexer& lexer) { lexer.builder.add_tag(text, lexer.tag_name, lexer.tag_value); }
inline void on(Matched<plain_tag_name>, Text text, Lexer& lexer) { on(Matched<tag_name>{}, text, lexer); }
inline void on(Matched<plain_tag_value>, Text text, Lexer& lexer) { on(Matched<tag_value>{}, text, lexer); }
inline void on(Matched<plain_tag>, Text text, Lexer& lexer) { on(Matched<tag>{}, text, lexer); }
inline void on(Matched<bad_tag>, Text text, Lexer& lexer) {
  const Text game = lexer.builder.record().text;
  // In the middle of a line of moves it is no attempt at a new game.
  if (lexer.builder.has_play() && !starts_its_line(game, span_of(text, game).begin)) return lexer.add_unreadable(text);
  lexer.builder.add_bad_tag(text);
}
inline bool on(Matched<tag_debris>, Text text, Lexer& lexer) {
  if (!lexer.builder.follows(TokenKind::Tag)) return false;
  lexer.builder.add_bad_tag(text);
  return true;
}
inline bool on(Matched<line_among_tags>, Text text, Lexer& lexer) {
  RecordBuilder& builder = lexer.builder;
  if (builder.has_play() || !builder.has_tags() || builder.follows_blank_line(text)) return false;
  builder.add_bad_tag(text);
  return true;
}

inline void on(Matched<plain_comment>, Text text, Lexer& lexer) { lexer.builder.add(TokenKind::Comment, text); }
inline void on(Matched<intricate_comment>, Text text, Lexer& lexer) {
  lexer.add_bracketed_comment(text, text.back() == '}');
}
inline void on(Matched<line_comment>, Text text, Lexer& lexer) {
  lexer.builder.add(TokenKind::Comment, text, Token::EndsLine);
}
inline void on(Matched<mark>, Text text, Lexer& lexer) { lexer.builder.add(TokenKind::Mark, text); }
inline void on(Matched<stray_brace>, Text text, Lexer& lexer) { lexer.builder.add(TokenKind::Stray, text); }

inline void on(Matched<result>, Text text, Lexer& lexer) {
  const std::optional<Result> result = result_of_score(text);
  lexer.add_result(text, result.value_or(Result::Unfinished), result ? 0 : Token::Irregular);
}
inline void on(Matched<plain_result>, Text text, Lexer& lexer) {
  lexer.add_result(text, text.size() > 3 ? Result::Draw : text[0] == '1' ? Result::FirstWins : Result::SecondWins);
}
inline void on(Matched<no_points>, Text text, Lexer& lexer) { on(Matched<result>{}, text, lexer); }
inline bool on(Matched<sheet_number>, Text text, Lexer& lexer) { return lexer.add_sheet_number(text); }
inline void on(Matched<table_rule>, Text text, Lexer& lexer) { lexer.end_at_heading(text); }
inline void on(Matched<empty_row>, Text text, Lexer& lexer) {
  lexer.builder.add(TokenKind::Prose, text, Token::OwnLine);
}
inline bool on(Matched<table_head>, Text text, Lexer& lexer) {
  if (!lexer.builder.has_play()) lexer.builder.add(TokenKind::Prose, text, Token::OwnLine);
  return !lexer.builder.has_play();
}
inline void on(Matched<tag_without_bracket>, Text text, Lexer& lexer) { lexer.builder.add_bad_tag(text); }
inline bool on(Matched<header_line>, Text text, Lexer& lexer) { return lexer.add_header_line(text); }
inline bool on(Matched<caption>, Text text, Lexer& lexer) {
  const bool counts = !lexer.builder.has_play() && is_caption(text);
  if (counts) lexer.builder.add(TokenKind::Prose, trimmed(text), Token::OwnLine | Token::HeaderLine);
  return counts;
}
inline bool on(Matched<clock_time>, Text text, Lexer& lexer) {
  if (lexer.builder.has_moves()) lexer.builder.add(TokenKind::Comment, text, Token::Clock);
  return lexer.builder.has_moves();
}
bool on(Matched<position_string>, Text text, Lexer& lexer);

inline void on(Matched<number_digits>, Text text, Lexer& lexer) { lexer.number = saturated(text, 100'000'000); }
inline void on(Matched<dotted_number>, Text text, Lexer& lexer) { lexer.add_number(text, ending_of_dotted(text)); }
inline void on(Matched<plain_number>, Text text, Lexer& lexer) {
  const char* at = text.data();
  std::uint32_t value = *at++ - '0';
  while (*at != '.') value = value * 10 + (*at++ - '0');
  lexer.number = value;
  lexer.add_number(text, at + 1 == text.data() + text.size() ? MoveNumber::Dot : MoveNumber::Ellipsis);
}
inline void on(Matched<dots_alone>, Text text, Lexer& lexer) {
  lexer.number = MoveNumber::kNone;
  lexer.add_number(text, MoveNumber::Ellipsis);
}

inline void on(Matched<open_variation>, Text text, Lexer& lexer) { lexer.builder.open_variation(text); }
inline void on(Matched<close_variation>, Text text, Lexer& lexer) { lexer.builder.close_variation(text); }
inline void on(Matched<unreadable>, Text text, Lexer& lexer) { lexer.add_unreadable(text); }

/// Runs a game's grammar from `from`, and returns where the game ends.
template <class Grammar, class State>
Offset run(State& lexer, Offset from) {
  const std::string_view text = lexer.builder.record().text;
  Input in(text.data(), text.data() + text.size(), "");
  in.bump_in_this_line(from);
  parse<Grammar, Action>(in, lexer);
  return lexer.builder.phase() == RecordBuilder::Phase::Done ? lexer.builder.end()
                                                             : static_cast<Offset>(in.current() - text.data());
}

/// Reads the tags and comments at the start of the text, and returns where they end.
Offset run_header(Lexer& lexer);

/// Reads the game that ends at `end` again without its invisible characters, and returns where it ends then.
Offset read_visible_text(RecordBuilder& builder, Offset end, const std::function<Offset(RecordBuilder&)>& lex);

/// Runs a whole game's grammar. Its header is read as it was while the notation was still unknown.
template <class Grammar, class State>
Offset run_game(RecordBuilder& builder, Offset from, bool may_reread = true) {
  State lexer{{builder}};
  Offset end = from == 0 ? run_header(lexer) : from;
  if (end < builder.record().text.size()) end = run<Grammar>(lexer, end);
  if (!lexer.met_invisible || !may_reread) [[likely]]
    return end;
  return read_visible_text(builder, end,
                           [](RecordBuilder& other) { return run_game<Grammar, State>(other, 0, false); });
}

/// Parses one token's text again, to learn where its parts lie. Only a diagnostic needs that.
template <class Rule, class State>
auto reread(std::string_view text) {
  const VisibleText visible(text);
  Record scratch{visible.text()};
  RecordBuilder builder(scratch);
  State lexer{{builder}};
  run<Rule>(lexer, 0);
  for (std::string_view& part : lexer.draft.parts) {
    part = part.empty() ? text.substr(0, 0) : visible.in_source(span_of(part, visible.text())).in(text);
  }
  return lexer.draft;
}

/// Folds what typesetting and keyboards vary, for comparing typed text: spaces go, dashes become hyphens, arrows "->".
std::u32string fold_typography(std::string_view text);

}  // namespace arbiter::grammar
