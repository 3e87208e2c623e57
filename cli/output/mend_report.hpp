#pragma once

#include "core/repair/mend.hpp"

namespace arbiter::cli {

/// The readings of a game that is not sound.
struct MendedGame {
  const std::string& path;
  const Document& document;
  /// From 1.
  std::size_t number;
  const Mending& mending;

  /// These end in a line feed. `most` limits the readings.
  [[nodiscard]] std::string as_text(std::size_t most) const;
  [[nodiscard]] std::string as_json(std::size_t most) const;
};

/// The list with which `arbiter mend` ends: each game with its verdict, and what is left to do.
class MendList {
 public:
  void add(const std::string& path, Point start, std::size_t number, const Mending& mending);
  [[nodiscard]] std::string text() const;

 private:
  Tally tally_;
  std::string rows_;
  /// The same without the games that needed nothing, for a file that is no round but an archive.
  std::string short_rows_;
  std::size_t games_ = 0;
};

}  // namespace arbiter::cli
