#pragma once

#include "core/games/chess/types.hpp"
#include "core/games/svg.hpp"

namespace arbiter::chess {

/// The side of the square that a piece is drawn for.
constexpr int kSquareSize = 100;

/// The id of a piece's drawing: "wN".
std::string shape_id(Side side, Piece piece);

/// Adds the drawings of one kind of piece, in both colours, for the inside of `<defs>`. Their origin is the square's
/// top left corner.
void define_shapes(svg::Canvas& canvas, Piece piece);

/// One piece on a square of its own, where either colour shows against any background.
std::string piece_picture(Side side, Piece piece);

}  // namespace arbiter::chess
