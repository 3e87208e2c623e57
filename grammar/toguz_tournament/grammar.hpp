#pragma once

#include "grammar/toguz_common/grammar.hpp"

namespace arbiter::grammar::toguz_tournament {

using namespace toguz_common;  // NOLINT(google-build-using-namespace): these rules are part of this grammar

struct identity : seq<source_pit, last_pit> {};
struct tuzdyk : seq<cross, word_end> {};
/// Parentheses around anything but a bare number are a variation.
struct total : seq<one<'('>, blanks, plus<digit>, blanks, one<')'>> {};
struct outcome : sor<total, tuzdyk> {};

/// Two digits and a dot are a number, even at the end of a line, unless the game ends there.
struct last_full_stop : seq<one<'.'>, sor<start_of_score, seq<spaces, sor<eof, one<'[', ')'>>>>> {};
struct move
    : seq<begin_move, identity, sor<plus<blanks, outcome>, seq<sor<not_at<one<'.'>>, at<last_full_stop>>, word_end>>> {
};
struct outcome_apart : seq<begin_move, outcome> {};

/// A mistyped move is one word with its total.
struct faulty_move : seq<digit, word_rest, blanks, disable<total>> {};

struct record : game<sor<run_of<plain_number, seq<numbers_have_dots, move>>, sheet_number, move, dotted_number>,
                     sor<outcome_apart, faulty_move, lines, dots_alone>, closing_lines> {};

}  // namespace arbiter::grammar::toguz_tournament
