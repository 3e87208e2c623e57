// What a review writes into a game. Each of its comments holds "[%review", by which the next review finds it.

#pragma once

#include "core/format/change.hpp"
#include "core/games/evaluator.hpp"
#include "core/record/review_notes.hpp"

namespace arbiter {

/// For the side to move. Nothing where the evaluator has found nothing.
std::optional<double> chance_of(const Evaluation& evaluation);

/// "[%eval -0.35]", for the first player. Empty where there is no value.
std::string eval_command(const Evaluation& evaluation, Side to_move);

/// Takes out what an earlier review wrote, and nothing else. A line of it that someone has added to stays.
void remove_review(const Record& record, GameEditor& editor);

}  // namespace arbiter
