#pragma once

#include "core/record/dialect.hpp"

namespace arbiter::grammar::pgn {

const Dialect& dialect();

}  // namespace arbiter::grammar::pgn
