#pragma once

// What dialect.cpp puts together.

#include "core/record/dialect.hpp"
#include "grammar/aether/written.hpp"

namespace arbiter::grammar::aether {

// lexer.cpp
Confidence recognise(std::string_view text);
Offset lex(RecordBuilder& builder, Offset from);
Draft parts_of(std::string_view move_text);
Diagram read_diagram(std::string_view text);

// spelling.cpp
Style restyle(Style style, const Written& written);
std::string spell(const rules::Position& position, rules::Move move, Style style);
std::vector<std::string> other_spellings(const rules::Position& position, rules::Move move);
std::string fold(std::string_view typed);

// diagram.cpp
/// The position that a diagram shows, with the first player to move. A diagram that shows none is reported.
std::optional<rules::Position> position_shown(const Record& record, const Token& diagram, Findings& findings);
/// Reports the first cell in which a diagram differs from the position.
void compare_diagram(const rules::Position& position, const Record& record, const Token& diagram, Findings& findings);

}  // namespace arbiter::grammar::aether
