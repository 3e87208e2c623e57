#pragma once

#include "core/record/dialect.hpp"

namespace arbiter::grammar::aether {

const Dialect& dialect();

}  // namespace arbiter::grammar::aether
