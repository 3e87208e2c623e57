#pragma once

// Writing moves into the text of a game, for a click on the board or an engine's line.

#include "core/document/game_tree.hpp"

namespace arbiter {

struct Insertion {
  std::vector<Edit> edits;
  /// The end of the line's last move, in the text after the edits.
  Offset cursor = 0;
  /// In the part of the game whose text the offsets count in.
  Node where;
  bool extends_main_line = false;
};

/// Writes legal moves that follow `after`. Those that are already there are stepped over, and the rest go at the end
/// of their line or into a new variation. A main line that ends the game gets its result.
Insertion write_line(const GameTree& game, Node after, std::span<const MoveCode> line);

/// The same, for moves that nobody played. In a game with a result they never go into the main line: past its end, they
/// make a variation that repeats the last move.
Insertion write_computed_line(const GameTree& game, Node after, std::span<const MoveCode> line);

/// Moves that follow `after`, as the game would spell them, and always with numbers.
std::string numbered_line(Node after, std::span<const MoveCode> line);

/// The move stopped its line, and a legal one can be written in its place.
bool is_replaceable(Node move);
Insertion replace_move(Node unplayable, MoveCode move);

}  // namespace arbiter
