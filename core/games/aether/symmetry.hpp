#pragma once

#include "core/games/aether/packed_board.hpp"

namespace arbiter::aether {

/// The board under a symmetry of the grid and a renaming of the types, chosen so that equivalent boards nearly always
/// come out the same. The result is always equivalent to the board, so a rare miss costs time and never a wrong value.
template <int Size>
PackedBoard<Size> normal_form(PackedBoard<Size> board);

}  // namespace arbiter::aether
