#include "core/record/people/names.hpp"

#include <algorithm>
#include <bitset>

#include "core/games/game.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

using NameWord = Name::Word;

// More than any person has. They bound the cost of comparing two names.
constexpr std::size_t kMostNameWords = 16;
constexpr std::size_t kLongestSpokenWord = 80;

bool is_plain_letter(char32_t code) { return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z'; }

bool parts_a_name(char32_t code) {
  if (code >= 0x80) return code == 0xA0 || (code >= 0x2000 && code <= 0x2015) || code == 0x3000;
  return !is_plain_letter(code) && code != '_' && code != '\'' && !is_digit(static_cast<char>(code));
}

NameWord name_word(std::string_view written, bool is_given) {
  // Nearly every word is of these, and an archive has millions.
  if (written.size() <= kLongestSpokenWord && std::ranges::all_of(written, is_plain_letter)) {
    NameWord word{.text = std::string(written), .is_initial = written.size() == 1, .is_given = is_given};
    for (char& letter : word.text) letter |= 0x20;
    return word;
  }
  NameWord word{.text = folded(written), .is_ascii = ascii_prefix(written) == written.size(), .is_given = is_given};
  bool may_have_apostrophe = !word.is_ascii;
  for (const char each : word.text) {
    word.is_literal |= is_digit(each) || each == '_';
    may_have_apostrophe |= each == '\'';
  }
  for (const std::string_view apostrophe : {"'", "’", "ʼ"}) {
    for (std::size_t at = 0; may_have_apostrophe && (at = word.text.find(apostrophe, at)) != std::string::npos;)
      word.text.erase(at, apostrophe.size());
  }
  word.is_literal |= word.text.size() > kLongestSpokenWord;
  // One Chinese character is a whole word.
  word.is_initial = !word.is_literal && !word.text.empty() && word.text.size() <= 2 &&
                    first_character(word.text).size == word.text.size();
  return word;
}

bool is_stand_in(const NameWord& word) {
  constexpr std::array<std::string_view, 6> kStandIns{"n", "nn", "н", "нн", "anonymous", "unknown"};
  return std::ranges::count(kStandIns, word.text) > 0;
}

template <class Test>
bool any_sounds(const NameWord& one, const NameWord& other, Test test) {
  const std::vector<std::string> others = other.sounds();
  return std::ranges::any_of(one.sounds(), [&](const std::string& sound) {
    return std::ranges::any_of(others, [&](const std::string& each) { return test(sound, each); });
  });
}

bool is_same_word(const NameWord& one, const NameWord& other, Name::Likeness likeness) {
  // Jan is not Ian, nor Li Lee.
  constexpr std::size_t kShortestByEar = 5;
  if (one.text == other.text) return true;
  if (one.is_literal || other.is_literal || one.is_initial || other.is_initial) return false;
  const auto is_latin = [](const NameWord& word) { return ascii_prefix(word.text) > 0; };
  const bool is_by_ear =
      likeness == Name::Likeness::Loose && std::min(one.text.size(), other.text.size()) >= kShortestByEar;
  const auto sound_alike = [&] { return sounds_of(one.text, 1) == sounds_of(other.text, 1); };
  if (one.is_ascii && other.is_ascii) return is_by_ear && sound_alike();
  if (!is_latin(one) && !is_latin(other)) return sound_alike();
  return any_sounds(one, other, std::equal_to{});
}

bool starts_word(const NameWord& start, const NameWord& word) {
  if (word.text.starts_with(start.text)) return true;
  return !(start.is_ascii && word.is_ascii) &&
         any_sounds(start, word, [](const auto& part, const auto& whole) { return whole.starts_with(part); });
}

bool abbreviates(const NameWord& start, const NameWord& word, Name::Likeness likeness) {
  const bool is_short = start.is_initial || (likeness == Name::Likeness::Loose && start.is_given && !start.is_literal &&
                                             start.text.size() <= 3);
  return is_short && !word.is_literal && starts_word(start, word);
}

/// `part` is in the word, and cuts none of its numbers.
bool holds_part(std::string_view word, std::string_view part, bool only_at_start) {
  for (std::size_t at = word.find(part); at != std::string_view::npos && (at == 0 || !only_at_start);
       at = word.find(part, at + 1)) {
    const auto cuts = [&](std::size_t edge) {
      return edge > 0 && edge < word.size() && is_digit(word[edge - 1]) && is_digit(word[edge]);
    };
    if (!cuts(at) && !cuts(at + part.size())) return true;
  }
  return false;
}

/// Gives each word of one name a word of its own in another.
class WordPairing {
 public:
  WordPairing(const std::vector<NameWord>& few, const std::vector<NameWord>& many) : few_(few), many_(many) {}

  /// Pairs what is still single and passes the test.
  template <class Test>
  void pair(Test test) {
    for (std::size_t one = 0; one < few_.size(); ++one) {
      for (std::size_t other = 0; other < many_.size() && !paired_[one]; ++other) {
        if (!taken_[other] && test(few_[one], many_[other])) {
          paired_[one] = taken_[other] = true;
          partners_[one] = other;
        }
      }
    }
  }
  [[nodiscard]] bool is_complete() const { return paired_.count() == few_.size(); }

  /// Given names stand in one order, and none is passed over: "А. С." is not "С. А.", nor "Paul" "John Paul".
  [[nodiscard]] bool keeps_given_names_in_order() const {
    // Titles and particles are short: "GM", "van".
    constexpr std::size_t kLongestTitle = 3;
    const bool has_comma = many_.back().is_given;
    std::size_t next = 0;
    for (std::size_t one = 0; one < few_.size(); ++one) {
      const std::size_t other = partners_[one];
      if (!few_[one].is_given && !few_[one].is_initial && !many_[other].is_given && !many_[other].is_initial) continue;
      if (other < next) return false;
      for (; next < other; ++next) {
        const NameWord& word = many_[next];
        if (!taken_[next] && (has_comma ? word.is_given : word.is_initial || word.text.size() > kLongestTitle))
          return false;
      }
    }
    return true;
  }

 private:
  const std::vector<NameWord>& few_;
  const std::vector<NameWord>& many_;
  std::bitset<kMostNameWords> paired_;
  std::bitset<kMostNameWords> taken_;
  std::array<std::size_t, kMostNameWords> partners_{};
};

}  // namespace

