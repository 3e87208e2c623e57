#include "core/publish/crosstable.hpp"

#include <fmt/format.h>

#include <map>

#include "core/publish/html.hpp"
#include "core/record/people/standings.hpp"

namespace arbiter {
namespace {

/// More columns would not fit on a sheet.
constexpr std::size_t kWidestCrosstable = 24;

/// "3½".
std::string points_text(const Score& score) {
  const std::size_t whole = score.wins + score.draws / 2;
  return score.draws % 2 == 0 ? std::to_string(whole) : whole == 0 ? "½" : fmt::format("{}½", whole);
}

/// By row and column, each player's scores against another. Empty unless all have played all.
std::vector<std::string> cells_of(const std::vector<Player>& players, std::span<const Pairing> games) {
  const std::size_t size = players.size();
  if (size < 3 || size > kWidestCrosstable) return {};
  std::map<std::string_view, std::size_t> rows;
  for (std::size_t row = 0; row < size; ++row) {
    for (const std::string& spelling : players[row].spellings) rows[spelling] = row;
  }
  std::vector<std::string> cells(size * size);
  for (const auto& [names, result, number] : games) {
    if (!rows.contains(names[0]) || !rows.contains(names[1])) continue;
    for (const Side side : {Side::First, Side::Second}) {
      const char* score = result == Result::Unfinished ? "*"
                          : result == Result::Draw     ? "½"
                          : result == win_for(side)    ? "1"
                                                       : "0";
      cells[rows[names[index_of(side)]] * size + rows[names[index_of(opponent(side))]]] +=
          fmt::format("<a href=#Game{}>{}</a> ", number, score);
    }
  }
  for (std::size_t row = 0; row < size; ++row) cells[row * size + row] = "×";
  return std::ranges::any_of(cells, &std::string::empty) ? std::vector<std::string>() : cells;
}

}  // namespace

std::string standings_as_html(std::span<const Pairing> games, const Catalogue& words) {
  Standings standings;
  for (const Pairing& game : games) standings.add(game.players, game.result);
  const std::vector<Player> players = standings.players();
  if (players.size() < 2 || players.front().points() == 0) return "";
  const std::vector<std::string> cells = cells_of(players, games);
  const std::size_t columns = cells.empty() ? 0 : players.size();
  const auto say = [&](const Message& message) { return as_html(words(message)); };
  std::string html =
      fmt::format("<div class=wide tabindex=0><table class=standings><caption>{}</caption>\n<thead><tr><td><th>{}",
                  say(msg("Standings")), say(msg("Player")));
  for (std::size_t column = 1; column <= columns; ++column) html += fmt::format("<th>{}", column);
  // The details come last, since a narrow screen cuts the table off there.
  html +=
      fmt::format(R"(<th>{}<th>{}<th>{}<th title="{}">+<th title="{}">=<th title="{}">−<tbody>)", say(msg("Points")),
                  say(msg("Place")), say(msg("Games")), say(msg("Wins")), say(msg("Draws")), say(msg("Losses")));
  for (std::size_t row = 0; row < players.size(); ++row) {
    const Player& player = players[row];
    html += fmt::format("\n<tr><td>{}<th scope=row>{}", row + 1, as_html(player.name()));
    for (std::size_t column = 0; column < columns; ++column)
      html += (row == column ? "<td class=self>" : "<td>") + cells[row * columns + column];
    // The games do not say how the event breaks a tie.
    const auto first = std::ranges::lower_bound(players, player.points(), std::greater(), &Player::points);
    const auto last = std::ranges::upper_bound(players, player.points(), std::greater(), &Player::points);
    html += fmt::format("<td><b>{}</b><td>{}{}<td>{}<td>{}<td>{}<td>{}", points_text(player),
                        first - players.begin() + 1, last - first > 1 ? fmt::format("–{}", last - players.begin()) : "",
                        player.games, player.wins, player.draws, player.losses);
  }
  return html + "</table></div>\n";
}

}  // namespace arbiter
