#pragma once

#include "core/record/dialect.hpp"

namespace arbiter::grammar::coordinate {

const Dialect& dialect();

}  // namespace arbiter::grammar::coordinate
