#pragma once

#include "core/repair/search.hpp"

namespace arbiter::cli {

/// What `arbiter mend` says about a game that is not sound.
struct MendedGame {
  const std::string& path;
  const Document& document;
  /// From 1.
  std::size_t number;
  /// Of its first error.
  Point place;
  /// Null where there is no reading.
  const Search* search = nullptr;
  /// The error that stays where there is no reading. It may name a cause, such as foreign piece letters.
  const Diagnostic* error = nullptr;
  /// A move of the main line is at fault, and not a tag, a bracket or a variation.
  bool is_about_moves = false;
  /// It is not written, since it is a guess.
  bool is_withheld = false;

  /// These end in a line feed. `most` limits the readings.
  [[nodiscard]] std::string headline() const;
  [[nodiscard]] std::string as_text(std::size_t most) const;
  [[nodiscard]] std::string as_json(std::size_t most) const;
};

}  // namespace arbiter::cli
