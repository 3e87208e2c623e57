#include "core/record/replay/misreadings.hpp"

#include "core/record/dialect.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// These keep a flood of stray braces from costing quadratic time.
constexpr TokenIndex kMostTokensBack = 200;
constexpr std::size_t kLongestComment = 4096;

std::optional<Span> balanced_braces(std::string_view text, Offset open) {
  const std::size_t end = std::min(text.size(), open + kLongestComment);
  int depth = 0;
  for (Offset at = open; at < end; ++at) {
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && --depth == 0) return Span{open, at + 1};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Span> nested_comment_around(const Record& record, TokenIndex index) {
  for (TokenIndex back = 1; back <= std::min(index, kMostTokensBack); ++back) {
    const Token& comment = record.tokens[index - back];
    if (!comment.has(Token::InnerBrace) || record.text[comment.span.begin] != '{') continue;
    const std::optional<Span> whole = balanced_braces(record.text, comment.span.begin);
    if (whole && whole->end > record.tokens[index].span.begin) return whole;
  }
  return std::nullopt;
}

Fix flatten_comment(const Record& record, Span nested) {
  Fix fix{msg("Change the inner braces to parentheses")};
  for (Offset at = nested.begin + 1; at + 1 < nested.end; ++at) {
    const char brace = record.text[at];
    if (brace == '{' || brace == '}') fix.edits.push_back({{at, at + 1}, brace == '{' ? "(" : ")"});
  }
  return fix;
}

std::optional<std::string> in_latin_letters(std::string_view move, bool lowered) {
  if (std::ranges::none_of(move, is_digit)) return std::nullopt;
  const std::u32string codes = code_points(move);
  std::string latin;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    const char32_t before = at > 0 ? to_lower(codes[at - 1]) : U' ';
    const bool is_in_word = to_lower(codes[at]) == U'н' || before == U'н';  // Aether's "на"
    const char32_t code = is_in_word ? codes[at] : latin_look_alike(codes[at]);
    append_character(latin, lowered ? to_lower(code) : code);
  }
  return latin;
}

std::optional<Span> spaced_move_from(const Record& record, TokenIndex word) {
  constexpr TokenIndex kMostWords = 3;
  constexpr std::size_t kLongestMove = 16;
  const auto looks_like_move = [&](std::string_view text) {
    return record.dialect->reader.recognise(text, true) == Confidence::Strong;
  };
  Span span = record.tokens[word].span;
  if (span.size() > kLongestMove) return std::nullopt;
  std::string joined(span.in(record.text));
  for (TokenIndex next = word + 1; next < word + kMostWords && next < record.tokens.size(); ++next) {
    const Token& token = record.tokens[next];
    span.end = token.span.end;
    if (token.kind != TokenKind::Unreadable || span.size() > kLongestMove || looks_like_move(joined)) break;
    joined += record.text_of(token);
    if (looks_like_move(joined)) return span;
  }
  return std::nullopt;
}

}  // namespace arbiter
