#pragma once

#include <algorithm>

// What a game's tags say, as values. All three games use the names of PGN.

#include "core/record/record.hpp"

namespace arbiter {

/// The names of tags, in any letter case.
inline bool is_same_name(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, [](char a, char b) { return (a | 0x20) == (b | 0x20); });
}

/// Whatever the letter case of its name, but one in this case first. Null where there is none.
const Token* tag_named(const Record& record, std::string_view name);
/// With its escapes. It is empty where it has only question marks.
std::string_view written_value(const Record& record, const Token& tag);
/// That of the tag with this name, which may be missing.
std::string_view written_tag(const Record& record, std::string_view name);
/// The same, with its escapes undone.
inline std::string tag_text(const Record& record, std::string_view name) {
  return without_escapes(written_tag(record, name));
}

/// The value of the `FEN` tag where it says more than the start, as EPD's `bm e4; id "1";` does, or may do so in a game
/// that has had no replay. Otherwise it is empty.
std::string fen_with_operations(const Record& record);

/// The names of the first and the second player. Either may be empty.
std::array<std::string, 2> players_of(const Record& record);
/// The players and the event, as far as the tags give them.
std::string names_of(const Record& record);
/// Those, or else the kind of game.
Message title_of(const Record& record);

/// What the marker says, or else the tag.
Result result_of(const Record& record);
/// The same as text, which keeps a score with no standard spelling, such as "+:-". Empty for an unfinished game.
std::string score_of(const Record& record);
/// The marker and the tag name different results.
bool is_result_disputed(const Record& record);
/// The result that counts in a table. A forfeit such as "+:-" has a winner, and some events give two points a game.
Result awarded_result(const Record& record);

/// The numbers that a value starts with: two in "2024.01.??", and in the round "3.1". The rest is left in `value`.
std::vector<int> take_numbers(std::string_view& value);

/// The year, the month and the day, as far as they are known.
using Date = std::vector<int>;

/// What a date may mean: "14.03.2026" has one reading, and "05.03.2026" two. An impossible date, and one with words
/// that are not understood, keep their year. Text in which not even that is found has one empty reading.
struct DateReadings {
  std::vector<Date> dates;
  /// The text says more than the readings hold.
  bool is_partial = false;
};
DateReadings read_date(std::string_view text);
/// The three parts of a date such as "????.03.05", in which a known one follows an unknown one. Those are zero.
std::optional<Date> date_with_gap(std::string_view text);

}  // namespace arbiter
