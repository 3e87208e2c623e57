#pragma once

#include "grammar/toguz_common/grammar.hpp"

namespace arbiter::grammar::toguz_dash {

using namespace toguz_common;  // NOLINT(google-build-using-namespace): these rules are part of this grammar

/// Pit 0 does not exist, which keeps "1-0" and "0-1" results.
struct pits : seq<not_at<one<'0'>>, source_pit, hyphen, not_at<one<'0'>>, last_pit> {};
struct twice : seq<one<'2'>, cross> {};
struct identity : seq<opt<twice>, pits> {};
struct capture : sor<one<'*'>, utf8::one<U'∗'>> {};
struct tuzdyk : seq<tuzdyk_letter, word_end> {};

struct move : seq<begin_move, identity, opt<capture>, sor<seq<blanks, tuzdyk>, word_end>> {};
struct void_move : seq<digit, hyphen, digit, cross, word_end> {};
struct outcome_apart : seq<begin_move, tuzdyk> {};

struct record
    : game<sor<run_of<move>, dotted_number>, sor<void_move, outcome_apart, lines, dots_alone>, closing_lines> {};

}  // namespace arbiter::grammar::toguz_dash
