#pragma once

#include "grammar/common/rules.hpp"

namespace arbiter::grammar::aether {

// Masks and cells. Both take more than any board has, so that the message can say what is off it.
struct type : sor<digit, ranges<'A', 'E', 'a', 'e'>> {};
struct full : sor<one<'*'>, utf8::one<U'∗'>, TAO_PEGTL_ISTRING("all")> {};
struct mask : seq<one<'['>, blanks, sor<full, seq<type, star<blanks, type>>>, blanks, one<']'>> {};
struct cell : seq<ranges<'a', 'h', 'A', 'H'>, range<'1', '9'>> {};

// [0] a1 ⊕ [3] c2
struct mover_mask : mask {};
struct source : cell {};
struct merge_sign : sor<utf8::one<U'⊕', U'⨁'>, one<'+'>, cross> {};
struct plain_sign : arrow {};
struct sign : seq<blanks, sor<merge_sign, plain_sign>, blanks> {};
struct target_mask : mask {};
struct target : cell {};
struct identity : seq<sor<seq<mover_mask, opt<blanks, source>>, source>, sign, opt<target_mask, blanks>, target> {};

// → [03] на c2 → WIN. On a line of unnumbered moves, a mask or a cell may start the next move instead.
struct outcome_arrow : seq<blanks, arrow, blanks> {};
struct result_mask : mask {};
struct result_cell : cell {};
struct ukrainian_on : sor<utf8::string<U'н', U'а'>, utf8::string<U'Н', U'А'>> {};
struct english_on : TAO_PEGTL_ISTRING("on") {};
struct result_place : seq<blanks, not_at<identity>, opt<sor<ukrainian_on, english_on>, blanks>, result_cell> {};
struct win : TAO_PEGTL_ISTRING("WIN") {};
struct merge_result : sor<seq<outcome_arrow, sor<seq<result_mask, opt<result_place>>, result_cell>>,
                          seq<blanks, not_at<identity>, result_mask, opt<result_place>>> {};

struct begin_move : success {};
struct move : seq<begin_move, identity, opt<merge_result>, opt<sor<outcome_arrow, blanks>, win>, word_end> {};

struct plain_cell : seq<range<'a', 'e'>, range<'1', '5'>> {};
/// What nearly every move is. `move` reads it in the same way, more slowly.
struct plain_move : seq<one<'['>, plus<range<'0', '4'>>, string<']', ' '>, plain_cell,
                        sor<TAO_PEGTL_STRING(" ⊕ "), TAO_PEGTL_STRING(" → ")>, plain_cell,
                        at<sor<one<'\n', '\r'>, seq<one<' '>, digit>>>> {};

struct number_ending : sor<seq<dots, opt<more_dots>>, one<':'>> {};
struct light_number : seq<not_at<sor<result, figure, clock_time>>, number_digits, number_ending> {};
struct bold_number : seq<two<'*'>, number_digits, sor<seq<number_ending, two<'*'>>, seq<two<'*'>, number_ending>>> {};
struct number : sor<light_number, bold_number> {};

/// A move that cannot be read is one mistake, although it holds spaces.
struct piece_of_move : sor<seq<one<'['>, star<not_one<'[', ']', '\n', '\r', '{', '(', ')'>>, opt<one<']'>>>,
                           seq<not_at<delimiter>, sor<invisible, any>>> {};
struct unfinished_move
    : seq<at<sor<one<'['>, cell, seq<utf8::range<0x400, 0x52F>, digit>>>, not_at<bad_tag>,
          opt<at<one<'['>>, piece_of_move, plus<blank_character>, at<cell>>, plus<piece_of_move>,
          star<plus<blank_character>, not_at<sor<number, result, identity, clock_time>>, plus<piece_of_move>>> {};

// Parentheses are a variation only where they open with a move number, or are still empty.
struct opens_variation : seq<one<'('>, spaces, sor<seq<star<brace_comment, spaces>, number>, one<')'>, eof>> {};
struct remark : scanning<Bracketed<'('>, true> {};
struct ellipsis_line : seq<first_on_line, disable<dots_alone>, ends_its_line> {};

// Diagrams.
template <char Small>
struct file_label : seq<blanks, one<Small, Small - 0x20>> {};
struct files : seq<file_label<'a'>, file_label<'b'>, file_label<'c'>, opt<file_label<'d'>, opt<file_label<'e'>>>> {};
struct empty_cell : sor<one<'.'>, utf8::one<U'·'>> {};
struct bare_cell : plus<type> {};
struct diagram_mask : mask {};
struct bad_cell : plus<not_at<sor<any_space, one<'{', ';', ')'>>>, any> {};
struct diagram_cell
    : sor<empty_cell, diagram_mask, seq<at<plus<type>, sor<word_end, one<'[', '.'>>>, bare_cell>, bad_cell> {};
struct rank_label : seq<digit, at<sor<blank_character, one<'['>>>> {};
struct row : seq<rank_label, plus<blanks, diagram_cell>> {};
struct diagram_text : seq<files, ends_its_line, star<spaces, first_on_line, row>> {};
struct diagram : seq<first_on_line, disable<diagram_text>> {};
/// After the result, a diagram that no move follows shows how the game ended.
struct final_diagram
    : seq<first_on_line, disable<diagram_text>, not_at<star<sor<any_space, comment>>, sor<number, identity>>> {};

struct rare : sor<diagram, seq<not_at<opens_variation>, remark>, ellipsis_line, unfinished_move> {};
struct record : game<sor<run_of<plain_number, plain_move>, number, move>, rare, final_diagram> {};

}  // namespace arbiter::grammar::aether
