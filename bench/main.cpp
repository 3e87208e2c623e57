#include <CLI/CLI.hpp>
#include <iostream>

#include "bench/bench.hpp"
#include "tests/support/reading.hpp"

namespace {

using namespace arbiter::bench;

int run_bench(int argc, char** argv) {
  using Part = std::pair<std::string, void (*)(const Bench&)>;
  const std::vector<Part> parts{
      {"speed", measure_speed},       {"commands", measure_commands}, {"streaming", measure_streaming},
      {"server", measure_server},     {"scaling", measure_scaling},   {"fixes", measure_fixes},
      {"sheets", measure_sheets},     {"search", measure_search},     {"review", measure_review},
      {"match", measure_toguz_match}, {"other", measure_other_build}};
  Bench bench;
  std::vector<std::filesystem::path> files;
  std::vector<std::string> only;
  bool fits_weights = false;
  bool fits_toguz = false;
  CLI::App app("Measures Arbiter's speed, memory and quick fixes");
  app.add_option("--program", bench.program, "The arbiter to measure")->required()->check(CLI::ExistingFile);
  app.add_option("--other", bench.other, "Another build to compare it with")->check(CLI::ExistingFile);
  app.add_option("--copies", bench.copies, "How often each file is repeated")->check(CLI::PositiveNumber);
  app.add_option("--runs", bench.runs, "The best of this many runs counts")->check(CLI::PositiveNumber);
  app.add_option("--only", only, "Run this part alone")->check(CLI::IsMember(parts))->allow_extra_args(false);
  app.add_flag("--fit-weights", fits_weights, "Measure nothing, and print the weights of moves that fit the files");
  app.add_flag("--fit-toguz", fits_toguz, "Measure nothing, and print the toguz engine's weights, fitted by self-play");
  app.add_option("--games", bench.games, "The length of the toguz match")->check(CLI::PositiveNumber);
  app.add_option("--move-time", bench.move_time, "Its milliseconds a move")->check(CLI::PositiveNumber);
  app.add_option("--reviews", bench.reviews, "How many games of each file are reviewed")->check(CLI::PositiveNumber);
  app.add_option("files", files, "Games to repeat. The default is ARBITER_DATA's, or else generated ones")
      ->check(CLI::ExistingFile);
  CLI11_PARSE(app, argc, argv)

  if (fits_toguz) {
    print_toguz_weights();
    return 0;
  }
  if (fits_weights) {
    std::vector<Sample> samples;
    samples.reserve(files.size());
    for (const std::filesystem::path& file : files) samples.push_back({file, arbiter::testing::read_text(file)});
    print_fitted_weights(samples);
    return 0;
  }
  bench.samples = gather_samples(files);
  for (const Part& part : parts) {
    // The match and the reviews take a quarter of an hour or more, so they run only when they are named.
    if ((only.empty() && part.first != "match" && part.first != "review") || std::ranges::count(only, part.first) != 0)
      part.second(bench);
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_bench(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 2;
  }
}
