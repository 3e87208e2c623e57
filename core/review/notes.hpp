#pragma once

#include "core/format/change.hpp"

namespace arbiter {

/// Takes out what an earlier review wrote, and nothing else. A line of it that someone has added to stays.
void remove_review(const Record& record, GameEditor& editor);

}  // namespace arbiter
