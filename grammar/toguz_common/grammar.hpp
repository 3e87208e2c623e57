#pragma once

// The lines around the moves, which all three toguz notations take.

#include "grammar/common/rules.hpp"

namespace arbiter::grammar::toguz_common {

/// A small letter, Latin or Cyrillic, in either case.
template <char32_t Small>
struct letter : utf8::one<Small, Small - 0x20> {};
template <char32_t... Small>
struct word : seq<letter<Small>...> {};
struct gap : plus<blank_character> {};

struct winner : one<'1', '2'> {};
struct win_in_words
    : sor<seq<word<U'п', U'о', U'б', U'е', U'д', U'и', U'л'>, gap, word<U'и', U'г', U'р', U'о', U'к'>, gap, winner>,
          seq<TAO_PEGTL_ISTRING("player"), gap, winner, gap, TAO_PEGTL_ISTRING("wins")>> {};
struct draw_in_words : sor<word<U'н', U'и', U'ч', U'ь', U'я'>, TAO_PEGTL_ISTRING("draw")> {};
struct result_line : seq<sor<win_in_words, draw_in_words>, opt<one<'.', '!'>>, word_end> {};
struct reason_line : seq<sor<word<U'п', U'р', U'и', U'ч', U'и', U'н', U'а'>, TAO_PEGTL_ISTRING("reason")>, blanks,
                         one<':'>, rest_of_line> {};

struct side : one<'S', 'N', 's', 'n'> {};
struct atsyz : seq<side, gap, sor<TAO_PEGTL_ISTRING("atsyz"), word<U'а', U'т', U'с', U'ы', U'з'>>, word_end> {};

struct begin_move : success {};
struct source_pit : digit {};
struct last_pit : digit {};
struct tuzdyk_letter : sor<one<'T', 't'>, utf8::one<U'Т', U'т'>> {};

struct lines : sor<result_line, reason_line, atsyz> {};
/// A score right under the result in words is no game of its own.
struct score_after_words : result {};
struct closing_lines : sor<lines, score_after_words> {};

}  // namespace arbiter::grammar::toguz_common
