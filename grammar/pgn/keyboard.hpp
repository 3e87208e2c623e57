#pragma once

// Moves as they come from another keyboard: with Cyrillic look-alikes, all in small letters or all in capitals.

#include "core/record/dialect.hpp"
#include "grammar/pgn/written.hpp"

namespace arbiter::grammar::pgn {

std::optional<std::string> respell(std::string_view word, Keyboard typed, std::string_view into);
/// A sheet in capitals or from a Russian keyboard may have no word that reads as it stands.
bool starts_with_typed_moves(std::string_view text, bool numbered);
std::optional<Written> in_other_case(std::string_view word, Written written);

}  // namespace arbiter::grammar::pgn
