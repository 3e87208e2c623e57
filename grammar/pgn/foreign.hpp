#pragma once

// Moves that would be right but for their letters: small ones, another language's, or Cyrillic look-alikes.

#include "core/record/tree.hpp"
#include "grammar/pgn/written.hpp"

namespace arbiter::grammar::pgn {

std::optional<Objection> object_to_letters(const chess::Position& position, Node move);
/// Rewrites of the whole game for the likeliest reading of the move's letters, and the tag that keeps them.
std::vector<Fix> translations(const Record& record, TokenIndex move);

}  // namespace arbiter::grammar::pgn
