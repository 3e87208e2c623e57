#pragma once

// Score sheets that are typed as they are printed, with the later moves in a second or third column.

#include "core/messages/findings.hpp"
#include "core/record/record.hpp"

namespace arbiter {

/// Where the numbers show columns, takes back all that the replay made of the text from the second column on, and
/// reports that one error. Returns the first token of that column, or else `kNoToken`.
TokenIndex stop_at_columns(Record& record, Findings& findings);

/// The rows read so far are in columns that still lack the move of this number, so a result does not end them.
bool columns_await(const Record& record, std::uint32_t number);

}  // namespace arbiter
