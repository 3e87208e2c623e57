#pragma once

// Writing moves into the text of a game, for a click on the board or an engine's line.

#include "core/document/game_tree.hpp"
#include "core/format/change.hpp"

namespace arbiter {

/// Edits that have passed the guard. There are none where the moves are written already, or where the guard refuses.
struct Insertion : SegmentEdits {
  /// The end of the line's last move, in the text after the edits.
  Offset cursor = 0;
  /// In the part of the game whose text the offsets count in.
  Node where;
  bool extends_main_line = false;
  bool is_refused = false;
};

/// Writes legal moves that follow `after`. Those that are already there are stepped over, and the rest go at the end
/// of their line or into a new variation. A main line that ends the game gets its result. That of a finished game never
/// grows: past its end, the moves make a variation that repeats the last one.
Insertion write_line(const GameTree& game, Node after, std::span<const MoveCode> line);

/// The same, for moves that nobody played. In a finished game with no moves, they become a comment.
Insertion write_computed_line(const GameTree& game, Node after, std::span<const MoveCode> line);

/// Moves that follow `after`, as the game would spell them, and always with numbers.
std::string numbered_line(Node after, std::span<const MoveCode> line);

/// The move stopped its line, and a legal one can be written in its place.
bool is_replaceable(Node move);
Insertion replace_move(const GameTree& game, Node unplayable, MoveCode move);

}  // namespace arbiter
