#include "grammar/common/boundaries.hpp"

#include "core/text/lines.hpp"
#include "grammar/common/rules.hpp"
#include "grammar/registry.hpp"

namespace arbiter::grammar {
namespace {

struct tag_line : seq<blanks, tag> {};
struct first_number : seq<blanks, opt<two<'*'>>, one<'1'>, one<'.'>, not_at<one<'.'>>> {};

bool opens_a_game(std::string_view text) {
  return matches<first_number>(text) || std::ranges::any_of(notations().dialects(), [&](const Dialect* dialect) {
           return dialect->info.opens_a_game != nullptr && dialect->info.opens_a_game(text);
         });
}

bool ends_in_result(std::string_view text) {
  text = trimmed(text);
  return text.ends_with("1-0") || text.ends_with("0-1") || text.ends_with("1/2") || text.ends_with(" *");
}

/// Walks through lines and tells which of them would start a game.
class GameStarts {
 public:
  explicit GameStarts(std::string_view text) : text_(text) {}

  /// Call it for each line in turn.
  bool is_at(std::size_t line) {
    const std::string_view rest = text_.substr(line);
    const bool is_empty = matches<end_of_line>(rest);
    const bool opens_paragraph = after_empty_line_ && !is_empty;
    after_empty_line_ = is_empty;
    return matches<tag_line>(rest) ||
           (opens_paragraph && (opens_a_game(rest) || ends_in_result(text_.substr(0, line))));
  }

 private:
  std::string_view text_;
  bool after_empty_line_ = false;
};

}  // namespace

std::size_t comment_size(std::string_view text) {
  const char opener = text.front();
  const char closer = opener == '{' ? '}' : ')';
  GameStarts starts(text);
  std::size_t depth = 0;
  for (std::size_t at = 1; at < text.size();) {
    if (!is_line_end(text[at])) {
      // Braces do not nest; the parentheses of a remark do.
      if (text[at] == '(' && opener == '(') ++depth;
      if (text[at++] == closer && depth-- == 0) return at;
      continue;
    }
    at = next_line_start(text, at);
    if (!starts.is_at(at)) continue;
    const std::string_view ahead = text.substr(at, limits::kBraceSearch);
    const char* end = ahead.data() + ahead.size();
    const char* next =
        opener == '{' ? find_first<'{', '}'>(ahead.data(), end) : find_first<'(', ')'>(ahead.data(), end);
    if (next == end || *next != closer) return trimmed(text.substr(0, at)).size();
    at += static_cast<std::size_t>(next - ahead.data());
  }
  return trimmed(text).size();
}

std::size_t next_game_start(std::string_view text, std::size_t from) {
  GameStarts starts(text);
  std::size_t line = next_line_start(text, from);
  while (line < text.size() && !starts.is_at(line)) line = next_line_start(text, line);
  return line;
}

bool opens_a_header(std::string_view text) {
  const std::optional<HeaderLine> line = matches<header_line>(text) ? read_header_line(text) : std::nullopt;
  if (!line || line->tag == 0) return false;
  text.remove_prefix(line->text.size());
  if (matches<seq<spaces, TAO_PEGTL_STRING("[Event ")>>(text.substr(0, limits::kBraceSearch))) return false;
  // "Round 3" is a title, unless more of a header follows it directly.
  return line->has_colon || matches<seq<blanks, opt<line_break, blanks>, header_line>>(text);
}

bool is_heading(std::string_view text, bool before_any_game) {
  constexpr int kMostLines = 8;
  for (int lines = 0; lines < kMostLines && !text.empty(); ++lines) {
    if (matches<tag_line>(text) || (lines > 0 && opens_a_header(text)) ||
        (before_any_game && lines > 0 && opens_a_game(text)))
      return true;
    const std::string_view line = text.substr(0, line_end(text, 0));
    if (line.find_first_of("{}") != std::string_view::npos || (ends_in_result(line) && (lines > 0 || !before_any_game)))
      return false;
    text.remove_prefix(next_line_start(text, line.size()));
  }
  return false;
}

}  // namespace arbiter::grammar
