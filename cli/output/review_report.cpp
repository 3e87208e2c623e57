#include "cli/output/review_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

/// By `Cause`.
constexpr std::array kCauseLabels{phrase("allowing a forced win"), phrase("missing a forced win"),
                                  phrase("losing material"),       phrase("missing a gain of material"),
                                  phrase("allowing a tuzdyk"),     phrase("missing a tuzdyk")};

std::string said(const Message& message) { return printable(words()(message)); }

/// As the side to move sees it.
std::string indented_board(const Board& board) {
  const std::string rows = board.view().text_board({.flipped = board.side() == Side::Second, .words = &words()});
  std::string text;
  for (const std::string_view row : split(rows, '\n')) text += row.empty() ? "" : fmt::format("      {}\n", row);
  return "\n" + text + "\n";
}

/// "Anna (White)", or the side alone.
Message player_of(const ReviewedGame& game, Side side) {
  const std::string& name = game.players[index_of(side)];
  const Message own = Message(game.game->sides[index_of(side)]).capitalised();
  return name.empty() ? own : Message::of(fmt::format("{} ({})", excerpt(name, 60), words()(own)));
}

double loss_of(const ExplainedFault& fault) { return fault.chances.before - fault.chances.after; }

}  // namespace

std::string ReviewedGame::as_json(std::size_t number) const {
  std::string lines;
  for (const ExplainedFault& fault : faults) {
    const std::string& name = players[index_of(fault.board->side())];
    lines += json_line({{"type", "fault"},
                        {"path", path},
                        {"game", number},
                        {"line", fault.place.line + 1},
                        {"column", fault.place.column + 1},
                        {"player", name.empty() ? words()(fault.board->player()) : name},
                        {"move", fault.move},
                        {"kind", kFaultNames[static_cast<std::size_t>(fault.kind)]},
                        {"cause", kCauseNames[static_cast<std::size_t>(fault.cause)]},
                        {"reason", words()(fault.reason)},
                        {"refutation", fault.refutation},
                        {"better", fault.better},
                        {"position", fault.board->position_string()}});
  }
  return lines;
}

std::string ReviewedGame::as_text(std::size_t number) const {
  constexpr std::ptrdiff_t kMostBoards = 4;
  std::string text =
      fmt::format("{}: {}{}\n", place_name(path, start), said(msg("Game {game}: {title}", number, title)),
                  result == Result::Unfinished ? "" : fmt::format(", {}", marker_of(result)));
  for (const Side side : {Side::First, Side::Second})
    text += fmt::format("  {}\n", said(player_summary(player_of(*this, side), *game, accuracy[index_of(side)],
                                                      count_faults(faults, side))));
  text += "\n";
  bool has_turning_point = false;
  for (const ExplainedFault& fault : faults) {
    // A mate that is missed is worth knowing of, however little it has cost.
    if (fault.kind == Fault::Inaccuracy && fault.cause != Cause::MissesWin) continue;
    has_turning_point = true;
    const Message player = player_of(*this, fault.board->side());
    // A reason with no cause says how the chances changed.
    const std::string heading =
        fault.cause == Cause::Other
            ? said(player) + ":"
            : said(msg("{player}, chances from {before}% to {after}%:", player, std::lround(100 * fault.chances.before),
                       std::lround(100 * fault.chances.after)));
    text += fmt::format("  {}\n    {} {}\n", heading, fault.number, said(fault.reason));
    if (!Reason{fault.cause}.is_missed() && fault.better.size() > 1)
      text += fmt::format("    {}\n",
                          said(msg("The better line: {moves}", fmt::format("{}", fmt::join(fault.better, ", ")))));
    // Each player's costliest faults get boards.
    const auto is_worse = [&](const ExplainedFault& other) {
      return other.board->side() == fault.board->side() && loss_of(other) > loss_of(fault);
    };
    text += std::ranges::count_if(faults, is_worse) < kMostBoards / 2
                ? fmt::format("    {}\n{}", said(msg("Before {move}:", fault.number + " " + fault.move)),
                              indented_board(*fault.board))
                : "\n";
  }
  if (!has_turning_point) text += fmt::format("  {}\n", said(msg("No move was a mistake or a blunder.")));
  return text + (text.ends_with("\n\n") ? "" : "\n");
}

