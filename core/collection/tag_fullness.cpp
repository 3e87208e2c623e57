#include "core/collection/tag_fullness.hpp"

#include <fmt/core.h>

#include "core/collection/players.hpp"
#include "core/record/tags/tags.hpp"

namespace arbiter {
namespace {

bool is_placeholder(std::string_view value) { return value.find_first_not_of("?.-") == std::string_view::npos; }

bool is_unknown(std::string_view tag, std::string_view value) {
  return is_placeholder(value) || is_unterminated(tag, value) || (value == "0" && tag.ends_with("Elo"));
}

/// Each further number only narrows the value down, as it does not in "2.5" or "40/7200".
bool has_parts(std::string_view tag) { return is_same_name(tag, "Round") || is_same_name(tag, "Time"); }

/// As `read_date`, but a date with gaps is read whole. Its unknown parts are zero.
DateReadings read_with_gaps(std::string_view text) {
  std::optional<Date> parts = date_with_gap(text);
  if (!parts) return read_date(text);
  if (parts->back() == 0) parts->pop_back();
  return {{*parts}};
}

std::string fuller_date(const std::string& known, const std::string& other) {
  if (!date_with_gap(known) && !date_with_gap(other)) {
    const auto fullness = [](const DateReadings& read) {
      return std::pair(read.dates.front().size(), read.dates.size() == 1);
    };
    return fullness(read_date(other)) > fullness(read_date(known)) ? other : known;
  }
  std::array<std::string, 3> parts{"????", "??", "??"};
  for (const std::string& text : {other, known}) {
    const auto [readings, is_partial] = read_with_gaps(text);
    // "19??" and "05.03.2024" would lose something by being taken apart.
    if (is_partial || readings.size() > 1) return text;
    for (std::size_t part = 0; part < readings.front().size(); ++part) {
      if (readings.front()[part] != 0) parts[part] = fmt::format("{:02}", readings.front()[part]);
    }
  }
  return fmt::format("{}.{}.{}", parts[0], parts[1], parts[2]);
}

/// However `kept` is read, it has the known parts of a reading of `value`.
bool is_part_of_date(std::string_view value, std::string_view kept) {
  const DateReadings parts = read_with_gaps(value);
  return !parts.is_partial && std::ranges::all_of(read_with_gaps(kept).dates, [&](const Date& whole) {
    return std::ranges::any_of(parts.dates, [&](const Date& date) {
      return std::ranges::mismatch(date, whole, [](int part, int own) { return part == 0 || part == own; }).in1 ==
             date.end();
    });
  });
}

/// As "Polgar, Judit" does for "Polgar,Ju".
bool spells_out(const Name& name, const Name& shortened) {
  return std::ranges::any_of(shortened.words(), [&](const Name::Word& start) {
    const auto goes_on = [&](const Name::Word& word) { return word.text.starts_with(start.text); };
    return std::ranges::count(name.words(), start.text, &Name::Word::text) == 0 &&
           std::ranges::any_of(name.words(), goes_on);
  });
}

/// What a name has beyond two whole words is often a title or a country, which makes it no better.
bool is_fuller(const Name& name, const Name& known) {
  return (known.fullness().first < 2 && name.fullness() > known.fullness()) ||
         (name.fullness() >= known.fullness() && spells_out(name, known));
}

/// The two are one person's, so another spelling says nothing new.
bool has_more(const Name& name, const Name& kept) {
  const auto [whole_words, words] = name.fullness();
  return whole_words > kept.fullness().first || words > kept.fullness().second || (words > 0 && spells_out(name, kept));
}

}  // namespace

bool is_unterminated(std::string_view tag, std::string_view value) {
  return is_same_name(tag, "Termination") && is_same_name(value, "unterminated");
}

std::string fuller_value(const Dialect& dialect, std::string_view tag, const std::string& known,
                         const std::string& other) {
  if (is_unknown(tag, known)) return is_unknown(tag, other) && !known.empty() ? known : other;
  if (is_same_name(tag, "Date")) return fuller_date(known, other);
  if (is_player_tag(dialect, tag)) return is_fuller(Name(other), Name(known)) ? other : known;
  const auto numbers_in = [](std::string_view text) { return take_numbers(text).size(); };
  return has_parts(tag) && numbers_in(other) > numbers_in(known) ? other : known;
}

bool adds_nothing(const Dialect& dialect, std::string_view tag, std::string_view value, std::string_view kept) {
  if (value == kept || is_unknown(tag, value)) return true;
  if (is_player_tag(dialect, tag)) return !has_more(Name(value), Name(kept));
  if (tag.ends_with("Date") && is_part_of_date(value, kept)) return true;
  // "03.?" starts "3.1".
  std::string_view rest = value;
  if (const std::vector<int> numbers = take_numbers(rest); has_parts(tag) && is_placeholder(rest))
    return std::ranges::mismatch(numbers, take_numbers(kept)).in1 == numbers.end();
  // And "baku" starts "Baku, AZE".
  const std::string start = folded(value);
  const std::string whole = folded(kept) + ' ';
  return whole.starts_with(start + ' ') || whole.starts_with(start + ',');
}

}  // namespace arbiter
