#pragma once

#include "core/messages/diagnostic.hpp"

namespace arbiter {

enum class Theme : std::uint8_t { Light, Dark };

/// Takes a picture in parts, and knows the parts that it has had before. The pictures of a game differ in few, so a
/// page has most of them drawn only once.
class PictureSink {
 public:
  virtual ~PictureSink() = default;
  /// Returns false for a part that it does not know.
  virtual bool repeat(std::uint64_t part) = 0;
  /// Whole elements. `part` is zero for those that have no name.
  virtual void add(std::string_view markup, std::uint64_t part) = 0;
};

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
  /// The `MoveCode` of a legal move, to draw as an arrow.
  std::optional<std::uint32_t> advice;
  const Catalogue* words = &english;
  /// With a sink, the picture goes there and its text is empty.
  PictureSink* sink = nullptr;
};

}  // namespace arbiter
