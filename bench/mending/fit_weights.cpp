// Fits the weights of a game's move traits, by logistic regression on the moves that people chose.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "bench/bench.hpp"

namespace arbiter::bench {
namespace {

struct Choice {
  std::vector<MoveTraits> moves;
  MoveCode chosen;
};

/// The chance of each move.
std::vector<double> chances_in(const Choice& choice, const std::vector<double>& weights) {
  std::vector<double> chances;
  double total = 0;
  for (const MoveTraits& move : choice.moves) {
    double appeal = 0;
    for (const std::uint16_t trait : move.all()) appeal += weights[trait];
    total += chances.emplace_back(std::exp(appeal));
  }
  for (double& chance : chances) chance /= total;
  return chances;
}

std::vector<double> fit(std::vector<Choice> choices, std::size_t traits) {
  constexpr int kEpochs = 8;
  constexpr double kFirstRate = 0.03;
  // Keeps the weight of a trait that is seldom seen near zero.
  constexpr double kDecayPerEpoch = 2;
  std::vector<double> weights(traits);
  std::mt19937 random(1);  // Every run gives the same weights.
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    const double rate = kFirstRate * std::pow(0.65, epoch);
    std::ranges::shuffle(choices, random);
    for (const Choice& choice : choices) {
      const std::vector<double> chances = chances_in(choice, weights);
      for (std::size_t i = 0; i < chances.size(); ++i) {
        const double step = rate * ((choice.moves[i].move == choice.chosen ? 1 : 0) - chances[i]);
        for (const std::uint16_t trait : choice.moves[i].all()) weights[trait] += step;
      }
    }
    for (double& weight : weights) weight *= 1 - kDecayPerEpoch * rate;
  }
  return weights;
}

double mean_surprise(const std::vector<Choice>& choices, const std::vector<double>& weights) {
  double total = 0;
  for (const Choice& choice : choices) {
    const auto chosen = std::ranges::find(choice.moves, choice.chosen, &MoveTraits::move) - choice.moves.begin();
    total -= std::log(chances_in(choice, weights).at(static_cast<std::size_t>(chosen)));
  }
  return total / static_cast<double>(choices.size());
}

}  // namespace

void print_fitted_weights(std::span<const Sample> samples) {
  std::array<std::vector<Choice>, 2> halves;
  std::size_t traits = 0;
  for (const Sample& sample : samples) {
    std::size_t index = 0;
    for (const Analysis& game : sample.legal_games()) {
      std::vector<Choice>& half = halves[is_held_out(index++) ? 1 : 0];
      const std::unique_ptr<Board> board = game.record.start->clone();
      traits = board->search().trait_weights().size();
      for (const Node move : Node::end_of_game(game.record).path()) {
        if (std::ranges::count(board->legal_moves(), move.token().move) != 0)
          half.push_back({board->search().traits(), move.token().move});
        board->play(move.token().move);
      }
    }
  }
  const std::vector<double> weights = fit(halves[0], traits);
  fmt::print("// Written by `arbiter_bench --fit-weights`, from {} moves. In the order of traits.cpp.\n",
             halves[0].size());
  fmt::print("// On {} other moves the mean surprise is {:.2f} nats, and {:.2f} with no weights.\n", halves[1].size(),
             mean_surprise(halves[1], weights), mean_surprise(halves[1], std::vector<double>(traits)));
  constexpr std::size_t kPerRow = 16;
  for (std::size_t i = 0; i < traits; ++i)
    fmt::print("{:5},{}", std::lround(100 * weights[i]), (i + 1) % kPerRow == 0 || i + 1 == traits ? "\n" : "");
}

}  // namespace arbiter::bench
