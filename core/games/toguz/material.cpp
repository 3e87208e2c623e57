// `find --material` in toguz: the pits that are tuzdyks, as in "N3-S7", "N3" or "-".

#include "core/games/board_of.hpp"
#include "core/games/toguz/rules.hpp"
#include "core/text/words.hpp"

namespace arbiter::toguz {

BoardTest material_test(std::string_view text) {
  const std::vector<std::string_view> pits = split(text, '-');
  if (text.empty() || pits.size() > 2) return nullptr;
  std::array<Pit, 2> tuzdyk{kNoPit, kNoPit};
  for (const std::string_view pit : pits) {
    if (pit.empty()) continue;
    const int number = parse_count(pit.substr(1), Form().pits).value_or(0);
    const Side row = (pit[0] | 0x20) == 's' ? kSouth : kNorth;
    Pit& owners = tuzdyk[index_of(opponent(row))];
    if (number == 0 || (pit[0] | 0x20) != (side_letter(row) | 0x20) || owners != kNoPit) return nullptr;
    owners = Form().pit(row, number);
  }
  return [tuzdyk](const Board& board) { return BoardOf<Toguz>::position_of(board).tuzdyk == tuzdyk; };
}

}  // namespace arbiter::toguz
