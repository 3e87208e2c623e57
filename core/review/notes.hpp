// What a review writes into a game. Each of its comments holds "[%review", by which the next review finds it.

#pragma once

#include "core/format/change.hpp"
#include "core/games/evaluator.hpp"

namespace arbiter {

constexpr std::string_view kReviewName = "review";

enum class Fault : std::uint8_t { Inaccuracy, Mistake, Blunder };
/// As the comments name them, and the mark of each.
constexpr std::array<std::string_view, 3> kFaultNames{"inaccuracy", "mistake", "blunder"};
constexpr std::array<std::string_view, 3> kFaultMarks{"$6", "$2", "$4"};

/// For the side to move. Nothing where the evaluator has found nothing.
std::optional<double> chance_of(const Evaluation& evaluation);

/// "[%eval -0.35]", for the first player. Empty where there is no value.
std::string eval_command(const Evaluation& evaluation, Side to_move);

/// Adds to a summary that some moves have no value.
Message with_unvalued(const Message& counts, int moves);

/// Takes out what an earlier review wrote, and nothing else. A line of it that someone has added to stays.
void remove_review(const Record& record, GameEditor& editor);

/// A move of the main line whose comments give a value, from a review or from anywhere else.
struct GraphPoint {
  Node move;
  /// With the number, and the value.
  std::string label;
  /// From -1, where the second player wins, to 1.
  double height;
  std::optional<Fault> fault;
};
std::vector<GraphPoint> graph_of(const Record& record);

}  // namespace arbiter