void ReviewTotals::add(const ReviewedGame& game) {
  ++games_;
  standings_.add(game.players, game.result);
  for (const Side side : {Side::First, Side::Second}) {
    if (!game.accuracy[index_of(side)]) continue;
    Totals own{1, *game.accuracy[index_of(side)], count_faults(game.faults, side),
               game.game->coaching->finds_inaccuracies};
    for (const ExplainedFault& fault : game.faults) {
      if (fault.board->side() != side) continue;
      own.causes[static_cast<std::size_t>(fault.cause)] += fault.kind == Fault::Inaccuracy ? 0 : 1;
      Habit& habit = own.habits[fault.board->key()];
      habit.board = fault.board;
      habit.lines.push_back(
          fmt::format("{}: {} {}", place_name(game.path, fault.place), fault.number, said(fault.reason)));
    }
    const std::string& name = game.players[index_of(side)];
    (name.empty() ? unnamed_[words()(player_of(game, side))] : named_[name]).add(own);
  }
}

void ReviewTotals::Totals::add(const Totals& other) {
  games += other.games;
  accuracy += other.accuracy;
  has_inaccuracies |= other.has_inaccuracies;
  std::ranges::transform(faults, other.faults, faults.begin(), std::plus());
  std::ranges::transform(causes, other.causes, causes.begin(), std::plus());
  for (const auto& [key, habit] : other.habits) {
    habits[key].board = habit.board;
    std::ranges::copy(habit.lines, std::back_inserter(habits[key].lines));
  }
}

std::string ReviewTotals::Totals::as_text(const std::string& name) const {
  if (games == 0) return "";
  std::string text =
      fmt::format("  {}: {}, {}\n", excerpt(name, 60), said(plural(games, "{count} game", "{count} games")),
                  said(msg("accuracy {percent}%, {faults}", std::lround(accuracy / games),
                           counted_faults(faults, has_inaccuracies))));
  std::multimap<int, Phrase, std::greater<>> commonest;
  for (std::size_t cause = 0; cause < kCauseLabels.size(); ++cause) {
    if (causes[cause] > 0) commonest.emplace(causes[cause], kCauseLabels[cause]);
  }
  std::string list;
  for (const auto& [count, label] : commonest)
    list += fmt::format("{}{} ({})", list.empty() ? "" : ", ", said(label), count);
  if (!list.empty()) text += fmt::format("    {}\n", said(msg("Commonest causes: {causes}", list)));
  for (const auto& [key, habit] : habits) {
    if (habit.lines.size() < 2) continue;
    text += fmt::format("    {}\n", said(plural(habit.lines.size(), "Went wrong {count} time in this position:",
                                                "Went wrong {count} times in this position:")));
    for (const std::string& line : habit.lines) text += fmt::format("      {}\n", line);
    text += indented_board(*habit.board);
  }
  return text;
}

std::string ReviewTotals::as_text() const {
  if (games_ < 2) return "";
  std::vector<std::pair<std::string, Totals>> players(unnamed_.begin(), unnamed_.end());
  std::map<std::string, Totals> left = named_;
  for (const Player& player : standings_.players()) {
    Totals& totals = players.emplace_back(player.name(), Totals()).second;
    for (const std::string& spelling : player.spellings) {
      if (const auto own = left.extract(spelling)) totals.add(own.mapped());
    }
  }
  players.insert(players.end(), left.begin(), left.end());
  // Whose archive it is has the most games.
  std::ranges::stable_sort(players, std::greater(), [](const auto& player) { return player.second.games; });
  std::string text = said(plural(games_, "Totals of {count} game", "Totals of {count} games")) + "\n";
  for (const auto& [name, totals] : players) text += totals.as_text(name);
  return text;
}

}  // namespace arbiter::cli
