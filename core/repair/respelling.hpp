#pragma once

// Sheets whose spelling is not the one that they are read in: other piece letters, another keyboard, one letter case.

#include "core/repair/revision.hpp"

namespace arbiter {

/// The game as it reads under each of the keyboards that explain the most words, those in which it goes on longest
/// first. Empty where none explains more than its text does. Of two languages that agree, `language` goes first.
std::vector<Revision> respellings_of(const Revision& game, std::string_view language);

}  // namespace arbiter
