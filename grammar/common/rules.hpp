#pragma once

// The rules that all notations share: spaces, tags, comments, marks, results and the shape of a game.

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/analyze_traits.hpp>

#include "core/record/builder.hpp"
#include "core/text/words.hpp"
#include "grammar/common/boundaries.hpp"
#include "grammar/common/scan.hpp"

namespace arbiter::grammar {

using namespace tao::pegtl;  // NOLINT(google-build-using-namespace): a grammar should read like the notation

using Input = memory_input<tracking_mode::lazy, eol::lf, const char*>;

/// The size of the match at the start of `text`, if there is one.
template <class Rule>
std::optional<std::size_t> match_size(std::string_view text) {
  Input in(text.data(), text.data() + text.size(), "");
  if (!parse<Rule>(in)) return std::nullopt;
  return static_cast<std::size_t>(in.current() - text.data());
}
template <class Rule>
bool matches(std::string_view text) {
  return match_size<Rule>(text).has_value();
}

/// Makes a rule of a class with `static const char* advance(begin, at, end)`, which returns null for no match.
template <class Scanner, bool AlwaysConsumes>
struct scanning {
  using rule_t = scanning;
  using subs_t = empty_list;
  template <class In>
  static bool match(In& in) {
    const char* reached = Scanner::advance(in.begin(), in.current(), in.end());
    if (reached != nullptr) in.bump_in_this_line(static_cast<std::size_t>(reached - in.current()));
    return reached != nullptr;
  }
};

template <char... Stops>
struct UpTo {
  static const char* advance(const char* /*begin*/, const char* at, const char* end) {
    return find_first<Stops...>(at, end);
  }
};
/// `star<not_one<Stops...>>`, but faster.
template <char... Stops>
struct up_to : scanning<UpTo<Stops...>, false> {};

template <bool Indented>
struct LineStart {
  static const char* advance(const char* begin, const char* at, const char* /*end*/) {
    const char* before = at;
    while (Indented && before != begin && is_blank(before[-1])) --before;
    return before == begin || is_line_end(before[-1]) ? at : nullptr;
  }
};
struct first_column : scanning<LineStart<false>, false> {};
struct first_on_line : scanning<LineStart<true>, false> {};

template <char Opener>
struct Bracketed {
  static const char* advance(const char* /*begin*/, const char* at, const char* end) {
    if (at == end || *at != Opener) return nullptr;

    return at + comment_size({at, static_cast<std::size_t>(end - at)});
  }
};

/// Matches, and consumes nothing, while the record is in the given phase.
template <RecordBuilder::Phase Wanted>
struct in_phase {
  using rule_t = in_phase;
  using subs_t = empty_list;
  template <apply_mode, rewind_mode, template <class...> class, template <class...> class, class In, class State>
  static bool match(In& /*in*/, State& state) {
    return state.builder.phase() == Wanted;
  }
};

template <char... Members>
constexpr auto kByteSet = [] {
  std::array<std::uint8_t, 256> set{};
  ((set[static_cast<unsigned char>(Members)] = 1), ...);
  return set;
}();
template <class One, class Next>
struct Maybe;
template <char... Members, char... Followers>
struct Maybe<one<Members...>, one<Followers...>> {
  static const char* advance(const char* /*begin*/, const char* at, const char* /*end*/) {
    const unsigned follows = sizeof...(Followers) == 0 ? 1 : kByteSet<Followers...>[static_cast<unsigned char>(at[1])];
    return at + (kByteSet<Members...>[static_cast<unsigned char>(at[0])] & follows);
  }
};
/// `opt<One, at<Next>>` without a branch, for a character that cannot be predicted. The default is any next byte.
/// It does not look for the end of the text, so it is only for the inside of a `short_word`.
template <class One, class Next = one<>>
struct maybe : scanning<Maybe<One, Next>, false> {};

/// `Rule` as a whole word of under eight bytes, unless the text ends close behind it. The word's end is found first,
/// so that the processor can go on to the next word while it is still reading this one.
template <class Rule>
struct short_word {
  using rule_t = short_word;
  using subs_t = type_list<Rule>;
  template <apply_mode, rewind_mode, template <class...> class, template <class...> class Control, class State>
  static bool match(Input& in, State& /*state*/) {
    constexpr std::size_t kRoom = 16;
    if (in.size() < kRoom) return false;
    const std::uint64_t spaces = bytes_below(eight_bytes(in.current()), ' ' + 1);
    if (spaces == 0) return false;
    const auto size = static_cast<unsigned>(std::countr_zero(spaces)) / 8;
    Input word(in.current(), in.current() + kRoom, "");
    if (!parse<Rule>(word) || word.current() - word.begin() != opaque(size)) return false;
    in.bump_in_this_line(size);
    return true;
  }
};

/// `Rule`, compiled as one function that keeps its place in the text in a register.
template <class Rule>
struct hot {
  using rule_t = hot;
  using subs_t = type_list<Rule>;
  template <apply_mode A, rewind_mode, template <class...> class Action, template <class...> class Control, class State>
  [[gnu::flatten, gnu::noinline, gnu::hot]] static bool match(Input& in, State& state) {
    Input own(in.begin(), in.end(), "");
    own.bump_in_this_line(static_cast<std::size_t>(in.current() - in.begin()));
    if (!Control<Rule>::template match<A, rewind_mode::required, Action, Control>(own, state)) return false;
    in.bump_in_this_line(static_cast<std::size_t>(own.current() - in.current()));
    return true;
  }
};
/// As many tokens as follow each other with one space or line end between them.
template <class... Tokens>
struct run_of
    : hot<plus<in_phase<RecordBuilder::Phase::Open>, sor<Tokens...>, opt<sor<one<' ', '\n'>, string<'\r', '\n'>>>>> {};

// Spaces. The byte order mark is one, since it turns up between joined files.
struct rare_blank : sor<one<'\v', '\f', '\x1A'>,
                        utf8::one<0x85, 0xA0, 0xAD, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x2060, 0x3000, 0xFEFF>,
                        utf8::range<0x2000, 0x200F>> {};
struct blank_character : sor<one<' ', '\t'>, seq<not_at<range<' ', '~'>>, rare_blank>> {};
struct line_break : sor<one<'\n'>, seq<one<'\r'>, opt<one<'\n'>>>> {};
struct any_space : sor<one<'\n', '\r'>, blank_character> {};
struct blanks : star<blank_character> {};
struct spaces : star<any_space> {};
struct rest_of_line : up_to<'\n', '\r'> {};
struct end_of_line : seq<blanks, sor<at<line_break>, eof>> {};

// Typography.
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
struct wrapped_end : seq<line_break, up_to<'"', '[', '{', '\n', '\r'>, tag_end> {};
struct bad_tag
    : seq<one<'['>, blanks, not_at<mask_letters>, alpha, up_to<']', '\n', '\r'>, opt<sor<one<']'>, wrapped_end>>> {};
/// A bracket too many after a tag.
struct tag_debris : plus<one<']'>> {};

/// What nearly every tag is. `tag` reads it in the same way, more slowly.
struct plain_tag_name : seq<alpha, star<identifier_other>> {};
struct plain_tag_value : up_to<'"', '\\', '\n', '\r'> {};
struct plain_tag : seq<one<'['>, plain_tag_name, string<' ', '"'>, plain_tag_value, string<'"', ']'>> {};

// Comments.
struct plain_comment : seq<one<'{'>, up_to<'}', '{', '\n', '\r'>, one<'}'>> {};
struct intricate_comment : scanning<Bracketed<'{'>, true> {};
struct brace_comment : sor<plain_comment, intricate_comment> {};
struct line_comment : seq<sor<one<';'>, seq<at<one<'%'>>, first_column, any>>, rest_of_line> {};
struct comment : sor<brace_comment, line_comment> {};

// The end of a word.
struct judgement_sign : sor<one<'!', '?'>, utf8::one<U'‼', U'⁇', U'⁈', U'⁉'>> {};
struct delimiter : sor<one<' ', '\n', '\r', '(', ')', '{', '}', ';', '$'>, judgement_sign, blank_character> {};
struct word_end : at<sor<delimiter, eof, seq<one<'['>, alpha>>> {};

struct judgement : plus<judgement_sign> {};
struct glyph : seq<one<'$'>, plus<digit>> {};
struct mark : sor<judgement, glyph> {};

// Results.
struct half : sor<string<'1', '/', '2'>, utf8::one<U'½'>> {};
struct result_hyphen : seq<blanks, hyphen, blanks> {};
struct score : sor<seq<one<'1'>, result_hyphen, one<'0'>>, seq<one<'0'>, result_hyphen, one<'1'>>,
                   seq<half, opt<result_hyphen, half>>, one<'*'>> {};
struct result : seq<score, word_end> {};

// Move numbers.
struct number_digits : plus<digit> {};
struct more_dots : plus<blanks, dots> {};
struct dotted_number : seq<number_digits, dots, opt<more_dots>> {};
/// What nearly every number is.
struct plain_digits : seq<digit, opt<digit, opt<digit>>> {};
struct plain_number : seq<plain_digits, one<'.'>, opt<two<'.'>>, at<one<' ', '\n'>, range<'0', '~'>>> {};
/// "... Nf6".
struct dots_alone : sor<seq<one<'.'>, more_dots>, seq<utf8::one<U'…'>, opt<dots>>> {};

struct open_variation : one<'('> {};
struct close_variation : one<')'> {};
struct stray_brace : one<'}'> {};
struct word_rest : star<not_at<delimiter>, any> {};
/// A line among the tags that is not one. Its action decides whether it counts.
struct line_among_tags : seq<first_on_line, not_one<'\n', '\r'>, rest_of_line, at<line_break, blanks, tag>> {};
struct unreadable : seq<any, word_rest> {};

/// A game in any notation. `Frequent` holds the tokens to try first, `Rare` the notation's other ones, and `Closing`
/// the lines that may follow the result. The last alternative takes anything, so the rule never fails.
template <class Frequent, class Rare, class Closing = failure>
struct game
    : seq<star<in_phase<RecordBuilder::Phase::Open>,
               sor<Frequent, brace_comment, plus<any_space>, result, tag, line_comment, mark, Rare, open_variation,
                   close_variation, stray_brace, bad_tag, tag_debris, line_among_tags, unreadable>,
               opt<one<' ', '\n'>>>,
          star<in_phase<RecordBuilder::Phase::Closing>,
               sor<seq<not_at<first_on_line>, blanks, sor<comment, close_variation>>, seq<spaces, Closing>>>,
          spaces> {};

/// All that can be read before the notation is known.
struct header : star<in_phase<RecordBuilder::Phase::Open>,
                     sor<run_of<plain_tag>, plus<any_space>, tag, comment, bad_tag, tag_debris>> {};

}  // namespace arbiter::grammar

namespace tao::pegtl {

template <class Name, class Scanner>
struct analyze_traits<Name, arbiter::grammar::scanning<Scanner, true>> : analyze_any_traits<> {};
template <class Name, class Scanner>
struct analyze_traits<Name, arbiter::grammar::scanning<Scanner, false>> : analyze_opt_traits<> {};
template <class Name, class Rule>
struct analyze_traits<Name, arbiter::grammar::hot<Rule>> : analyze_seq_traits<Rule> {};
template <class Name, class Rule>
struct analyze_traits<Name, arbiter::grammar::short_word<Rule>> : analyze_seq_traits<Rule> {};
template <class Name, arbiter::RecordBuilder::Phase Wanted>
struct analyze_traits<Name, arbiter::grammar::in_phase<Wanted>> : analyze_opt_traits<> {};

}  // namespace tao::pegtl
