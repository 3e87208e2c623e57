#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <set>

#include "core/games/aether/packed_board.hpp"
#include "core/games/aether/rules.hpp"
#include "core/games/aether/solver.hpp"

namespace arbiter::aether {
namespace {

Position position_of(const std::string& text) {
  Setup setup;
  setup.fields[Setup::Position] = text;
  return Aether::start(setup).position.value();
}

Position with_count(Position position, int quiet_moves) {
  position.quiet_moves = static_cast<std::uint8_t>(quiet_moves);
  return position;
}

/// Plays random moves that do not end the game.
Position random_position(int size, int moves, std::mt19937& random) {
  Position position = Position::initial(size);
  for (int tries = 0; tries < moves; ++tries) {
    const Moves legal = Aether::legal_moves(position);
    const Position next = position.after(legal.begin()[random() % legal.size()]);
    if (!next.is_over()) position = next;
  }
  return position;
}

void expect_line_wins(Solver& solver, Position position) {
  SCOPED_TRACE(Aether::position_string(position));
  const Side winner = position.side;
  for (const Move move : solver.winning_line(position, {})) {
    const Moves legal = Aether::legal_moves(position);
    ASSERT_TRUE(std::any_of(legal.begin(), legal.end(), [&](Move other) {
      return other.from == move.from && other.to == move.to && other.mover == move.mover && other.onto == move.onto;
    }));
    position.play(move);
    ASSERT_EQ(solver.value(position, {}), position.side == winner ? Value::Win : Value::Loss);
  }
  EXPECT_TRUE(position.won);
  EXPECT_NE(position.side, winner);
}

/// Values by the rules alone, worked back from the full mask, for every 3x3 board that holds no type more than three
/// times. That is all that play can reach, and more.
class Retrograde {
 public:
  Retrograde() {
    std::vector<unsigned> planes;
    for (unsigned plane = 0; plane < 512; ++plane) {
      if (std::popcount(plane) > 3) continue;
      plane_numbers_[plane] = planes.size();
      planes.push_back(plane);
    }
    plane_count_ = planes.size();
    values_.assign(plane_count_ * plane_count_ * plane_count_, Value::Draw);
    for (std::size_t index = 1; index < values_.size(); ++index) {
      const std::array<unsigned, 3> types{planes[index / plane_count_ / plane_count_],
                                          planes[index / plane_count_ % plane_count_], planes[index % plane_count_]};
      if ((types[0] & types[1] & types[2]) != 0) {
        values_[index] = Value::Loss;
        continue;
      }
      Position& position = open_.emplace_back();
      position.size = 3;
      for (int cell = 0; cell < 9; ++cell) {
        for (int type = 0; type < 3; ++type) position.cells[cell] |= (types[type] >> cell & 1U) << type;
      }
    }
    while (sweep()) {
    }
  }

  [[nodiscard]] const std::vector<Position>& open_positions() const { return open_; }
  [[nodiscard]] Value value(const Position& position) const { return values_[index_of(position)]; }

 private:
  [[nodiscard]] std::size_t index_of(const Position& position) const {
    std::size_t index = 0;
    for (int type = 0; type < 3; ++type) {
      unsigned plane = 0;
      for (int cell = 0; cell < 9; ++cell) plane |= (position.cells[cell] >> type & 1U) << cell;
      index = index * plane_count_ + plane_numbers_[plane];
    }
    return index;
  }

  bool sweep() {
    bool changed = false;
    for (const Position& position : open_) {
      Value& known = values_[index_of(position)];
      if (known != Value::Draw) continue;
      Value best = Value::Loss;
      for (const Move move : Aether::legal_moves(position)) {
        best = std::max(best, for_opponent(value(position.after(move))));
        if (best == Value::Win) break;
      }
      known = best;
      changed |= best != Value::Draw;
    }
    return changed;
  }

