#pragma once

#include "grammar/common/evaluation.hpp"

namespace arbiter::grammar::coordinate {

struct piece_letter : one<'K', 'Q', 'R', 'B', 'N', 'P', 'k', 'q', 'r', 'b', 'n', 'p'> {};
struct mover : piece_letter {};
struct promotion : piece_letter {};
struct square : seq<range<'a', 'h'>, range<'1', '8'>> {};
struct source : square {};
struct target : square {};
struct capture : sor<one<'x', ':'>, utf8::one<U'×'>> {};
struct to_square : seq<mover, source, sor<hyphen, capture>, target, opt<opt<one<'='>>, promotion>> {};

struct circle : one<'0', 'O', 'o'> {};
struct kingside : seq<circle, hyphen, circle> {};
struct queenside : seq<kingside, hyphen, circle> {};
struct null_move : seq<hyphen, hyphen> {};
struct check : plus<one<'+', '#'>> {};

struct begin_move : success {};
struct move : seq<begin_move, sor<to_square, queenside, kingside, null_move>, opt<check>, word_end> {};
struct count_line : seq<at<digit>, first_on_line, number_digits, ends_its_line> {};

/// The position as eight lines of eight characters, rank 8 first. A miscounted one is still one mistake.
struct board_row : seq<rep_min_max<6, 10, sor<alpha, one<'.'>>>, ends_its_line> {};
struct board : seq<first_on_line, board_row, rep_min<5, blanks, line_break, blanks, board_row>> {};

struct record : game<sor<move, dotted_number>, sor<count_line, board, evaluation, dots_alone>, board> {};

}  // namespace arbiter::grammar::coordinate
