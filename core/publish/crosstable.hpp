#pragma once

#include <span>

#include "core/games/game.hpp"

namespace arbiter {

struct Pairing {
  std::array<std::string, 2> players;
  Result result;
  /// Its number on the page.
  std::size_t game = 0;
};

/// The table of an event, with a column for each player where all played all. Empty where no game has been decided.
std::string standings_as_html(std::span<const Pairing> games, const Catalogue& words);

}  // namespace arbiter
