// `find --material` in chess: "KRP-KR", for either colour.

#include <algorithm>

#include "core/games/board_of.hpp"
#include "core/games/chess/rules.hpp"
#include "core/text/words.hpp"

namespace arbiter::chess {

BoardTest material_test(std::string_view text) {
  const std::vector<std::string_view> halves = split(text, text.find('v') != std::string_view::npos ? 'v' : '-');
  if (halves.size() != 2) return nullptr;
  std::array<std::array<int, 6>, 2> men{};
  for (const std::size_t half : {0, 1}) {
    for (const char letter : halves[half]) {
      const std::size_t piece = kPieceLetters.find(letter >= 'a' ? static_cast<char>(letter - 0x20) : letter);
      if (piece == std::string_view::npos) return nullptr;
      ++men[half][piece];
    }
    if (men[half][King] != 1) return nullptr;
  }
  return [men, total = std::ssize(text) - 1](const Board& board) {
    const Position& position = BoardOf<Chess>::position_of(board);
    if (std::popcount(position.occupied()) != total) return false;
    const auto men_of = [&](Side owner) {
      std::array<int, 6> counts{};
      std::ranges::transform(position.by_piece, counts.begin(),
                             [&](Bitboard all) { return std::popcount(all & position.all_of(owner)); });
      return counts;
    };
    return std::ranges::is_permutation(men, std::array{men_of(kWhite), men_of(kBlack)});
  };
}

}  // namespace arbiter::chess
