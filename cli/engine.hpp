#pragma once

// What the options of `evaluate` and `review` say about the evaluator.

#include "cli/commands/commands.hpp"
#include "core/games/evaluators.hpp"

namespace arbiter::cli {

StartEngine engine_for(const Arguments& arguments);
Budget budget_for(const Arguments& arguments);
/// Says which engine is used, unless the user has named it.
void name_engine(const Arguments& arguments, const std::string& name);

}  // namespace arbiter::cli
