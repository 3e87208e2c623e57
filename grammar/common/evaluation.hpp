#pragma once

// The signs that judge a chess position: "+-", "=", "±".

#include "grammar/common/rules.hpp"

namespace arbiter::grammar {

struct minus_sign : hyphen {};
struct slash : opt<one<'/'>> {};
struct symbol : utf8::one<U'±', U'∓', U'⩲', U'⩱', U'∞', U'□', U'→', U'↑', U'⇆', U'⇄', U'⊙', U'⨀', U'○', U'⟳', U'∆',
                          U'Δ', U'⌓', U'⊕', U'⯹', U'≤', U'≥'> {};
struct evaluation_sign
    : sor<seq<one<'+'>, slash, sor<rep_min_max<1, 2, minus_sign>, one<'='>>>,
          seq<rep_min_max<1, 2, minus_sign>, slash, one<'+'>>, seq<one<'='>, opt<slash, sor<one<'+', '~'>, symbol>>>,
          seq<plus<one<'~'>>, opt<slash, one<'='>>>, symbol> {};
struct evaluation : seq<evaluation_sign, word_end> {};

}  // namespace arbiter::grammar
