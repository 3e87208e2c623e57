#include "grammar/common/actions.hpp"

#include "core/text/unicode.hpp"

namespace arbiter::grammar {
namespace {

struct variation_goes_on : seq<star<sor<any_space, comment, mark>>, sor<one<')'>, one<'('>>> {};
/// Long enough not to be a mistyped move, or the rule under a title.
struct prose_word : sor<rep<4, sor<alpha, utf8::range<0xC0, 0x1FFF>>>, rep<3, sor<hyphen, one<'=', '_', '#', '*'>>>> {};

}  // namespace

bool Lexer::starts_next_game(std::string_view text) const {
  if (!builder.has_moves()) return false;
  return !builder.in_variation() || (builder.follows_blank_line(text) && !builder.follows(TokenKind::Open) &&
                                     !builder.follows(TokenKind::Comment));
}

void Lexer::add_result(std::string_view text, Result result, std::uint8_t flags) {
  builder.add_play(TokenKind::Result, text, flags).set(result);
  // A quoted game may end in its result inside a variation.
  if (!builder.in_variation() || !matches<variation_goes_on>(builder.ahead_of(text))) builder.begin_closing();
}

void Lexer::add_unreadable(std::string_view text) {
  if (!builder.in_variation() && builder.follows_blank_line(text) && matches<prose_word>(text) &&
      is_heading_before_tag(builder.ahead_of(text.substr(0, 0)))) {
    return builder.cut_before(text);
  }
  builder.add_move(TokenKind::Unreadable, text);
}

Offset run_header(Lexer& lexer) { return run<header, CommonAction>(lexer, 0); }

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
