#pragma once

#include "core/record/record.hpp"

namespace arbiter {

/// The first player's chances over the main line, with a dot for each fault. Empty for a game with few values.
std::string graph_as_html(const Record& record, const Catalogue& words);

}  // namespace arbiter
