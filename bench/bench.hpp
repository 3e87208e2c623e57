#pragma once

// The parts of the benchmark. docs/performance.md describes the method of each.

#include <filesystem>
#include <string>
#include <vector>

#include "core/document/segment.hpp"
#include "core/record/tree.hpp"
#include "tests/client/folder.hpp"

namespace arbiter::bench {

/// Some games, and the files that are made by repeating them.
struct Sample {
  std::filesystem::path name;
  std::string text;

  [[nodiscard]] bool is_pgn() const { return name.extension() == ".pgn"; }
  /// Throws if there are none.
  [[nodiscard]] std::vector<Analysis> legal_games() const;
  std::filesystem::path write(const client::Folder& folder, std::size_t copies) const;
};

struct Bench {
  std::filesystem::path program;
  /// Another build of it, such as another platform's or an older one.
  std::filesystem::path other;
  /// The first is in PGN.
  std::vector<Sample> samples;
  std::size_t copies = 50;
  int runs = 5;
  /// For the toguz match.
  int games = 200;
  int move_time = 50;
  /// The games of each sample that are reviewed.
  std::size_t reviews = 5;
  client::Folder folder;
};

/// The given files, or else the games in `ARBITER_DATA`. Generated games are added for what those may lack.
std::vector<Sample> gather_samples(std::vector<std::filesystem::path> files);

/// The weights of moves are fitted to every other game of a sample, and sheets are made from the rest.
constexpr bool is_held_out(std::size_t game) { return game % 2 == 1; }
/// Prints the trait_weights.inc of the one board game that the samples hold.
void print_fitted_weights(std::span<const Sample> samples);

double pgn_extract_seconds(const std::filesystem::path& file);

void measure_speed(const Bench& bench);
void measure_commands(const Bench& bench);
void measure_other_build(const Bench& bench);
void measure_streaming(const Bench& bench);
void measure_server(const Bench& bench);
void measure_scaling(const Bench& bench);
void measure_fixes(const Bench& bench);
void measure_sheets(const Bench& bench);
void measure_search(const Bench& bench);
void measure_review(const Bench& bench);
void measure_toguz_match(const Bench& bench);
/// Prints core/games/toguz/engine_weights.inc.
void print_toguz_weights();

}  // namespace arbiter::bench
