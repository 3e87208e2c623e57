#include "core/games/toguz/position.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/words.hpp"

namespace arbiter::toguz {
namespace {

using Fault = std::optional<SetupFault>;

/// North's row is written from its last pit down, South's from its first up.
Pit pit_in_row(Form form, Side side, int place) {
  return form.pit(side, side == kNorth ? form.pits - place : place + 1);
}

Fault read_row(std::string_view row, Side side, Position& position) {
  const Form form = position.form;
  int place = 0;
  for (const std::string_view item : split(row, ',')) {
    const bool holds_stones = item.ends_with('S') || item.ends_with('s');
    const bool is_tuzdyk = item == "t" || item == "T";
    const std::optional<int> count = parse_count(item.substr(0, item.size() - (holds_stones ? 1 : 0)), kMostStones);
    if (!count && !is_tuzdyk) {
      return bad_position(
          item, msg("{player}'s row holds \"{text}\", which is not stones (10S), empty pits (2) or a tuzdyk (t)",
                    player_name(side), excerpt(item)));
    }
    if (place < form.pits) {
      const Pit pit = pit_in_row(form, side, place);
      Pit& owned = position.tuzdyk[index_of(opponent(side))];
      if (holds_stones) position.stones[pit] = static_cast<std::uint8_t>(*count);
      if (is_tuzdyk && !form.has_tuzdyk) return bad_position(item, msg("this game has no tuzdyks"));
      if (is_tuzdyk && owned != kNoPit)
        return bad_position(item, msg("{player}'s row has two tuzdyks", player_name(side)));
      if (is_tuzdyk && form.number_of(pit) == form.pits)
        return bad_position(item, msg("{pit} cannot be a tuzdyk", form.name_of(pit)));
      if (is_tuzdyk) owned = pit;
    }
    place += holds_stones || is_tuzdyk ? 1 : *count;
  }
  if (place == form.pits) return std::nullopt;
  return bad_position(row, plural(place, "{player}'s row has {count} pit, not {expected}",
                                  "{player}'s row has {count} pits, not {expected}", player_name(side), form.pits));
}

Fault read_fields(std::string_view text, Position& position) {
  const std::vector<std::string_view> fields = split_words(text);
  if (fields.size() != 4 && fields.size() != 5) {
    return bad_position(
        text,
        msg("it needs five fields: the rows, South's kazan, North's kazan, the side to move and the move number"));
  }
  const std::vector<std::string_view> rows = split(fields[0], '/');
  if (rows.size() != 2)
    return bad_position(fields[0],
                        plural(rows.size(), "the board has {count} row, not 2", "the board has {count} rows, not 2"));
  if (Fault found = read_row(rows[0], kNorth, position)) return found;
  if (Fault found = read_row(rows[1], kSouth, position)) return found;
  const Form form = position.form;
  if (position.tuzdyk[0] != kNoPit && position.tuzdyk[1] != kNoPit &&
      form.number_of(position.tuzdyk[0]) == form.number_of(position.tuzdyk[1])) {
    return bad_position(fields[0], msg("the two tuzdyks cannot have the same number"));
  }
  for (const Side side : {kSouth, kNorth}) {
    const std::string_view field = fields[1 + index_of(side)];
    const std::optional<int> count = parse_count(field, kMostStones);
    if (!count)
      return bad_position(
          field, msg("{player}'s kazan is \"{text}\", not a count of stones", player_name(side), excerpt(field)));
    position.kazan[index_of(side)] = static_cast<std::uint8_t>(*count);
  }
  if (fields[3] != "S" && fields[3] != "N") {
    return bad_position(fields[3], msg("the side to move is \"{text}\", not S or N", excerpt(fields[3])));
  }
  position.side = fields[3] == "S" ? kSouth : kNorth;
  const std::optional<int> number = fields.size() == 5 ? parse_count(fields[4], 1'000'000) : 1;
  if (!number)
    return bad_position(fields[4],
                        msg("the move number is \"{text}\", not a number up to 1000000", excerpt(fields[4])));
  position.move_number = static_cast<std::uint32_t>(std::max(*number, 1));
  return std::nullopt;
}

}  // namespace

Start<Position> read_position(std::string_view text, Position blank) {
  if (Fault found = read_fields(text, blank)) return {std::nullopt, std::move(found)};
  const int total = blank.stones_of(kSouth) + blank.stones_of(kNorth) + blank.kazan[0] + blank.kazan[1];
  const int expected = 2 * blank.form.half_the_stones();
  if (total > kMostStones)
    return {std::nullopt,
            bad_position(text, msg("it holds {total} stones, and the game has {expected}", total, expected))};
  if (total == expected) return {blank, std::nullopt};
  return {blank, SetupFault{Code::WrongStoneTotal, Setup::Position,
                            msg("The stones add up to {total}, not {expected}", total, expected)}};
}

bool looks_like_rows(std::string_view word) {
  return std::ranges::count(word, '/') == 1 && word.find('S') != std::string_view::npos &&
         word.find(',') != std::string_view::npos && word.find_first_not_of("0123456789St,/") == std::string_view::npos;
}

std::string write_position(const Position& position) {
  std::string rows;
  for (const Side side : {kNorth, kSouth}) {
    for (int place = 0; place < position.form.pits; ++place) {
      const Pit pit = pit_in_row(position.form, side, place);
      const bool empty = position.stones[pit] == 0 && !position.is_tuzdyk(pit);
      if (empty && place > 0 && is_digit(rows.back())) {
        ++rows.back();
        continue;
      }
      if (place > 0) rows += ',';
      rows += empty ? "1" : position.is_tuzdyk(pit) ? "t" : fmt::format("{}S", position.stones[pit]);
    }
    if (side == kNorth) rows += '/';
  }
  return fmt::format("{} {} {} {} {}", rows, position.kazan[0], position.kazan[1], side_letter(position.side),
                     position.move_number);
}

}  // namespace arbiter::toguz
