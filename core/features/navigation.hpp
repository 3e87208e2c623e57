#pragma once

#include "core/features/segment.hpp"

namespace arbiter {

/// Where the cursor goes to step through a game: a move's span, or an empty one for the start.
struct Steps {
  std::optional<Span> first;
  std::optional<Span> previous;
  std::optional<Span> next;
  std::optional<Span> last;
  std::optional<Span> next_variation;
  std::optional<Span> previous_variation;
};

Steps steps_from(const Record& record, TokenIndex move);

/// The moves of a game after which the position has this key.
std::vector<Span> moves_reaching(const Record& record, std::uint64_t key);

}  // namespace arbiter
