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

Message verdict_on(const MendedGame& game) {
  const Search* search = game.mending.search.get();
  if (search == nullptr) {
    return game.mending.is_about_moves
               ? msg("No reading of game {game} was found, so it stays as it is", game.number)
               : msg("The errors of game {game} are not in the moves of its main line", game.number);
  }
  if (search->is_unique()) return msg("Game {game} has one reading that fits best", game.number);
  if (search->equals() == 1)
    return msg("The reading of game {game} is a guess, since the search was cut short", game.number);
  return plural(search->equals(), "Game {game} has {count} reading that fits equally well",
                "Game {game} has {count} readings that fit equally well", game.number);
}

}  // namespace

std::string MendedGame::headline() const {
  const Message verdict = verdict_on(*this);
  const std::string cause = mending.error ? fmt::format("  {}\n", printable(words()(*mending.error))) : "";
  return fmt::format("{}: {}\n{}", place_name(path, place),
                     words()(is_withheld ? msg("{verdict}. Only --guess writes it", verdict) : verdict), cause);
}

std::string MendedGame::as_text(std::size_t most) const {
  const Search* search = mending.search.get();
  const std::span<const Search::Ranked> readings = best_readings(search, most);
  const auto is_shared = [&](const Wording& wording) {
    return std::ranges::all_of(readings, [&](const Search::Ranked& ranked) {
      return std::ranges::count(ranked.reading.changes, wording.change) > 0;
    });
  };
  std::string text = headline();
  for (std::size_t rank = 0; rank < readings.size(); ++rank) {
    text += "\n" + words()(readings[rank].is_equal ? msg("Reading {rank}", rank + 1)
                                                   : msg("Reading {rank}, which needs more change", rank + 1));
    const std::vector<Wording> wordings = wordings_of(search->sheet(), readings[rank].reading.changes);
    // The board that tells this reading from the others.
    const auto shown = std::find_if_not(wordings.begin(), wordings.end() - 1, is_shared);
    for (const Wording& wording : wordings) {
      const Point point = document.points_in(wording.index).at(wording.offset);
      text += fmt::format("\n  {}:{}: {}", point.line + 1, point.column + 1,
                          printable(words()(wording.title(search->sheet()))));
      if (&wording != &*shown) continue;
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
    for (const Wording& wording : wordings_of(sheet, ranked.reading.changes)) {
      const Point point = document.points_in(wording.index).at(wording.offset);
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
                    {"readings", std::move(readings)}});
}

}  // namespace arbiter::cli
