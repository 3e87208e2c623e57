#pragma once

// Changes to the moves of a game, as edits to its text.

#include "core/features/format.hpp"

namespace arbiter {

struct Insertion {
  std::vector<Edit> edits;
  /// The end of the line's last move, in the text after the edits.
  Offset cursor = 0;
};

/// Writes legal moves that follow `move`. Those that are already there are stepped over, and the rest go at the end
/// of their line or into a new variation.
Insertion write_line(const Record& record, TokenIndex move, std::span<const MoveCode> line,
                     std::string_view line_ending);

/// Keeps a count line true when moves are added to the main line.
std::optional<Edit> recount(const Record& record, std::size_t added);

/// Draws the position after `move` below it, where the notation has diagrams.
std::optional<Edit> insert_diagram(const Record& record, TokenIndex move, std::string_view line_ending);

/// Adds, after this game, one that starts from the position after `move`.
Edit start_game_from(const Record& record, TokenIndex move, std::string_view line_ending);

/// Swaps the variation around `move` with the line that it branches from. Returns the segment's new text.
std::optional<std::string> promote_variation(const Document& document, std::size_t index, const Record& record,
                                             TokenIndex move, const FormatOptions& options);

}  // namespace arbiter
