#include "cli/output/mend_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "core/repair/wording.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

std::span<const Search::Ranked> best_readings(const Search* search, std::size_t most) {
  if (search == nullptr) return {};
  return std::span(search->readings()).first(std::min(most, search->readings().size()));
}

/// The changes of a reading, each with its place in the file.
std::vector<std::pair<Wording, Point>> changes_of(const MendedGame& game, const Reading& reading) {
  const Sheet& sheet = game.mending.search->sheet();
  std::vector<std::pair<Wording, Point>> changes;
  // Where letter case says nothing, a choice that the board makes is no change.
  for (Wording& wording :
       wordings_of(sheet, sheet.other() != nullptr ? with_choices(sheet, reading.changes) : reading.changes)) {
    const Document::Place place = game.mending.searched->origin(wording.index, wording.offset);
    changes.emplace_back(std::move(wording), game.document.points_in(place.index).at(place.offset));
  }
  return changes;
}

constexpr std::size_t kLargestRound = 300;

}  // namespace

void MendList::add(const std::string& path, Point start, std::size_t number, const Mending& mending) {
  ++tally_.games[mending.verdict];
  const bool is_plain = mending.verdict == Mending::Sound && mending.deeds.empty() && mending.tasks.empty();
  if (++games_ > kLargestRound && is_plain) return;
  std::string row = fmt::format("{}: {}\n", place_name(path, start), printable(words()(mending.headline(number))));
  for (const Message& task : mending.tasks) row += fmt::format("  {}\n", printable(words()(task)));
  if (games_ <= kLargestRound) rows_ += row;
  if (!is_plain) short_rows_ += row;
}

std::string MendList::text() const {
  return (games_ > kLargestRound ? short_rows_ : rows_) + (games_ > 1 ? words()(tally_.summary()) + "\n" : "");
}

std::string MendedGame::as_text(std::size_t most) const {
  const Search* search = mending.search.get();
  const std::span<const Search::Ranked> readings = best_readings(search, most);
  if (readings.empty() || changes_of(*this, readings.front().reading).empty()) return "";
  const auto is_shared = [&](const auto& change) {
    return std::ranges::all_of(readings,
                               [&](const Search::Ranked& ranked) { return ranked.reading.has(change.first.change); });
  };
  const Message verdict = search->is_unique() ? msg("Game {game} has one reading that fits best", number)
                          : search->equals() == 1
                              ? msg("The reading of game {game} is a guess, since the search was cut short", number)
                              : plural(search->equals(), "Game {game} has {count} reading that fits equally well",
                                       "Game {game} has {count} readings that fit equally well", number);
  std::string text = fmt::format(
      "{}: {}\n", place_name(path, changes_of(*this, readings.front().reading).front().second), words()(verdict));
  for (std::size_t rank = 0; rank < readings.size(); ++rank) {
    text += "\n" + words()(readings[rank].is_equal ? msg("Reading {rank}", rank + 1)
                                                   : msg("Reading {rank}, which needs more change", rank + 1));
    const auto changes = changes_of(*this, readings[rank].reading);
    // The board that tells this reading from the others.
    const auto shown = std::find_if_not(changes.begin(), changes.end() - 1, is_shared);
    for (const auto& [wording, point] : changes) {
      text += fmt::format("\n  {}:{}: {}", point.line + 1, point.column + 1,
                          printable(words()(wording.title(search->sheet()))));
      if (&wording != &shown->first) continue;
      const std::string board = wording.board->view().text_board({});
      for (const std::string_view row : split(board, '\n')) text += row.empty() ? "" : fmt::format("\n      {}", row);
    }
    text += "\n";
  }
  return text + "\n";
}

std::string MendedGame::as_json(std::size_t most) const {
  using Object = nlohmann::ordered_json;
  const Search* search = mending.search.get();
  Object readings = Object::array();
  for (const Search::Ranked& ranked : best_readings(search, most)) {
    const Sheet& sheet = search->sheet();
    Object moves = Object::array();
    const std::unique_ptr<Board> board = sheet.start().clone();
    for (const MoveCode move : moves_of(sheet, ranked.reading)) {
      moves.push_back(HouseStyle::standard(*sheet.parts().front().style.dialect).spell(*board, move));
      board->play(move);
    }
    Object changes = Object::array();
    for (const auto& [wording, point] : changes_of(*this, ranked.reading)) {
      changes.push_back({{"line", point.line + 1},
                         {"column", point.column + 1},
                         {"written", wording.written},
                         {"meant", wording.meant}});
    }
    readings.push_back({{"moves", std::move(moves)}, {"changes", std::move(changes)}});
  }
  return json_line({{"type", "repair"},
                    {"path", path},
                    {"game", number},
                    {"unique", search != nullptr && search->is_unique()},
                    {"readings", std::move(readings)},
                    {"verdict", std::array{"sound", "mended", "doubtful", "unread"}[mending.verdict]}});
}

}  // namespace arbiter::cli
