// Counts how often the first reading of a damaged score sheet is the game that was played.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <map>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/mending/damage.hpp"
#include "core/repair/mend.hpp"
#include "core/text/words.hpp"
#include "tests/support/reading.hpp"

namespace arbiter::bench {
namespace {

constexpr int kSheetsOfAKind = 100;

struct DamagedGame {
  std::string kind;
  std::string sheet;
  std::string played;
};

std::shared_ptr<const Analysis> read_game(const std::string& text, std::string_view language) {
  return std::make_shared<const Analysis>(analyse(testing::open(text, language)[0].segment, Severities::strict()));
}

std::vector<MoveCode> main_line_of(const Analysis& game) {
  std::vector<MoveCode> moves;
  for (const Node move : Node::end_of_game(game.record).path()) moves.push_back(move.token().move);
  return moves;
}

void measure_sheets_in(const std::string& name, const std::vector<DamagedGame>& games, std::string_view language) {
  Share all;
  Share listed;
  Share unique;
  Share unique_and_right;
  std::map<std::string, Share> by_kind;
  std::vector<double> seconds;
  for (const DamagedGame& game : games) {
    const std::clock_t start = std::clock();
    Search search(Sheet::of_main_line({read_game(game.sheet, language)}), kThorough);
    search.finish();
    seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    const std::vector<MoveCode> played = main_line_of(*read_game(game.played, language));
    const auto is_game = [&](const Search::Ranked& each) { return moves_of(search.sheet(), each.reading) == played; };
    const auto rank = std::ranges::find_if(search.readings(), is_game) - search.readings().begin();
    const bool is_right = rank == 0 && !search.readings().empty();
    all.add(is_right);
    by_kind[game.kind].add(is_right);
    listed.add(rank < std::min<std::ptrdiff_t>(5, std::ssize(search.readings())));
    if (game.kind.ends_with("-slips")) continue;
    unique.add(search.is_unique());
    if (search.is_unique()) unique_and_right.add(is_right);
  }
  const auto row = [&](std::string_view what, Share share, std::string_view target) {
    report(fmt::format("{}: {} ({} sheets)", name, what, share.of), share.percent(), "%", target);
  };
  row("first reading right", all, "at least 88");
  for (const auto& [kind, share] : by_kind) row(kind, share, language == "pgn" ? "at least 65" : "");
  row("among the first five", listed, "");
  row("one damaged place, unique", unique, "at least 40");
  row("unique and right", unique_and_right, "at least 97");
  std::ranges::sort(seconds);
  report(name + ": median time", 1000 * seconds[seconds.size() / 2], "ms", "at most 100");
  report(name + ": time of nine in ten", 1000 * seconds[seconds.size() * 9 / 10], "ms");
  report(name + ": longest time", 1000 * seconds.back(), "ms");
}

/// Through all of `mend`, from the text as it was typed.
void measure_typing(const Sample& sample, const std::vector<std::vector<std::string>>& games,
                    std::string_view language) {
  std::mt19937 random(2);
  for (const std::string_view way : kWaysOfTyping) {
    Share first;
    Share written;
    Share sure;
    while (first.of < kSheetsOfAKind) {
      const std::vector<std::string>& moves = games[random() % games.size()];
      const std::string sheet = typed(moves, way, random);
      if (sheet.empty()) break;
      const Document document = testing::open(sheet, language);
      Mender mender(document, 0, {});
      if (way == "two-sheets") mender.add_sheet(document, 1);
      const Mending& mending = mender.finish();
      // Damage that leaves a legal game cannot be seen.
      if (mending.verdict == Mending::Sound) continue;
      const std::vector<MoveCode> played = main_line_of(*read_game(numbered(moves), language));
      const std::string text =
          mending.edits.empty() ? sheet : apply_edits(document[0].segment->text, mending.edits.front().edits);
      const bool is_written = main_line_of(*read_game(text, language)) == played;
      first.add(mending.has_reading() &&
                moves_of(mending.search->sheet(), mending.search->readings().front().reading) == played);
      written.add(is_written);
      if (mending.verdict == Mending::Mended) sure.add(is_written);
    }
    if (first.of == 0) continue;
    const std::string name = fmt::format("{}: {}", sample.name.string(), way);
    report(name + ", first reading right", first.percent(), "%", "at least 85");
    report(name + ", record right", written.percent(), "%");
    report(fmt::format("{}, right of the {} called mended", name, sure.of), sure.percent(), "%");
  }
}

std::vector<DamagedGame> rows_of(const std::filesystem::path& table) {
  std::vector<DamagedGame> games;
  const std::string text = testing::read_text(table);
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> cells = split(line, '\t');
    if (cells.size() == 3) games.push_back({std::string(cells[0]), std::string(cells[1]), std::string(cells[2])});
  }
  return games;
}

/// The moves of the games that the weights were not fitted to, as on a sheet: with no check marks.
std::vector<std::vector<std::string>> games_to_damage(const Sample& sample) {
  constexpr std::size_t kFewestMoves = 40;
  constexpr std::size_t kMostMoves = 140;
  std::vector<std::vector<std::string>> games;
  std::size_t index = 0;
  for (const Analysis& game : sample.legal_games()) {
    if (!is_held_out(index++) || game.record.find_tag("FEN") != nullptr) continue;
    std::vector<std::string> moves;
    for (const Node move : Node::end_of_game(game.record).path())
      moves.emplace_back(move.text().substr(0, move.text().find_first_of("+#")));
    if (moves.size() >= kFewestMoves && moves.size() <= kMostMoves) games.push_back(std::move(moves));
  }
  return games;
}

std::vector<DamagedGame> damage_games_of(const Sample& sample, std::string_view language) {
  const std::vector<std::vector<std::string>> games = games_to_damage(sample);
  std::mt19937 random(1);  // Every run does the same damage.
  std::vector<DamagedGame> sheets;
  while (!games.empty() && sheets.size() < kSheetsOfAKind * kKindsOfDamage.size()) {
    const std::string_view kind = kKindsOfDamage[sheets.size() / kSheetsOfAKind];
    const std::vector<std::string>& moves = games[random() % games.size()];
    DamagedGame game{std::string(kind), damaged(moves, kind, random), numbered(moves)};
    // Damage that leaves a legal game cannot be seen.
    if (read_game(game.sheet, language)->first_error() != nullptr) sheets.push_back(std::move(game));
  }
  return sheets;
}

}  // namespace

void measure_sheets(const Bench& bench) {
  for (const auto& [table, language] : {std::pair{"chess.tsv", "pgn"}, std::pair{"toguz.tsv", "toguz"}}) {
    const auto data = testing::data_folder();
    if (data) measure_sheets_in(table, rows_of(*data / "sheets" / table), language);
  }
  for (const Sample& sample : bench.samples) {
    // The damage is done to numbered pairs of one-word moves.
    const std::string_view notation = sample.legal_games().front().record.dialect->info.name;
    if (notation != "pgn" && notation != "toguz-tournament") continue;
    const std::string_view language = sample.is_pgn() ? "pgn" : "toguz";
    if (const auto games = games_to_damage(sample); !games.empty()) measure_typing(sample, games, language);
    const std::vector<DamagedGame> sheets = damage_games_of(sample, language);
    if (!sheets.empty()) measure_sheets_in(sample.name.string(), sheets, language);
  }
}

}  // namespace arbiter::bench
