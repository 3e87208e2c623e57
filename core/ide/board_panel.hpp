#pragma once

// The board beside the text: what it shows, and what a click on it writes.

#include "core/ide/move_entry.hpp"
#include "core/ide/navigation.hpp"
#include "core/ide/scene.hpp"
#include "core/record/notes/review_notes.hpp"

namespace arbiter {

struct BoardPanel {
  Message title;
  Scene scene;
  /// Of the move that is shown.
  std::optional<Range> range;
  struct Choice {
    MoveCode move;
    std::string text;
    Message description;
    Gesture gesture;
  };
  std::vector<Choice> choices;
  /// A click takes the place of the unplayable move at the cursor.
  bool replaces = false;
  /// The position is the one at the cursor, and play can go on from it.
  bool is_live = false;
  Steps steps;
  /// Each with its label: the numbered move, and its value.
  std::vector<std::pair<GraphPoint, std::string>> graph;
};

/// A move in `being_typed` is not shown, so that the board is no quicker to object than the squiggle.
std::optional<BoardPanel> board_panel(const GameTree& game, std::optional<Span> being_typed);

/// Nothing unless the move can be played at the cursor.
std::optional<Insertion> click(const GameTree& game, MoveCode move);

}  // namespace arbiter
