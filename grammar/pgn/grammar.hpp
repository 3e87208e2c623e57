#pragma once

#include "grammar/common/evaluation.hpp"
#include "grammar/pgn/letters.hpp"

namespace arbiter::grammar::pgn {

/// "N" for a novelty, "D" for a diagram. The action takes them only after a move, so "2. N f3" is no pawn move.
struct letter_mark : seq<sor<one<'N', 'D'>, string<'T', 'N'>, string<'R', 'R'>>, word_end, not_at<unread_character>> {};

// Moves.
/// A piece letter of the language that the parse is in. Without a state that is English.
struct game_letter {
  using rule_t = game_letter;
  using subs_t = empty_list;

  template <apply_mode, rewind_mode, template <class...> class, template <class...> class, class... State>
  static bool match(Input& in, State&... state) {
    const std::optional<Letters::Match> found = kLetters[(state.letters + ... + 0)].read({in.current(), in.size()});
    if (found) in.bump_in_this_line(found->size);
    return found.has_value();
  }
};
struct piece_letter : seq<not_at<range<'a', 'h'>>, game_letter> {};
struct pawn_letter : one<'P'> {};
struct figurine : utf8::range<U'♔', U'♟'> {};
struct figurine_piece : seq<figurine, opt<utf8::one<0xFE0E, 0xFE0F>>> {};
struct file : range<'a', 'h'> {};
struct rank : range<'1', '8'> {};
struct square : seq<file, rank> {};
struct source_file : file {};
struct source_rank : rank {};
struct capture : one<'x'> {};
struct other_capture : sor<one<':', 'X'>, utf8::one<U'×'>> {};
struct joining_hyphen : hyphen {};
struct joiner : sor<capture, other_capture, joining_hyphen> {};
/// A second square makes the first one the source.
struct second_square : square {};
struct long_form : seq<at<opt<joiner>, square>, opt<joiner>, second_square> {};

struct promotion_piece : sor<game_letter, one<'P', 'q', 'r', 'b', 'n'>, figurine> {};
struct promotion : sor<seq<one<'=', '/'>, promotion_piece>, seq<one<'('>, promotion_piece, one<')'>>, promotion_piece> {
};
struct en_passant
    : seq<blanks,
          sor<seq<one<'e'>, one<'.'>, blanks, one<'p'>, opt<one<'.'>>>, seq<one<'e'>, one<'p'>, opt<one<'.'>>>>> {};
struct check_sign : sor<one<'#'>, seq<one<'+'>, opt<not_at<evaluation>, one<'+'>>>, utf8::one<U'†', U'‡'>> {};
/// In "Qh5+-" the plus belongs to the evaluation.
struct check : seq<not_at<evaluation>, check_sign> {};
struct move_end : sor<word_end, at<evaluation>, at<letter_mark>, at<one<'*'>, word_end>> {};
struct trailing_capture : one<':'> {};
struct suffixes : seq<opt<trailing_capture>, opt<en_passant>, opt<check>, opt<en_passant>, move_end> {};
/// Nearly every move ends right after its square, so that is tried first.
struct en_passant_follows : sor<string<'e', '.'>, string<'e', 'p'>> {};
struct ends_here : at<one<' ', '\n', '\r'>, not_at<en_passant_follows>> {};

struct after_square : sor<ends_here, seq<opt<long_form>, opt<promotion>, suffixes>> {};
struct to_square : seq<opt<sor<piece_letter, seq<not_at<file>, sor<pawn_letter, figurine_piece>>>>,
                       sor<seq<square, after_square>, seq<opt<sor<source_file, source_rank>>, opt<joiner>, square,
                                                          sor<ends_here, seq<opt<promotion>, suffixes>>>>> {};

struct circle : sor<one<'O', '0', 'o'>, utf8::one<U'О', U'о'>> {};
struct third_circle : seq<hyphen, circle> {};
struct two_circles : seq<circle, hyphen, circle> {};
struct castling : seq<two_circles, opt<third_circle>, opt<check>, move_end> {};
struct null_move : seq<sor<rep_min_max<2, 3, hyphen>, string<'Z', '0'>, string<'<', '>'>, rep<4, one<'0'>>>, word_end> {
};

struct begin_move : success {};
struct ordinary_move : seq<begin_move, to_square> {};
struct target_file : file {};
struct short_capture
    : seq<begin_move, source_file, opt<sor<capture, other_capture>>, target_file, opt<promotion>, suffixes> {};
struct special_move : seq<begin_move, sor<castling, null_move>> {};
/// "Nf3!+", or an "e.p." on the next line.
struct outcome_apart : seq<begin_move, sor<check, en_passant>, word_end> {};

struct spaced_number : seq<not_at<figure>, number_digits, blanks, dots> {};
struct bare_number : seq<number_digits, sor<word_end, at<ordinary_move>>> {};

/// "e4", "Nbxd7+": what nearly every move is. `ordinary_move` reads it in the same way, more slowly.
struct plain_move
    : short_word<
          seq<maybe<one<'N', 'B', 'R', 'Q', 'K'>>,
              maybe<one<'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'>, one<'x', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'>>,
              maybe<one<'x'>>, file, rank, maybe<one<'+', '#'>>, ends_here>> {};

struct plain_castling : seq<string<'O', '-', 'O'>, opt<string<'-', 'O'>>, at<one<' ', '\n', '\r'>>> {};

/// A word that `plain_move` has read before. A few hundred words are nearly all the moves of any archive.
struct known_move {
  using rule_t = known_move;
  using subs_t = empty_list;

  template <apply_mode, rewind_mode, template <class...> class, template <class...> class, class State>
  static bool match(Input& in, State& state) {
    if (in.size() < ShortWord::kRoom) return false;
    const ShortWord word(in.current());
    if (!word.has_end() || matches<en_passant_follows>({in.current() + word.size() + 1, 2}) ||
        !state.add_if_known(word, {in.current(), word.size()}))
      return false;
    in.bump_in_this_line(word.size());
    return true;
  }
};

struct frequent : sor<run_of<plain_number, plain_comment, known_move, plain_move, plain_castling>,
                      seq<at<digit>, dotted_number>, ordinary_move> {};
struct rare
    : sor<special_move, short_capture, evaluation, letter_mark, outcome_apart, spaced_number, bare_number, dots_alone> {
};
struct begin_moves : success {};
struct record : seq<begin_moves, game<frequent, rare>> {};

}  // namespace arbiter::grammar::pgn

template <class Name>
struct tao::pegtl::analyze_traits<Name, arbiter::grammar::pgn::game_letter> : analyze_any_traits<> {};
template <class Name>
struct tao::pegtl::analyze_traits<Name, arbiter::grammar::pgn::known_move> : analyze_any_traits<> {};
