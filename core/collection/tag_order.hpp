#pragma once

// Putting games in the order of their tags.

#include "core/record/record.hpp"

namespace arbiter {

/// As `tag_text`, but `White`, `Black`, `Date` and `Result` are also found where other tags or the moves give them.
std::string value_of_tag(const Record& record, std::string_view name);

/// Bytes that compare as the games do by these tags, of which one after a `-` is reversed. Dates count as dates and
/// digits as numbers, and a game that lacks the tag comes last either way.
std::string sort_key(const Record& record, std::span<const std::string> tags);

}  // namespace arbiter
