#pragma once

#include "core/text/unicode.hpp"
#include "grammar/common/actions.hpp"
#include "grammar/toguz_common/grammar.hpp"
#include "grammar/toguz_common/written.hpp"

namespace arbiter::grammar::toguz_common {

struct ToguzLexer : Lexer {
  Draft draft;
};

inline std::uint8_t side_lettered(char letter) {
  return static_cast<std::uint8_t>((letter | 0x20) == 's' ? toguz::kSouth : toguz::kNorth);
}

/// The digits in a part such as "K+10" or "(22)", or `kClaimed` where it has none.
inline std::uint8_t figure_in(std::string_view part) {
  while (!part.empty() && !is_digit(part.front())) part.remove_prefix(1);
  while (!part.empty() && !is_digit(part.back())) part.remove_suffix(1);
  return part.empty() ? Written::kClaimed : static_cast<std::uint8_t>(saturated(part, Written::kTooMany));
}

/// The action of a part that states a figure. A second statement of it is refused, and becomes a token of its own.
template <Draft::Part Part, std::uint8_t Written::*Field>
struct State {
  static bool apply(const auto& in, ToguzLexer& lexer) {
    if (lexer.draft.*Field != Written::kUnstated) return false;
    lexer.draft.*Field = figure_in(in.string_view());
    lexer.draft.parts[Part] = in.string_view();
    return true;
  }
};
template <Draft::Part Part>
struct Locate {
  static void apply(const auto& in, ToguzLexer& lexer) { lexer.draft.parts[Part] = in.string_view(); }
};
struct AddMove {
  static void apply(const auto& in, ToguzLexer& lexer) {
    lexer.builder.add_move(TokenKind::Move, in.string_view()).template set<Written>(lexer.draft);
  }
};
struct AddOutcome {
  static bool apply(const auto& in, ToguzLexer& lexer) {
    Token* token = lexer.builder.add_outcome(in.string_view());
    if (token != nullptr) token->set<Written>(lexer.draft);
    return token != nullptr;
  }
};

template <class Rule>
struct ToguzAction : CommonAction<Rule> {};

template <>
struct ToguzAction<begin_move> {
  static void apply0(ToguzLexer& lexer) { static_cast<Written&>(lexer.draft) = {}; }
};
template <>
struct ToguzAction<source_pit> {
  static void apply(const auto& in, ToguzLexer& lexer) { lexer.draft.pattern.from = in.peek_uint8() - '0'; }
};
template <>
struct ToguzAction<last_pit> {
  static void apply(const auto& in, ToguzLexer& lexer) { lexer.draft.pattern.last = in.peek_uint8() - '0'; }
};
template <>
struct ToguzAction<result_line> {
  static void apply(const auto& in, ToguzLexer& lexer) {
    const std::uint8_t player = figure_in(in.string_view());
    lexer.add_result(in.string_view(),
                     player == 1   ? Result::FirstWins
                     : player == 2 ? Result::SecondWins
                                   : Result::Draw,
                     Token::OwnLine);
  }
};
template <>
struct ToguzAction<score_after_words> {
  static bool apply(const auto& in, ToguzLexer& lexer) {
    if (!lexer.builder.record().tokens.back().has(Token::OwnLine) || lexer.builder.follows_blank_line(in.string_view()))
      return false;
    CommonAction<result>::apply(in, lexer);
    return true;
  }
};
template <>
struct ToguzAction<reason_line> {
  static void apply(const auto& in, ToguzLexer& lexer) {
    const std::string_view text = trimmed(in.string_view());
    const std::string lowered = to_lower(text);
    const auto says = [&](std::string_view words) { return lowered.find(words) != std::string::npos; };
    const bool claims_atsyz = says("не имеет ходов") || says("has no moves") || says("atsyz");
    lexer.builder.add(claims_atsyz ? TokenKind::Claim : TokenKind::Prose, text, Token::OwnLine)
        .set(AtsyzClaim{Written::kUnstated});
  }
};
template <>
struct ToguzAction<atsyz> {
  static void apply(const auto& in, ToguzLexer& lexer) {
    lexer.builder.add_play(TokenKind::Claim, in.string_view(), Token::OwnLine)
        .set(AtsyzClaim{side_lettered(in.peek_char())});
  }
};

}  // namespace arbiter::grammar::toguz_common