  std::array<std::size_t, 512> plane_numbers_{};
  std::size_t plane_count_ = 0;
  std::vector<Value> values_;
  std::vector<Position> open_;
};

TEST(AetherSolver, MatchesTheReferenceValues) {
  const char* data = std::getenv("ARBITER_DATA");
  if (data == nullptr) GTEST_SKIP() << "ARBITER_DATA is not set";
  std::ifstream file(std::string(data) + "/perft/aether-values.tsv");
  std::string row;
  ASSERT_TRUE(std::getline(file, row));
  Solver solver;
  int rows = 0;
  for (; std::getline(file, row); ++rows) {
    const std::size_t tab = row.find('\t');
    const Position position = position_of(row.substr(0, tab));
    const Value value = solver.value(position, {}).value();
    EXPECT_EQ(name_of(value).id, row.substr(tab + 1)) << row;
    if (value == Value::Win) expect_line_wins(solver, position);
  }
  EXPECT_GT(rows, 200);
}

TEST(AetherSolver, AgreesWithRetrogradeAnalysisOfThreeByThree) {
  const Retrograde retrograde;
  Solver solver;
  std::set<Value> seen;
  for (const Position& position : retrograde.open_positions()) {
    ASSERT_EQ(solver.value(position, {}), retrograde.value(position)) << Aether::position_string(position);
    seen.insert(retrograde.value(position));
  }
  EXPECT_EQ(seen.size(), 3);
  EXPECT_EQ(retrograde.value(Position::initial(3)), Value::Draw);
}

TEST(AetherSolver, SolvesTheStartFromColdAndRemembersItsMoves) {
  Solver solver;
  const Position start = Position::initial(4);
  EXPECT_EQ(solver.value(start, {}), Value::Draw);
  for (const Move move : Aether::legal_moves(start)) EXPECT_EQ(solver.value(start.after(move), {}), Value::Draw);
  EXPECT_LT(solver.positions_searched(), 300'000);
}

TEST(AetherSolver, ValueIsTheBestOfTheMovesAtEveryCount) {
  std::mt19937 random(1);
  Solver solver;
  std::set<Value> seen;
  for (int round = 0; round < 600; ++round) {
    const int size = 3 + round % 3;
    const Position board = random_position(size, size == 5 ? 200 : 5 + round % 30, random);
    for (const int count : {0, 47, 48, 49}) {
      const Position position = with_count(board, count);
      Value best = Value::Loss;
      for (const Move move : Aether::legal_moves(position)) {
        best = std::max(best, for_opponent(solver.value(position.after(move), {}).value()));
      }
      ASSERT_EQ(solver.value(position, {}), best) << Aether::position_string(position);
      seen.insert(best);
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

TEST(AetherSolver, APlainMoveSavesALostPositionAtFortyNine) {
  Solver solver;
  // Any two of the pieces make the full mask, and every move lands next to one.
  const Position lost = position_of("12,01,02/.,.,./.,.,. 1 0");
  EXPECT_EQ(solver.value(with_count(lost, 48), {}), Value::Loss);
  EXPECT_EQ(solver.value(with_count(lost, 49), {}), Value::Draw);
  // A full board has no plain move.
  EXPECT_EQ(solver.value(position_of("0,2,1/0,2,1/0,2,1 1 49"), {}), Value::Loss);
}

TEST(AetherSolver, ValuesFinishedGames) {
  Solver solver;
  EXPECT_EQ(solver.value(position_of("012,.,./.,.,./.,.,0 1 0"), {}), Value::Loss);
  EXPECT_EQ(solver.value(position_of("01,.,./.,2,./.,.,. 1 49"), {}), Value::Win);
  EXPECT_EQ(solver.value(position_of("01,.,./.,2,./.,.,. 1 50"), {}), Value::Draw);
  EXPECT_TRUE(solver.winning_line(position_of("01,.,./.,2,./.,.,. 1 50"), {}).empty());
}

TEST(AetherSolver, KeepsToEachBudgetAndResumes) {
  Solver solver;
  std::optional<Value> value;
  int calls = 0;
  for (; !value && calls < 300; ++calls) {
    const std::uint64_t before = solver.positions_searched();
    value = solver.value(Position::initial(4), {.positions = 1000});
    ASSERT_LE(solver.positions_searched() - before, 1000);
  }
  EXPECT_GT(calls, 1);
  EXPECT_EQ(value, Value::Draw);
}

TEST(AetherSolver, GivesUpOnTheLargestStart) {
  Solver solver;
  EXPECT_EQ(solver.value(Position::initial(5), {.positions = 5000}), std::nullopt);
  EXPECT_EQ(solver.positions_searched(), 5000);
  EXPECT_TRUE(solver.winning_line(Position::initial(5), {.positions = 100}).empty());
}

TEST(AetherSolver, StopsWhenCancelled) {
  Solver solver;
  std::atomic<bool> cancelled = true;
  EXPECT_EQ(solver.value(Position::initial(5), {.cancelled = &cancelled}), std::nullopt);
  EXPECT_EQ(solver.value(Position::initial(3), {.cancelled = &cancelled}), std::nullopt);
  EXPECT_EQ(solver.positions_searched(), 0);
  cancelled = false;
  EXPECT_EQ(solver.value(Position::initial(3), {.cancelled = &cancelled}), Value::Draw);
}

TEST(AetherSolver, WinningLinesWinAndTakeAnImmediateWin) {
  std::mt19937 random(2);
  Solver solver;
  int long_lines = 0;
  for (int round = 0; round < 600; ++round) {
    const int size = 3 + round % 3;
    const Position position = random_position(size, size == 5 ? 200 : 3 + round % 12, random);
    const std::size_t length = solver.winning_line(position, {}).size();
    if (solver.value(position, {}) != Value::Win) {
      EXPECT_EQ(length, 0);
      continue;
    }
    expect_line_wins(solver, position);
    const Moves moves = Aether::legal_moves(position);
    EXPECT_EQ(length == 1,
              std::any_of(moves.begin(), moves.end(), [&](Move move) { return position.after(move).won; }));
    long_lines += length > 1 ? 1 : 0;
  }
  EXPECT_GT(long_lines, 0);
}

template <int Size>
void expect_grid_is_the_knight_graph() {
  std::set<int> points;
  for (Cell cell = 0; cell < Cell{Size * Size}; ++cell) {
    std::set<int> targets;
    for (const Cell target : knight_targets(Size, cell)) targets.insert(Grid<Size>::point_of(target));
    const auto& neighbours = Grid<Size>::kNeighbours[Grid<Size>::point_of(cell)];
    EXPECT_EQ(targets, std::set<int>(neighbours.begin(), neighbours.end()));
    points.insert(Grid<Size>::point_of(cell));
  }
  EXPECT_EQ(points.size(), Size * Size);
}

TEST(AetherSymmetry, TheGridIsTheKnightGraph) {
  expect_grid_is_the_knight_graph<3>();
  expect_grid_is_the_knight_graph<4>();
  expect_grid_is_the_knight_graph<5>();
}

template <int Size>
void expect_one_form_for_all_first_moves(std::size_t kinds_of_move) {
  const Position start = Position::initial(Size);
  std::set<typename PackedBoard<Size>::Word> forms;
  for (const Move move : Aether::legal_moves(start))
    forms.insert(normal_form(PackedBoard<Size>::of(start.after(move))).bits);
  EXPECT_EQ(forms.size(), kinds_of_move) << Size;
}

TEST(AetherSymmetry, EquivalentFirstMovesShareAForm) {
  expect_one_form_for_all_first_moves<3>(2);
  expect_one_form_for_all_first_moves<4>(1);
  expect_one_form_for_all_first_moves<5>(1);
}

}  // namespace
}  // namespace arbiter::aether
