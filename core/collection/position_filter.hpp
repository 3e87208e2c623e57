#pragma once

// The position that a search looks for, from what a user types. Failures throw `Failure`.

#include "core/record/notations.hpp"

namespace arbiter {

struct PositionFilter {
  /// The position, as each board game that can read its text has it.
  std::vector<std::shared_ptr<const Board>> boards;
  PositionSearch::Precision precision = PositionSearch::Whole;
  /// With `ByTest`, one for each board, which then only says which game it is for.
  std::vector<BoardTest> tests;
};

/// A position string, of the game that `dialect` writes or else of whichever it looks like.
std::pair<std::unique_ptr<Board>, const Dialect*> position_named(const Notations& notations, std::string_view text,
                                                                 const Dialect* dialect);

/// The same, where the fields that are left out match anything.
PositionFilter filter_by_position(const Notations& notations, std::string_view text, const Dialect* dialect);

/// The position after some moves from the start. `proposal` says what the user's files hold, which decides whose error
/// is thrown where no board game has these moves.
PositionFilter filter_by_moves(const Notations& notations, std::string_view moves, Proposal proposal);

/// Any position with these men, tuzdyks or masks.
PositionFilter filter_by_material(const Notations& notations, std::string_view text);

}  // namespace arbiter
