// `find --material` in Aether: the mask of each piece on the board, in any order, as in "012-3-3".

#include "core/games/aether/rules.hpp"
#include "core/games/board_of.hpp"
#include "core/text/words.hpp"

namespace arbiter::aether {

BoardTest material_test(std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, '-');
  decltype(Position::cells) cells{};
  if (pieces.size() > cells.size()) return nullptr;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    for (const char type : pieces[piece]) {
      if (type < '0' || type >= '0' + kLargestSize) return nullptr;
      cells[piece] |= 1U << static_cast<unsigned>(type - '0');
    }
    if (cells[piece] == 0) return nullptr;
  }
  return [cells, empty = std::ranges::count(cells, 0)](const Board& board) {
    const Position& position = BoardOf<Aether>::position_of(board);
    return std::ranges::count(position.cells, 0) == empty && std::ranges::is_permutation(position.cells, cells);
  };
}

}  // namespace arbiter::aether
