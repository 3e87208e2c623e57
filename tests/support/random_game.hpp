#pragma once

#include <random>

#include "core/record/dialect.hpp"

namespace arbiter::testing {

struct RandomGame {
  std::string text;
  /// The main line.
  std::vector<MoveCode> moves;
  std::string final_position;
};

struct GameShape {
  std::size_t most_moves = 120;
  /// Adds comments, marks and nested variations.
  bool annotated = false;
  bool tagged = true;
};

/// A legal game in the notation's standard spelling. It ends in its result and a line feed.
RandomGame random_game(const Dialect& dialect, std::mt19937& random, const GameShape& shape = {});

std::unique_ptr<Board> start_of(const Dialect& dialect);

}  // namespace arbiter::testing