Name::Name(std::string_view text) {
  const bool has_small_letters = std::ranges::any_of(text, [](char each) { return each >= 'a' && each <= 'z'; });
  words_.reserve(3);
  for (bool is_given = false; !text.empty();) {
    // The last word that there is room for takes all the rest.
    std::size_t size = words_.size() + 2 < kMostNameWords ? 0 : text.size();
    for (Character next{}; size < text.size() && !parts_a_name((next = first_character(text.substr(size))).code);)
      size += next.size;
    const std::string_view written = text.substr(0, size);
    if (size == 0) {
      is_given |= text.front() == ',' && !words_.empty();
      size = first_character(text).size;
    } else if (is_given && has_small_letters && size == 2 &&
               std::ranges::all_of(written, [](char each) { return each >= 'A' && each <= 'Z'; })) {
      // "Orlin,VA"
      for (const std::size_t letter : {0, 1}) words_.push_back(name_word(written.substr(letter, 1), true));
    } else if (Word word = name_word(written, is_given); !word.text.empty()) {
      literals_ += word.is_literal ? std::hash<std::string>{}(word.text) : 0;
      words_.push_back(std::move(word));
    }
    text.remove_prefix(size);
  }
  is_unknown_ = words_.size() <= 2 && std::ranges::all_of(words_, is_stand_in);
}

std::vector<std::uint64_t> Name::keys_of(const Word& word) const {
  std::vector<std::uint64_t> keys;
  // Mixed first, or a name's only literal word would cancel itself out.
  const std::uint64_t literals = mix_key(literals_, 0);
  for (const std::string& sound : word.sounds()) keys.push_back(mix_key(literals, std::hash<std::string>{}(sound)));
  return keys;
}

Name::Signature Name::signature() const {
  Signature signature;
  const auto add = [&](std::uint64_t key) {
    if (signature.bytes.empty()) signature.filter.sets = {};
    if (signature.bytes.find(static_cast<char>(key)) == std::string::npos) signature.bytes += static_cast<char>(key);
    for (std::uint64_t& set : signature.filter.sets) set |= 1ULL << (key >>= 8U) % 64;
  };
  if (literals_ != 0) add(literals_);
  for (const Word& word : words_) {
    if (literals_ == 0 && !word.is_initial && !word.is_given && !is_unknown())
      std::ranges::for_each(keys_of(word), add);
  }
  return signature;
}

std::pair<std::size_t, std::size_t> Name::fullness() const {
  if (is_unknown()) return {};
  return {std::ranges::count(words_, false, &Word::is_initial), words_.size()};
}

bool Name::has_words_of(const Name& other) const {
  return std::ranges::is_permutation(words_, other.words_, {}, &Word::text, &Word::text) &&
         (is_unknown() || can_be(other));
}

bool Name::can_be(const Name& other, Likeness likeness) const {
  if (literals_ != other.literals_ || is_unknown() || other.is_unknown()) return false;
  if (std::ranges::equal(words_, other.words_, {}, &Word::text, &Word::text)) return true;
  if (words_.size() > other.words_.size()) return other.can_be(*this, likeness);
  WordPairing pairing(words_, other.words_);
  bool shares_a_surname = false;
  pairing.pair([&](const Word& one, const Word& each) {
    if (one.is_initial || !is_same_word(one, each, likeness)) return false;
    shares_a_surname |= !one.is_given && !each.is_given;
    return true;
  });
  if (!shares_a_surname) return false;
  pairing.pair([&](const Word& one, const Word& each) {
    return abbreviates(one, each, likeness) || abbreviates(each, one, likeness);
  });
  return pairing.is_complete() && pairing.keeps_given_names_in_order();
}

bool Name::finds(const Name& name) const {
  if (words_.size() < 2) return completes_to(name);
  WordPairing pairing(words_, name.words_);
  pairing.pair(
      [](const Word& part, const Word& word) { return !part.is_initial && is_same_word(part, word, Likeness::Loose); });
  return pairing.is_complete() || can_be(name, Likeness::Loose);
}

bool Name::completes_to(const Name& name) const {
  if (words_.empty()) return name.words_.empty();
  WordPairing pairing(words_, name.words_);
  pairing.pair([](const Word& part, const Word& word) { return part.text == word.text; });
  pairing.pair([&](const Word& part, const Word& word) {
    if (holds_part(word.text, part.text, part.is_initial || words_.size() > 1)) return true;
    if (part.is_literal || word.is_literal) return false;
    return part.is_ascii && word.is_ascii ? is_same_word(part, word, Likeness::Loose) : starts_word(part, word);
  });
  return pairing.is_complete() || (words_.size() > 1 && can_be(name));
}

}  // namespace arbiter
