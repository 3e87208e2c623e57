// The toguz engine against the baseline.

#include <fmt/format.h>

#include <random>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/toguz/baseline.hpp"
#include "core/games/toguz/engine.hpp"
#include "tests/support/random_game.hpp"
#include "tests/support/reading.hpp"

namespace arbiter::bench {

void measure_toguz_match(const Bench& bench) {
  constexpr int kRandomMoves = 4;
  std::mt19937 random(1);  // Every run has the same openings.
  std::array<int, 3> by_value{};
  std::array<double, 2> positions{};
  std::array<double, 2> seconds{};
  std::shared_ptr<Board> opening;
  for (int game = 0; game < bench.games; ++game) {
    // Each opening is played from both sides.
    if (game % 2 == 0) opening = testing::start_of(testing::notation("toguz-tournament"));
    for (int move = 0; game % 2 == 0 && move < kRandomMoves; ++move)
      opening->play(opening->legal_moves()[random() % opening->legal_moves().size()]);
    const std::array<std::unique_ptr<Evaluator>, 2> players{std::make_unique<toguz::Engine>(), make_toguz_baseline()};
    const std::shared_ptr<Board> board = opening->clone();
    const auto to_move = [&] { return (index_of(board->side()) + game) % 2; };
    while (!board->ending()) {
      Evaluation found;
      seconds[to_move()] +=
          seconds_for([&] { found = players[to_move()]->evaluate({board}, {.milliseconds = bench.move_time}); });
      positions[to_move()] += static_cast<double>(found.positions);
      board->play(found.line.at(0));
    }
    const Value value = *value_by_rules(*board);
    ++by_value[static_cast<std::size_t>(to_move() == 0 ? value : for_opponent(value))];
  }
  report(fmt::format("toguz engine at {} ms: +{} ={} -{}", bench.move_time, by_value[2], by_value[1], by_value[0]),
         (100.0 * by_value[2] + 50.0 * by_value[1]) / bench.games, "%", "at least 75");
  report("toguz engine", positions[0] / seconds[0] / 1e6, "M positions/s");
  report("toguz baseline", positions[1] / seconds[1] / 1e6, "M positions/s");
  report("toguz engine, time used", seconds[0] / seconds[1], "× the baseline's");
}

}  // namespace arbiter::bench
