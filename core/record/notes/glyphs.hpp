#pragma once

// The marks of the PGN standard, which all three games use.

#include "core/games/game.hpp"

namespace arbiter {

struct Glyph {
  int number;
  std::string_view symbol;
  /// With a player for its argument where `side` names one.
  const char* meaning;
  std::optional<Side> side;

  /// Typed after its move, and read before it.
  [[nodiscard]] bool introduces_move() const { return number >= 140 && number <= 145; }
  [[nodiscard]] Message meaning_in(const GameInfo& game) const {
    return filled({meaning}, game.sides[index_of(side.value_or(Side::First))]);
  }
};

/// Takes "$14" or its symbol, in Unicode or ASCII. A symbol that either side can have, such as ↑, is that of `mover`.
std::optional<Glyph> find_glyph(std::string_view mark, Side mover = Side::First);

}  // namespace arbiter
