#pragma once

#include "core/record/dialect.hpp"

namespace arbiter::grammar::toguz_dash {

const Dialect& dialect();

}  // namespace arbiter::grammar::toguz_dash
