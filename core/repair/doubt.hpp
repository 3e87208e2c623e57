#pragma once

#include "core/repair/search/search.hpp"

namespace arbiter {

/// How sure a finished search is of one change of its best reading.
struct Doubt {
  /// Another reading does without it, or the search was cut short.
  bool is_guess = false;
  /// What the likeliest of those do instead.
  std::vector<Message> rivals;
  /// How many things fit in its place, where they are too many to guess among. Otherwise zero.
  std::size_t open_ways = 0;
};
Doubt doubt_about(const Correction& change, const Search& search);

}  // namespace arbiter
