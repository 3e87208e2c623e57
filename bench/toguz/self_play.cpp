// Fits the weights of the toguz engine, from nothing. In each round it plays itself, and then the weights are fitted to
// how those games went on. Searches are limited by positions and not by time, so every run gives the same weights.

#include <fmt/format.h>

#include <future>
#include <random>

#include "bench/bench.hpp"
#include "core/games/toguz/engine.hpp"
#include "core/games/toguz/rules.hpp"

namespace arbiter::bench {
namespace {

using toguz::Toguz;
namespace feature = toguz::feature;

struct Round {
  int games;
  std::uint64_t positions_a_move;
};
constexpr std::array kRounds{Round{2000, 500},  Round{3000, 500},  Round{4000, 1000},
                             Round{6000, 1000}, Round{8000, 1500}, Round{10'000, 2000}};
/// The games of a round are played in this many runs, whatever the number of cores.
constexpr int kRuns = 4;
constexpr int kEpochs = 6;
/// How much of a position's worth is that of the next one, and not what the search says of itself.
constexpr double kHindsight = 0.9;

struct Example {
  toguz::Table table;
  /// Of winning, for the side to move.
  float chance;
};

std::vector<Example> play_games(const toguz::Weights& weights, Round round, unsigned seed) {
  std::mt19937 random(seed);
  toguz::Engine engine(weights, 14);
  std::vector<Example> examples;
  for (int game = 0; game < round.games / kRuns; ++game) {
    toguz::Position position = *Toguz::start({}).position;
    // A random move makes the games differ. What follows it says nothing of the position before.
    std::vector<bool> is_random;
    for (const std::size_t opening = 2 + random() % 7; !Toguz::ending(position);) {
      const Evaluation found = engine.evaluate(position, {round.positions_a_move, nullptr, INT32_MAX});
      examples.push_back(
          {toguz::Table::of(position),
           static_cast<float>(found.value
                                  ? static_cast<int>(*found.value) / 2.0
                                  : toguz::winning_chance(*found.score, toguz::phase_of(toguz::Table::of(position))))});
      if (found.value) break;
      is_random.push_back(is_random.size() < opening || random() % 32 == 0);
      const toguz::Moves moves = Toguz::legal_moves(position);
      position.play(is_random.back() ? moves.begin()[random() % moves.size()]
                                     : std::bit_cast<toguz::Move>(found.line.front()));
    }
    if (Toguz::ending(position)) is_random.pop_back();
    for (auto later = examples.rbegin(); !is_random.empty(); is_random.pop_back(), ++later) {
      if (!is_random.back()) later[1].chance += static_cast<float>(kHindsight) * (1 - later->chance - later[1].chance);
    }
  }
  return examples;
}

/// A logistic regression, by AdaGrad.
void fit(std::vector<std::array<double, 2>>& weights, const std::vector<Example>& examples, std::mt19937& random) {
  constexpr double kStep = 25;
  constexpr double kShrink = 3e-6;
  const auto sower = std::make_unique<toguz::Sower>(toguz::Form{}, false);
  std::vector<std::array<double, 2>> squares(weights.size(), {0.5, 0.5});
  for (std::size_t left = kEpochs * examples.size(); left > 0; --left) {
    const Example& example = examples[random() % examples.size()];
    const int phase = toguz::phase_of(example.table);
    const double early = static_cast<double>(phase) / toguz::kEarlyStones;
    const std::array shares{early, 1 - early};
    double score = 100 * (example.table.kazan[0] - example.table.kazan[1]);
    feature::each(*sower, example.table,
                  [&](int index) { score += weights[index][0] * shares[0] + weights[index][1] * shares[1]; });
    const double error = toguz::winning_chance(static_cast<int>(score), phase) - example.chance;
    feature::each(*sower, example.table, [&](int index) {
      for (const int part : {0, 1}) {
        const double slope = error * shares[part] + kShrink * weights[index][part];
        squares[index][part] += slope * slope;
        weights[index][part] -= kStep * slope / std::sqrt(squares[index][part]);
      }
    });
  }
}

}  // namespace

void print_toguz_weights() {
  std::mt19937 random(1);
  std::vector<std::array<double, 2>> exact(feature::kAll);
  toguz::Weights weights{};
  std::vector<Example> last_round;
  for (const Round round : kRounds) {
    std::vector<std::future<std::vector<Example>>> runs(kRuns);
    for (auto& run : runs) run = std::async(std::launch::async, play_games, std::cref(weights), round, random());
    std::vector<Example> examples;
    for (auto& run : runs) std::ranges::copy(run.get(), std::back_inserter(examples));
    std::ranges::copy(std::exchange(last_round, examples), std::back_inserter(examples));
    fit(exact, examples, random);
    std::ranges::transform(exact, weights.begin(), [](const auto& both) {
      return toguz::Weight{static_cast<std::int16_t>(std::lround(both[0])),
                           static_cast<std::int16_t>(std::lround(both[1]))};
    });
  }
  fmt::print("// Made by `arbiter_bench --fit-toguz`, in the order of the features in evaluation.hpp.");
  for (std::size_t index = 0; index < weights.size(); ++index)
    fmt::print("{}{{{},{}}},", index % 10 == 0 ? "\n" : "", weights[index].early(), weights[index].late());
  fmt::print("\n");
}

}  // namespace arbiter::bench
