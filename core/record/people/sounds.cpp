#include "core/record/people/sounds.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Letters, and the sounds that they may stand for. The first rule that fits is taken, and `$` is the end of the word.
/// й, ё and ї have lost their accents by then. ICU's transforms would give Fisher, Kapablanka and Morfi, which are not
/// how those names are written, and Soundex makes one name of Karpov and Karabaev.
constexpr std::string_view kSoundRules =
    "а=a ә=a|e б=b в=v г=g|h ґ=g ғ=g дж=zh д=d е=e|o э=e є=e ж=zh з=z и=i і=i к=k қ=k л=l м=m н=n ң=n о=o ө=o п=p р=r "
    "с=s т=t у=u ұ=u ү=u ф=f х=h һ=h ц=ts ч=ch ш=sh щ=shch ъ= ы=i ь= ю=iu|u я=ia|a "
    "ae=ae|a ə=a|e æ=ae chtch=shch ch=ch|h|sh|k ck=k cz=ch ce=tse|se|che ci=tsi|si|chi c=k|ts|ch dzh=zh dj=zh|di "
    "dsch=zh đ=zh|d er$=er|r ee=e|i ei=ei|ai e$=e| gh=g j=i|zh|h kh=h ł=l oe=o|oe|e oo=o|u ou=ou|u ø=o|e ph=f "
    "qu=kv|k|ku q=k|g schtsch=shch sch=sh|shch sz=sh|s st=st|sht s=s|sh|z tsch=ch tch=ch th=t tz=ts ue=u|ue w=v|u "
    "x=ks|h you=iou|iu yoo=io|iu yo=io|e y=i zh=zh z=z|ts|zh";

struct SoundRule {
  std::string_view letters;
  std::vector<std::string_view> sounds;
};

/// Null for a letter that stands for itself.
const SoundRule* rule_at(std::string_view rest) {
  static const auto by_first_byte = [] {
    std::array<std::vector<SoundRule>, 256> rules;
    for (const std::string_view rule : split_words(kSoundRules)) {
      const std::vector<std::string_view> sides = split(rule, '=');
      rules[static_cast<std::uint8_t>(rule[0])].push_back({sides[0], split(sides[1], '|')});
    }
    return rules;
  }();
  for (const SoundRule& rule : by_first_byte[static_cast<std::uint8_t>(rest[0])]) {
    // A rule is too short for a call to memcmp to pay.
    if (std::ranges::mismatch(rule.letters, rest).in1 == rule.letters.end()) return &rule;
  }
  return nullptr;
}

/// A doubled letter sounds as one, and "ie" as "e": Yevgeny is Evgeny.
void append_sound(std::string& word, std::string_view sound) {
  for (const char letter : sound) {
    if (word.ends_with(letter) || (letter == 'e' && word.ends_with('i'))) word.pop_back();
    if (letter != 'e' || !word.ends_with('e')) word += letter;
  }
}

}  // namespace

std::string folded(std::string_view text) {
  std::string repaired(text);
  if (ascii_prefix(text) == text.size()) {
    for (char& letter : repaired) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
    return repaired;
  }
  repair_utf8(repaired);
  utf8proc_uint8_t* result = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(repaired.data()), std::ssize(repaired), &result,
                   static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                  UTF8PROC_STRIPMARK | UTF8PROC_IGNORE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  std::string plain = size < 0 ? repaired : std::string(result, result + size);
  // In Turkish and Azerbaijani, the capital of ı is I.
  for (std::size_t at = 0; (at = plain.find("ı", at)) != std::string::npos;)
    plain.replace(at, std::string_view("ı").size(), "i");
  return plain;
}

std::vector<std::string> sounds_of(std::string_view word, std::size_t most) {
  const std::string ended = std::string(word) + '$';
  std::vector<std::string> sounds(1);
  for (std::string_view rest = ended; rest.size() > 1;) {
    const SoundRule* rule = rule_at(rest);
    const std::string_view letters = rule != nullptr ? rule->letters : rest.substr(0, first_character(rest).size);
    const std::size_t known = sounds.size();
    for (std::size_t way = 1; rule != nullptr && way < rule->sounds.size(); ++way) {
      for (std::size_t start = 0; start < known && sounds.size() < most; ++start)
        append_sound(sounds.emplace_back(std::string(sounds[start])), rule->sounds[way]);
    }
    for (std::size_t start = 0; start < known; ++start)
      append_sound(sounds[start], rule != nullptr ? rule->sounds.front() : letters);
    rest.remove_prefix(letters.size());
  }
  std::erase(sounds, "");
  return sounds.empty() ? std::vector{std::string(word)} : sounds;
}

}  // namespace arbiter
