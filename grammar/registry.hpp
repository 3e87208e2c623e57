#pragma once

#include "core/record/catalog.hpp"

namespace arbiter::grammar {

/// Every notation that Arbiter reads.
const Catalog& catalog();

}  // namespace arbiter::grammar
