// What a review writes into a game. Each of its comments holds "[%review", by which the next review finds it.

#pragma once

#include "core/games/evaluator.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

constexpr std::string_view kReviewCommand = "[%review";

enum class Fault : std::uint8_t { Inaccuracy, Mistake, Blunder };
/// As the comments name them, and the mark of each.
constexpr std::array<std::string_view, 3> kFaultNames{"inaccuracy", "mistake", "blunder"};
constexpr std::array<std::string_view, 3> kFaultMarks{"$6", "$2", "$4"};

/// For the side to move. Nothing where the evaluator has found nothing.
std::optional<double> chance_of(const Evaluation& evaluation);

/// "[%eval -0.35]", for the first player. Empty where there is no value.
std::string eval_command(const Evaluation& evaluation, Side to_move);

/// The edits that take out an earlier review. A line of it that someone has added to stays.
std::vector<Edit> without_review(const Record& record);

/// A move of the main line whose comments give a value, from a review or from anywhere else.
struct GraphPoint {
  Node move;
  /// With the number, and the value as it is written.
  std::string label;
  /// From -1, where the second player wins, to 1.
  double height;
  std::optional<Fault> fault;
};
std::vector<GraphPoint> graph_of(const Record& record);

}  // namespace arbiter
