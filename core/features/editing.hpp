#pragma once

// The actions that rearrange a game, as changes to its text.

#include "core/features/format.hpp"

namespace arbiter {

/// The new text of a segment, and the place in it where the work goes on.
struct Rewrite {
  std::string text;
  Offset cursor = 0;
};

/// Draws the position after `move` below it, where the notation has diagrams.
std::optional<Edit> insert_diagram(const Record& record, TokenIndex move, std::string_view line_ending);

/// Adds, after this game, one that starts from the position after `move`. The cursor goes into it.
Rewrite start_game_from(const Analysis& analysis, TokenIndex move, std::string_view line_ending);

/// Swaps the variation around `move` with the line that it branches from. The cursor stays with `move`.
std::optional<Rewrite> promote_variation(const Document& document, std::size_t index, const Record& record,
                                         TokenIndex move, const FormatOptions& options);

}  // namespace arbiter
