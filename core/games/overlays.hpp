#pragma once

// The arrows and marked cells on a picture, which are the same for every game.

#include <functional>

#include "core/games/picture.hpp"

namespace arbiter {

/// An arrow, or a marked cell where both ends are the same. Cells are the game's own numbers.
struct Overlay {
  std::uint8_t from;
  std::uint8_t to;
  std::string_view colour;

  [[nodiscard]] bool is_arrow() const { return from != to; }
  bool operator==(const Overlay&) const = default;
};

/// From the bottom up: the entries of `[%cal Ge2e4,RS7N1]` and `[%csl Ye4]` in the comments, `advice`, and the
/// pointers. A cell's name has two characters. Malformed entries, and so many that they would hide the board, are
/// skipped.
std::vector<Overlay> overlays_of(const PictureOptions& options, std::optional<Pointer> advice, int cells,
                                 const std::function<std::string(std::uint8_t)>& name_of);

}  // namespace arbiter
