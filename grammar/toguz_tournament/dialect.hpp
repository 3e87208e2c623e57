#pragma once

#include "core/record/dialect.hpp"

namespace arbiter::grammar::toguz_tournament {

const Dialect& dialect();

}  // namespace arbiter::grammar::toguz_tournament
