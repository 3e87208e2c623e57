#pragma once

// What the grammars need beyond PEGTL's own rules: fast scans, places in a line, and the state of the record.

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/analyze_traits.hpp>

#include "core/record/builder.hpp"
#include "core/record/tags/header_lines.hpp"
#include "core/text/words.hpp"
#include "grammar/common/boundaries.hpp"
#include "grammar/common/scan.hpp"

namespace arbiter::grammar {

using namespace tao::pegtl;  // NOLINT(google-build-using-namespace): a grammar should read like the notation
// Windows has a function of this name.
using tao::pegtl::eof;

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

/// Some of the Latin letters that come next, with no branch on how many.
struct SomeLetters {
  static const char* advance(const char* /*begin*/, const char* at, const char* end) {
    if (end - at < 8) return at;
    // In small letters, with the top bit clear, a sum carries into that bit from "a" on, and another past "z".
    const std::uint64_t bytes = eight_bytes(at);
    const std::uint64_t small = (bytes | kEveryByte * 0x20) & (kEveryByte * 0x7F);
    const std::uint64_t others = bytes | ~(small + kEveryByte * (0x80 - 'a')) | (small + kEveryByte * (0x7F - 'z'));
    return at + std::countr_zero(others & (kEveryByte << 7U)) / 8;
  }
};

/// Nothing but these stands before it on its line.
template <char... Margin>
struct LineStart {
  static const char* advance(const char* begin, const char* at, const char* /*end*/) {
    const char* before = at;
    while (before != begin && ((before[-1] == Margin) || ...)) --before;
    return before == begin || is_line_end(before[-1]) ? at : nullptr;
  }
};
struct first_column : scanning<LineStart<>, false> {};
struct first_on_line : scanning<LineStart<' ', '\t'>, false> {};
struct first_in_row : scanning<LineStart<' ', '\t', '|'>, false> {};

template <char Opener>
struct Bracketed {
  static const char* advance(const char* /*begin*/, const char* at, const char* end) {
    if (at == end || *at != Opener) return nullptr;
    return at + comment_size({at, static_cast<std::size_t>(end - at)});
  }
};

struct HeaderField {
  static const char* advance(const char* /*begin*/, const char* at, const char* end) {
    const std::optional<HeaderLine> line = read_header_line({at, static_cast<std::size_t>(end - at)});
    return line ? at + line->text.size() : nullptr;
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

/// Matches, and consumes nothing, unless the game's numbers have no dots, and so may look like moves.
struct numbers_have_dots {
  using rule_t = numbers_have_dots;
  using subs_t = empty_list;
  template <apply_mode, rewind_mode, template <class...> class, template <class...> class, class In, class State>
  static bool match(In& /*in*/, State& state) {
    return state.row == 0;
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
/// The rule does not look for the end of the text, so it is only for the inside of a `short_word`.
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
    if (in.size() < ShortWord::kRoom || !ShortWord(in.current()).has_end()) return false;
    const auto size = static_cast<unsigned>(ShortWord(in.current()).size());
    Input word(in.current(), in.current() + ShortWord::kRoom, "");
    if (!parse<Rule>(word) || static_cast<std::size_t>(word.current() - word.begin()) != opaque(size)) return false;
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
/// `Rule`, as a function of its own. Copies of a rare rule in every place that uses it would take minutes to compile.
template <class Rule>
struct cold {
  using rule_t = cold;
  using subs_t = type_list<Rule>;
  template <apply_mode A, rewind_mode, template <class...> class Action, template <class...> class Control,
            class... State>
  static bool match(Input& in, State&... state) {
    // The input stays out of the call, so that a hot loop can keep it in registers.
    const char* reached = call<A, Action, Control>(in.begin(), in.current(), in.end(), state...);
    if (reached != nullptr) in.bump_in_this_line(static_cast<std::size_t>(reached - in.current()));
    return reached != nullptr;
  }
  template <apply_mode A, template <class...> class Action, template <class...> class Control, class... State>
  [[gnu::noinline]] static const char* call(const char* begin, const char* at, const char* end, State&... state) {
    Input in(begin, end, "");
    in.bump_in_this_line(static_cast<std::size_t>(at - begin));
    return Control<Rule>::template match<A, rewind_mode::dontcare, Action, Control>(in, state...) ? in.current()
                                                                                                  : nullptr;
  }
};

/// As many tokens as follow each other with one space or line end between them.
template <class... Tokens>
struct run_of
    : hot<plus<in_phase<RecordBuilder::Phase::Open>, sor<Tokens...>, opt<sor<one<' ', '\n'>, string<'\r', '\n'>>>>> {};

}  // namespace arbiter::grammar

namespace tao::pegtl {

template <class Name, class Scanner>
struct analyze_traits<Name, arbiter::grammar::scanning<Scanner, true>> : analyze_any_traits<> {};
template <class Name, class Scanner>
struct analyze_traits<Name, arbiter::grammar::scanning<Scanner, false>> : analyze_opt_traits<> {};
template <class Name, class Rule>
struct analyze_traits<Name, arbiter::grammar::cold<Rule>> : analyze_seq_traits<Rule> {};
template <class Name, class Rule>
struct analyze_traits<Name, arbiter::grammar::hot<Rule>> : analyze_seq_traits<Rule> {};
template <class Name, class Rule>
struct analyze_traits<Name, arbiter::grammar::short_word<Rule>> : analyze_seq_traits<Rule> {};
template <class Name>
struct analyze_traits<Name, arbiter::grammar::numbers_have_dots> : analyze_opt_traits<> {};
template <class Name, arbiter::RecordBuilder::Phase Wanted>
struct analyze_traits<Name, arbiter::grammar::in_phase<Wanted>> : analyze_opt_traits<> {};

}  // namespace tao::pegtl
