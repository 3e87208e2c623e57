#pragma once

#include "core/record/dialect.hpp"
#include "grammar/pgn/written.hpp"

namespace arbiter::grammar::pgn {

enum StyleBit : Style {
  WithFigurines = 1,
  WithZeros = 2,
  /// "Ng1-f3".
  LongAlgebraic = 4,
  /// "g1f3".
  SquaresOnly = 8,
};

Style restyle(Style style, const Written& written);
/// SAN, in the standard style.
std::string spell(const chess::Position& position, chess::Move move, Style style);
std::vector<std::string> other_spellings(const chess::Position& position, chess::Move move);
std::string fold(std::string_view typed);

}  // namespace arbiter::grammar::pgn
