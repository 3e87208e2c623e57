#pragma once

#include "core/games/game.hpp"

namespace arbiter {

/// The tags that all games share, and those of this one.
std::vector<KnownTag> known_tags(const GameInfo& game);

}  // namespace arbiter
