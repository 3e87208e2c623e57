#pragma once

// How much two values say, which copies of one game have in one tag.

#include "core/record/dialect.hpp"

namespace arbiter {

/// The tag says that the game has no result.
bool is_unterminated(std::string_view tag, std::string_view value);

/// The value for the tag: `known`, unless `other` is a fuller date, round, time or name, or the two make up a date.
std::string fuller_value(const Dialect& dialect, std::string_view tag, const std::string& known,
                         const std::string& other);

/// Nothing is lost with `value` where `kept` stays.
bool adds_nothing(const Dialect& dialect, std::string_view tag, std::string_view value, std::string_view kept);

}  // namespace arbiter
