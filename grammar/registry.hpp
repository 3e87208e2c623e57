#pragma once

#include "core/record/notations.hpp"

namespace arbiter::grammar {

/// Every notation that Arbiter reads.
const Notations& notations();
/// What that is made from.
std::vector<const Dialect*> registered_dialects();

}  // namespace arbiter::grammar
