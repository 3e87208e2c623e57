// `arbiter find` against pgn-extract, and the explorer on a large collection.

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <random>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "tests/client/client.hpp"
#include "tests/client/text.hpp"

namespace arbiter::bench {
namespace {

/// The position after so many moves of the first game that has them.
std::unique_ptr<Board> position_in(const std::vector<Analysis>& games, std::size_t moves) {
  const auto game =
      std::ranges::find_if(games, [&](const Analysis& each) { return each.record.main_line_length() >= moves; });
  return Node::end_of_game(game->record).path().at(moves - 1).board();
}

void measure_find(const Bench& bench, const Sample& sample, const std::vector<Analysis>& games) {
  const std::string file = sample.write(bench.folder, bench.copies).string();
  for (const std::size_t moves : {10, 40, 80}) {
    const std::string position = position_in(games, moves)->position_string();
    const std::string criteria = bench.folder.write("criteria", fmt::format("FEN \"{}\"\n", position)).string();
    const client::Launch own{bench.program, {"find", "--jobs", "1", "--position", position, file}};
    const client::Launch other{"/usr/bin/env", {"pgn-extract", "-s", "--quiet", "-t" + criteria, file}};
    report(fmt::format("find --jobs 1, {}: after {} moves", sample.name.string(), moves),
           time_ratio(other, own, bench.runs), "× pgn-extract", "at least 18");
  }
}

/// The sample's text as it stands in an archive for the so-manieth time.
using Repeat = std::string (*)(const std::string& sample, std::size_t time);

std::string in_another_year(const std::string& sample, std::size_t time) {
  std::string text = client::replaced(sample, "[Date \"", fmt::format("[Date \"{}\"]\n[Old \"", 1000 + time));
  for (const std::string tag : {"[White \"", "[Black \""})
    text = client::replaced(text, tag, fmt::format("{}c{} ", tag, time % 100));
  return text;
}

/// One of 20,000 made-up people, with a name that has to be compared by its sound.
std::string made_up_name(std::mt19937& random) {
  std::minstd_rand person(1 + random() % 20'000);
  const auto word = [&](int syllables) {
    std::string text;
    while (syllables-- > 0) text += {"bdfgklmnprstvz"[person() % 14], "aeiou"[person() % 5]};
    text.front() += 'A' - 'a';
    return text;
  };
  const std::string surname = word(4);
  return surname + ", " + word(3);
}

std::string by_other_players(const std::string& sample, std::size_t time) {
  std::mt19937 random(time);
  std::string renamed;
  for (const std::string& line : client::lines_of(sample)) {
    const bool is_player = line.starts_with("[White \"") || line.starts_with("[Black \"");
    renamed += (is_player ? fmt::format("{}{}\"]", line.substr(0, 8), made_up_name(random)) : line) + '\n';
  }
  return renamed;
}

/// Every other time brings copies of the games before. Each copy and its game have a tag that the other lacks.
std::string with_copies(const std::string& sample, std::size_t time) {
  const std::string text = in_another_year(sample, time - time % 2);
  return client::replaced(text, "[Date \"", fmt::format("[Source{} \"Club\"]\n[Date \"", time % 2));
}

/// One time in `Times` brings the games before as another source has them: with initials, and its own event and site.
template <std::size_t Times>
std::string from_two_sources(const std::string& sample, std::size_t time) {
  const bool is_copy = time % Times == Times - 1;
  time -= is_copy ? 1 : 0;
  std::string text;
  for (std::string line : client::lines_of(by_other_players(sample, time))) {
    if (line.starts_with("[Date \"")) line.replace(7, 4, std::to_string(1000 + time));
    if (is_copy && (line.starts_with("[White \"") || line.starts_with("[Black \"")))
      line = line.substr(0, line.find(", ") + 3) + "\"]";
    if (is_copy && line.starts_with("[Event \"")) line = "[Event \"Open\"]";
    if (is_copy && line.starts_with("[Site \"")) line = "[Site \"Online\"]";
    text.append(line) += '\n';
  }
  return text;
}

std::filesystem::path write_archive(const Bench& bench, const Sample& sample, std::size_t times, Repeat repeat) {
  std::filesystem::path path = bench.folder.write("archive.pgn", "");
  std::ofstream file(path, std::ios::binary);
  for (std::size_t time = 0; time < times; ++time) file << repeat(sample.text, time) << '\n';
  return path;
}

void measure_cleaning(const Bench& bench, const Sample& sample, std::size_t games) {
  using Words = std::vector<std::string>;
  const std::vector<Words> searches{{"--unique", "--jobs", "1"},
                                    {"--unique", "--jobs", "2"},
                                    {"--format", "players", "--jobs", "1"},
                                    {"--material", "KRP-KR", "--jobs", "1"}};
  const auto find = [&](Words options, const std::filesystem::path& file) {
    options.insert(options.begin(), {"find", file.string()});
    return client::Launch{.program = bench.program, .arguments = options, .output_file = "/dev/null"};
  };
  for (const auto& [kind, repeat] : {std::pair<std::string_view, Repeat>{"other years", in_another_year},
                                     {"other players", by_other_players},
                                     {"half copies", with_copies},
                                     {"a tenth from a second source", from_two_sources<10>},
                                     {"half from a second source", from_two_sources<2>}}) {
    for (const std::size_t times : {bench.copies, 10 * bench.copies}) {
      const std::filesystem::path file = write_archive(bench, sample, times, repeat);
      const client::Launch other{.program = "/usr/bin/env",
                                 .arguments = {"pgn-extract", "-s", "--quiet", "-D", file.string()},
                                 .output_file = "/dev/null"};
      double other_time = HUGE_VAL;
      std::vector<double> own_times(searches.size(), HUGE_VAL);
      // In turns, so that a slow spell of the machine does not fall on one of them. A minute's run outlasts it anyway.
      for (int run = 0; run < bench.runs; ++run) {
        if (run == 0 || times == bench.copies) other_time = std::min(other_time, seconds_to_run(other, 1));
        for (std::size_t each = 0; each < searches.size(); ++each)
          own_times[each] = std::min(own_times[each], seconds_to_run(find(searches[each], file), 1));
      }
      for (std::size_t each = 0; each < searches.size(); ++each)
        report(fmt::format("find {}, {} games, {}", fmt::join(searches[each], " "), times * games, kind),
               other_time / own_times[each], "× pgn-extract -D", "at least 8");
    }
  }
  client::Child sort(find({"--sort", "Date,Round,White", "--jobs", "1"},
                          write_archive(bench, sample, 1'000'000 / games + 1, in_another_year)));
  report("find --sort, a million games: memory", peak_memory(sort) / 1e6, "MB", "at most 200");
}

void measure_explorer(const Bench& bench, const Sample& sample, const std::vector<Analysis>& games) {
  constexpr std::size_t kGames = 100'000;
  constexpr std::size_t kSteps = 40;
  const client::Folder folder;
  const std::filesystem::path file = sample.write(folder, kGames / games.size() + 1);
  folder.write("arbiter.json", R"({"collection": "."})");
  client::Client editor(bench.program);
  editor.initialize();
  const client::Json document{{"uri", folder.uri("new.pgn")}};
  const Record& game = std::ranges::find_if(games, [](const Analysis& each) {
                         return each.record.main_line_length() >= kSteps;
                       })->record;
  editor.notify("textDocument/didOpen",
                {{"textDocument", {{"uri", document["uri"]}, {"version", 1}, {"text", game.text}}}});
  PointFinder points(game.text, {}, ColumnUnit::Utf16);
  const std::vector<Node> moves = Node::end_of_game(game).path();
  std::vector<double> seconds;
  for (const Node move : std::span(moves).first(kSteps)) {
    const Point at = points.at(move.span().end);
    seconds.push_back(seconds_for([&] {
      if (editor
              .request("arbiter/explore",
                       {{"textDocument", document}, {"position", {{"line", at.line}, {"character", at.column}}}})
              .at("count") == 0)
        throw std::runtime_error("The explorer has not found the game");
    }));
  }
  const double slowest = *std::max_element(seconds.begin() + 1, seconds.end());
  report("explorer, 100,000 games: first answer", 1000 * seconds.front(), "ms");
  report("explorer, 100,000 games: slowest step", 1000 * slowest, "ms", "at most 500");
  report("explorer, 100,000 games: slowest step",
         slowest / seconds_to_run({bench.program, {"check", file.string()}}, bench.runs), "× check");
  editor.shut_down();
}

}  // namespace

void measure_search(const Bench& bench) {
  const Sample& sample = bench.samples.front();
  const std::vector<Analysis> games = sample.legal_games();
  measure_find(bench, sample, games);
  measure_cleaning(bench, sample, games.size());
  measure_explorer(bench, sample, games);
}

}  // namespace arbiter::bench
