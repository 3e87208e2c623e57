#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arbiter {

/// Points at the cause of an illegal move: an arrow between two cells, or one cell where both are the same.
/// Cells are the game's own numbers (squares, pits).
struct Pointer {
  std::uint8_t from;
  std::uint8_t to;
};

enum class Theme : std::uint8_t { Light, Dark };

struct PictureOptions {
  /// In pixels. The width follows from the board's shape.
  int height = 400;
  Theme theme = Theme::Light;
  /// The second player's view.
  bool flipped = false;
  /// Adds a transparent shape with `class="cell"` and `data-cell="NAME"` over each cell, for a board that is clicked.
  bool clickable = false;
  /// The comments on the move, which may hold drawing commands such as `[%cal Ge2e4]`. Untrusted text.
  std::string comments;
  std::vector<Pointer> pointers;
};

}  // namespace arbiter
