#pragma once

// The rules that all notations share: spaces, tags, comments, marks, results and the shape of a game.

#include "grammar/common/primitives.hpp"

namespace arbiter::grammar {

// Spaces. An invisible character is one only between words. The byte order mark turns up between joined files.
struct invisible : utf8::ranges<0x200B, 0x200F, 0x202A, 0x202E, 0x2060, 0x2069, 0xAD, 0xAD, 0xFEFF> {};
struct wide_blank : sor<one<'\v', '\f', '\x1A'>, utf8::one<0x85, 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000>,
                        utf8::range<0x2000, 0x200A>, utf8::range<U'─', U'╿'>> {};
/// Books put commas between moves, and score sheets are typed as tables.
struct blank_character : sor<one<' ', '\t', ',', '|'>, seq<not_at<range<' ', '~'>>, cold<sor<wide_blank, invisible>>>> {
};
struct line_break : sor<one<'\n'>, seq<one<'\r'>, opt<one<'\n'>>>> {};
struct any_space : sor<one<'\n', '\r'>, blank_character> {};
struct blanks
    : seq<opt<one<' '>>, sor<at<sor<ranges<'!', '+', '-', '{'>, one<'\n', '\r'>>>, cold<star<blank_character>>>> {};
struct spaces : star<any_space> {};
struct rest_of_line : up_to<'\n', '\r'> {};
struct end_of_line : seq<blanks, sor<at<line_break>, eof>> {};

// Typography.
struct any_letter : sor<alpha, utf8::range<0xC0, 0x1FFF>> {};
struct hyphen : sor<one<'-'>, utf8::range<0x2010, 0x2015>, utf8::one<U'−'>> {};
struct dot : sor<one<'.'>, utf8::one<U'…'>> {};
struct dots : plus<dot> {};
struct arrow : sor<seq<plus<hyphen>, one<'>'>>, utf8::one<U'→', U'⟶', U'➔', U'➝'>> {};
struct cross : sor<one<'x', 'X'>, utf8::one<U'×', U'х', U'Х'>> {};

// Tags. A quote ends the value only before the closing bracket, so bare quotes inside it do no harm.
struct tag_name
    : seq<sor<alpha, utf8::range<0xC0, 0x52F>>, star<sor<identifier_other, one<'-'>, utf8::range<0xC0, 0x52F>>>> {};
struct tag_end : seq<one<'"'>, blanks, one<']'>> {};
struct tag_escape : seq<one<'\\'>, opt<not_at<tag_end, end_of_line>, one<'\\', '"'>>> {};
struct tag_value : seq<up_to<'"', '\\', '\n', '\r'>,
                       star<sor<tag_escape, seq<not_at<tag_end>, one<'"'>>>, up_to<'"', '\\', '\n', '\r'>>> {};
struct curly_quote : utf8::one<U'“', U'”', U'„', U'«', U'»'> {};
struct typeset_tag_end : seq<sor<curly_quote, one<'"'>>, blanks, one<']'>> {};
struct typeset_tag_value : star<not_at<typeset_tag_end>, not_one<'\n', '\r'>> {};
struct tag
    : seq<one<'['>, blanks, tag_name, blanks,
          sor<seq<one<'"'>, tag_value, tag_end>, seq<sor<curly_quote, one<'"'>>, typeset_tag_value, typeset_tag_end>>> {
};
/// Aether's masks are the only other thing in square brackets.
struct mask_letters
    : seq<sor<TAO_PEGTL_ISTRING("all"), plus<ranges<'A', 'E', 'a', 'e'>>>, not_at<alpha>, not_at<blanks, one<'"'>>> {};
/// The rest of a tag that a mail program has wrapped.
struct wrapped_end : seq<rep_min_max<1, 8, line_break, not_at<line_break>, up_to<'"', '[', '{', '\n', '\r'>>, tag_end> {
};
struct tag_without_bracket : seq<first_on_line, disable<tag_name>, blanks, one<'"'>, up_to<'"', '\n', '\r'>, tag_end> {
};
/// A position on a line of its own. The action refuses what is no board of any game.
struct position_string
    : seq<first_on_line, at<plus<sor<alnum, one<',', '.'>>>, one<'/'>>, any, up_to<'\n', '\r', '{', ';'>> {};
struct bad_tag
    : seq<one<'['>, blanks, not_at<mask_letters>, alpha, up_to<']', '\n', '\r'>, opt<sor<one<']'>, wrapped_end>>> {};
/// A bracket too many after a tag.
struct tag_debris : plus<one<']'>> {};

/// "White: Orlin", and the line that names a sheet's columns. Their actions decide whether they count.
struct header_line : seq<at<sor<any_letter, seq<digit, one<'-'>, utf8::one<U'о'>>>>, scanning<HeaderField, true>> {};
struct caption : seq<first_on_line, not_at<digit>, not_one<'\n', '\r'>, rest_of_line> {};

/// What nearly every tag is. `tag` reads it in the same way, more slowly.
struct plain_tag_name : seq<alpha, scanning<SomeLetters, false>, star<identifier_other>> {};
struct plain_tag_value : up_to<'"', '\\', '\n', '\r'> {};
struct plain_tag : seq<one<'['>, plain_tag_name, string<' ', '"'>, plain_tag_value, string<'"', ']'>> {};

/// A tag may start the next game on the same line, and a game must read the same with and without that one.
struct ends_its_line : at<sor<end_of_line, seq<blanks, tag>>> {};

// Comments.
struct plain_comment : seq<one<'{'>, up_to<'}', '{', '\n', '\r'>, one<'}'>> {};
struct intricate_comment : scanning<Bracketed<'{'>, true> {};
struct brace_comment : sor<plain_comment, intricate_comment> {};
struct line_comment : seq<sor<one<';'>, seq<at<one<'%'>>, first_column, any>>, rest_of_line> {};
struct comment : sor<brace_comment, line_comment> {};

// The end of a word.
struct judgement_sign : sor<one<'!', '?'>, utf8::one<U'‼', U'⁇', U'⁈', U'⁉'>> {};
struct plain_delimiter : one<' ', '\t', '\n', '\r', '(', ')', '{', '}', ';', '$', '!', '?', ',', '|'> {};
struct start_of_score : seq<one<' '>, sor<seq<one<'0', '1'>, sor<hyphen, one<':', '/', ','>>>, utf8::one<U'½'>>> {};
struct full_stop
    : seq<one<'.'>, at<sor<start_of_score, seq<star<one<' ', '\t'>>, sor<one<'\n', '\r', '{', '*', ')'>, eof>>>>> {};
struct rare_delimiter : seq<star<invisible>, sor<plain_delimiter, judgement_sign, wide_blank, full_stop, eof>> {};
struct delimiter : sor<plain_delimiter, cold<rare_delimiter>> {};
struct word_end : at<sor<plain_delimiter, cold<sor<rare_delimiter, seq<star<invisible>, one<'['>, alpha>>>>> {};

struct judgement : plus<judgement_sign> {};
struct glyph : seq<one<'$'>, plus<digit>> {};
struct mark : sor<judgement, glyph> {};

// Results.
struct half : sor<string<'1', '/', '2'>, utf8::one<U'½'>, seq<one<'0'>, one<',', '.'>, one<'5'>>> {};
struct result_hyphen : seq<star<one<' '>>, sor<hyphen, one<':'>>, star<one<' '>>> {};
struct forfeit
    : sor<seq<one<'+'>, one<':'>, hyphen>, seq<hyphen, one<':'>, sor<one<'+'>, hyphen>>, string<'0', ':', '0'>> {};
/// Some events give two points a game.
struct two_points : sor<string<'2', ':', '0'>, string<'0', ':', '2'>> {};
struct score : sor<two_points, seq<half, result_hyphen, sor<half, one<'0'>>>, seq<one<'1'>, result_hyphen, one<'0'>>,
                   seq<one<'0'>, result_hyphen, sor<half, one<'1'>>>, seq<not_at<one<'0'>>, half>, one<'*'>, forfeit> {
};
struct result : seq<score, word_end> {};
/// What nearly every result is. `result` reads it in the same way, more slowly.
struct plain_result
    : seq<sor<TAO_PEGTL_STRING("1-0"), TAO_PEGTL_STRING("0-1"), TAO_PEGTL_STRING("1/2-1/2")>, at<one<'\n', '\r'>>> {};
/// In chess it is castling.
struct no_points : seq<one<'0'>, hyphen, one<'0'>, word_end> {};

// Clock times: "1:21", "(0:45:10)", "(12')", "(5 min)".
struct minutes
    : seq<opt<one<' '>>, sor<TAO_PEGTL_ISTRING("min"), utf8::string<U'м', U'и', U'н'>, utf8::string<U'х', U'в'>>,
          opt<one<'.'>>> {};
struct time_shown : seq<rep_min_max<1, 3, digit>,
                        sor<rep_min_max<1, 2, one<':'>, digit, digit>, utf8::one<U'\'', U'’', U'′'>, minutes>> {};
/// Before an arrow, "3:16" is what is left of a toguz move.
struct clock_time : sor<seq<one<'('>, time_shown, one<')'>>, seq<one<'['>, time_shown, one<']'>>,
                        seq<time_shown, word_end, not_at<blanks, sor<arrow, one<'>'>>>>> {};

// Move numbers.
struct number_digits : plus<digit> {};
struct more_dots : plus<blanks, dots> {};
/// "14.03.2021" and "12.5s" start with no move number.
struct figure : seq<plus<digit>, one<'.'>, plus<digit>, sor<seq<one<'.'>, digit>, seq<not_at<cross>, alpha>>> {};
struct dotted_number : seq<not_at<sor<figure, result>>, number_digits, dots, opt<more_dots>> {};
struct plain_digits : seq<digit, opt<digit, opt<digit>>> {};
/// What nearly every number is. The move after it begins with a letter or, in toguz, with two pits.
struct plain_number : seq<plain_digits, one<'.'>, opt<two<'.'>>,
                          at<one<' ', '\n'>, sor<range<':', '~'>, seq<digit, digit, one<' ', '\n', '('>>>>> {};
/// "... Nf6".
struct dots_alone : sor<seq<one<'.'>, more_dots>, seq<utf8::one<U'…'>, opt<dots>>> {};

struct end_of_cell : seq<star<one<' '>>, one<'\t', ',', '|'>> {};
/// "1)", or the number of a table's row. The action takes it only where it is the next one.
struct sheet_number
    : seq<at<digit>, not_at<result>,
          sor<seq<plain_digits, one<')'>>,
              seq<first_in_row, plain_digits, at<sor<end_of_cell, seq<blank_character, not_at<end_of_line>>>>>>> {};
/// Three hyphens are a null move, unless they have their line to themselves.
struct lone_rule : seq<first_on_line, rep<3, one<'-'>>, at<end_of_line>> {};
struct table_rule
    : seq<star<one<':', '+'>>,
          sor<rep<4, one<'-', '=', '+'>>, lone_rule, seq<two<'-'>, at<star<one<'-', ':', ' '>>, one<'|'>>>>,
          star<one<'-', '=', '+', ':'>>, word_end> {};
struct table_head : seq<first_in_row, not_at<digit>, at<up_to<'|', '\n', '\r'>, one<'|'>>, rest_of_line, line_break,
                        blanks, disable<table_rule>, rest_of_line> {};

/// A printed sheet has more rows than the game has moves. A bare number would be the count of a coordinate list.
struct empty_row
    : seq<blanks, not_at<one<'1'>, not_at<digit>>, plain_digits, sor<one<'.', ')'>, at<end_of_cell>>, end_of_line> {};
struct open_variation : one<'('> {};
struct close_variation : one<')'> {};
struct stray_brace : one<'}'> {};
/// The "?" of "N?6".
struct unread_character : seq<plus<one<'?'>>, sor<digit, range<'a', 'z'>>> {};
struct word_rest : star<sor<one<'.'>, unread_character, seq<not_at<delimiter>, sor<invisible, any>>>> {};
/// A line among the tags that is not one. Its action decides whether it counts.
struct line_among_tags : seq<first_on_line, not_one<'\n', '\r'>, rest_of_line, at<line_break, blanks, tag>> {};
struct unreadable : seq<any, word_rest> {};

/// A comment after the result stays with its game, unless a blank line comes between.
struct afterword : seq<opt<not_at<first_on_line>, blanks, line_break>, blanks, comment> {};

/// What nearly every game is followed by, and what nearly every header is. No other rule need be tried there.
struct plain_next_game : seq<plus<one<'\n', '\r'>>, TAO_PEGTL_STRING("[Event \"")> {};
struct plain_first_number : string<'1', '.', ' '> {};

/// A game in any notation. `Frequent` holds the tokens to try first, `Rare` the notation's other ones, and `Closing`
/// the lines that may follow the result. The last alternative takes anything, so the rule never fails.
template <class Frequent, class Rare, class Closing = failure>
struct game : seq<star<in_phase<RecordBuilder::Phase::Open>,
                       sor<plain_result, Frequent, brace_comment, plus<any_space>, result, tag, line_comment, mark,
                           table_rule, cold<clock_time>, sheet_number, Rare, no_points, full_stop, table_head,
                           cold<caption>, cold<header_line>, tag_without_bracket, open_variation, close_variation,
                           stray_brace, bad_tag, tag_debris, line_among_tags, unreadable>,
                       opt<one<' ', '\n'>>>,
                  star<in_phase<RecordBuilder::Phase::Closing>, not_at<plain_next_game>,
                       sor<afterword, seq<not_at<first_on_line>, blanks, sor<close_variation, result, full_stop>>,
                           seq<opt<blanks, line_break>, first_on_line, empty_row>,
                           seq<spaces, sor<Closing, cold<header_line>>>>>,
                  spaces> {};

/// All that can be read before the notation is known.
struct header : star<in_phase<RecordBuilder::Phase::Open>, not_at<plain_first_number>,
                     sor<run_of<plain_tag>, plus<any_space>, tag, comment, bad_tag, tag_debris, tag_without_bracket,
                         position_string, cold<caption>, cold<header_line>>> {};

}  // namespace arbiter::grammar
