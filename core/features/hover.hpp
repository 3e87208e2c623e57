#pragma once

#include "core/features/scene.hpp"

namespace arbiter {

struct Hover {
  Span span;
  Scene scene;
  /// For an example that has no position.
  std::optional<Sketch> sketch;
};

std::optional<Hover> hover(const Analysis& analysis, Offset offset, const PictureOptions& options);

}  // namespace arbiter
