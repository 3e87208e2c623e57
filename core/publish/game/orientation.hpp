#pragma once

#include "core/document/segment.hpp"

namespace arbiter {

/// Whom the author wants at the bottom of the board, by `[Orientation "black"]` or a block's `orientation: north`.
/// Nothing where there is no such wish. For one that is not understood, `remarks` gets a message.
std::optional<Side> orientation_of(const Analysis& game, std::vector<Message>& remarks);

}  // namespace arbiter
