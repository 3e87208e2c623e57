#pragma once

#include "core/record/dialect.hpp"
#include "grammar/aether/written.hpp"

namespace arbiter::grammar::aether {

Style restyle(Style style, const Written& written);
std::string spell(const rules::Position& position, rules::Move move, Style style);
std::vector<std::string> other_spellings(const rules::Position& position, rules::Move move);
std::string fold(std::string_view typed);

}  // namespace arbiter::grammar::aether
