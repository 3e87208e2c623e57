#pragma once

#include "core/repair/mend.hpp"

namespace arbiter::cli {

/// What `arbiter mend` says about a game that is not sound.
struct MendedGame {
  const std::string& path;
  const Document& document;
  /// From 1.
  std::size_t number;
  /// Of its first error.
  Point place;
  const Mending& mending;
  /// The reading is not written, since it is a guess.
  bool is_withheld = false;

  /// These end in a line feed. `most` limits the readings.
  [[nodiscard]] std::string headline() const;
  [[nodiscard]] std::string as_text(std::size_t most) const;
  [[nodiscard]] std::string as_json(std::size_t most) const;
};

}  // namespace arbiter::cli
