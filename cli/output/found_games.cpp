#include "cli/output/found_games.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {

std::string FoundGames::place_of(Origin origin) const {
  return fmt::format("{}:{}", printable(paths[origin.file]), origin.line);
}

std::function<void(FoundGames::Origin)> FoundGames::printing(const Record& record, const Match& match,
                                                             const Duplicate* duplicate) {
  if (format_ == FindFormat::Games)
    return [this, game = GameExcerpt(record)](Origin) {
      print(games.separator_before(game.text, game.end));
      print(game.text);
    };
  if (format_ == FindFormat::Players)
    return [this, players = players_of(record), result = awarded_result(record)](Origin) {
      standings_.add(players, result);
    };
  if (format_ != FindFormat::List)
    return format_ == FindFormat::Moves ? counting(record, match) : as_json(record, match, duplicate);
  std::string line = summary_line(record, words());
  if (duplicate != nullptr) line += ". " + words()(duplicate->copy.why(place_of(duplicate->kept)));
  return [this, line = std::move(line)](Origin origin) { print(fmt::format("{}: {}\n", place_of(origin), line)); };
}

std::function<void(FoundGames::Origin)> FoundGames::as_json(const Record& record, const Match& match,
                                                            const Duplicate* duplicate) {
  auto tags = nlohmann::ordered_json::object();
  for (const Token& token : record.tokens) {
    if (token.kind == TokenKind::Tag) tags.emplace(std::string(record.tag_name(token)), record.tag_value(token));
  }
  return
      [this, tags = std::move(tags), result = match.result, duplicate, count = counting(record, match)](Origin origin) {
        nlohmann::ordered_json line{{"type", "game"},        {"path", paths[origin.file]},
                                    {"game", origin.number}, {"line", origin.line},
                                    {"tags", tags},          {"result", marker_of(result)}};
        if (duplicate != nullptr) {
          const Origin kept = duplicate->kept;
          line["copyOf"] = {{"path", paths[kept.file]}, {"game", kept.number}, {"line", kept.line}};
          line["reason"] = std::array{"same", "other-names", "cut-short"}[duplicate->copy.reason];
        }
        print(json_line(line));
        count(origin);
      };
}

std::function<void(FoundGames::Origin)> FoundGames::counting(const Record& record, const Match& match) {
  if (!match.next) return [](Origin) {};
  // The table for people has the piece letters of its first game.
  return [this, match, dialect = record.dialect, board = std::shared_ptr(Node(record, match.move).board()),
          letters = format_ == FindFormat::Moves ? record.dialect->writer.style_with(record.letters) : 0](Origin) {
    const auto known =
        std::ranges::find(tables_, &dialect->game, [](const MoveTable& each) { return &each.dialect->game; });
    MoveTable& table = known != tables_.end() ? *known : tables_.emplace_back(MoveTable{dialect, letters});
    table.moves.add(*match.next, match.result);
    std::string& spelling = table.spellings[*match.next];
    if (spelling.empty()) spelling = table.dialect->writer.spell(*board, *match.next, table.letters);
  };
}

void FoundGames::print_table(const MoveTable& table) const {
  if (format_ == FindFormat::Moves)
    print(fmt::format("{:<24} {:>9} {:>5} {:>7} {:>5}\n",
                      words()(tables_.size() > 1 ? Message(table.dialect->game.name).capitalised() : msg("Move")),
                      words()(msg("Games")), "1-0", "1/2-1/2", "0-1"));
  for (const NextMoves::Row& row : table.moves.rows()) {
    const auto share = [&](Result result) { return (200 * row.ended_in(result) + row.games()) / (2 * row.games()); };
    print(format_ == FindFormat::Json
              ? json_line({{"type", "move"},
                           {"move", table.spellings.at(row.move)},
                           {"games", row.games()},
                           {"firstWins", row.ended_in(Result::FirstWins)},
                           {"draws", row.ended_in(Result::Draw)},
                           {"secondWins", row.ended_in(Result::SecondWins)}})
              : fmt::format("{:<24} {:>9} {:>4}% {:>6}% {:>4}%\n", table.spellings.at(row.move), row.games(),
                            share(Result::FirstWins), share(Result::Draw), share(Result::SecondWins)));
  }
}

void FoundGames::print_standings() const {
  const auto print_row = [](const std::string& name, const auto&... figures) {
    constexpr std::size_t kNameWidth = 30;
    const std::string padding(kNameWidth - std::min(kNameWidth, terminal_width(name)), ' ');
    print(fmt::format("{}{} {:>7} {:>7} {:>7} {:>7} {:>8}\n", name, padding, figures...));
  };
  const std::vector<Player> players = standings_.players();
  // A script gets a line for each player, and no other.
  if (!players.empty() && system::is_terminal(system::Stream::Output))
    print_row(words()(msg("Player")), words()(msg("Games")), "+", "=", "−", words()(msg("Points")));
  for (const Player& player : players)
    print_row(printable(player.name()), player.games, player.wins, player.draws, player.losses,
              fmt::format("{:.1f}", player.points()));
}

void FoundGames::finish() const {
  for (const MoveTable& table : tables_) print_table(table);
  print_standings();
}

}  // namespace arbiter::cli
