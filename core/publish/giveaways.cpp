#include "core/publish/giveaways.hpp"

#include "core/record/dialect.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// The spellings of one move differ in their alphabet, letter case and hyphens, and in "O" or "0".
std::string levelled(std::string_view text) {
  std::string level;
  for (const char32_t code : code_points(text)) {
    const char32_t latin = latin_look_alike(code);
    if (code != '-' && code != U'–') append_character(level, latin == 'O' ? '0' : to_lower(latin));
  }
  return level;
}

}  // namespace

void Giveaways::add(const Board& board, MoveCode move, const Dialect& notation) {
  const Gesture gesture = board.view().gesture(move);
  words_.insert(levelled(gesture.to.empty() ? gesture.from : gesture.to));
  // Without what it says of the outcome.
  std::string spelling = levelled(notation.writer.spell(board, move, 0));
  spelling.resize(std::min(spelling.find('('), spelling.size()));
  words_.insert(spelling.substr(0, spelling.find_last_of("0123456789") + 1));
  words_.erase("");
}

void Giveaways::add_solution(Node position, Side solver) {
  // A long game would make a giveaway of every cell.
  constexpr int kMostPlies = 12;
  if (!position.is_live()) return;
  const Dialect& notation = *position.record().dialect;
  const std::unique_ptr<Board> board = position.board();
  std::optional<Node> move = position.next();
  if (!move || !move->is_live()) {
    for (const MoveCode legal : board->legal_moves()) add(*board, legal, notation);
  }
  for (int ply = 0; ply < kMostPlies && move && move->is_live(); ++ply, move = move->next()) {
    if (board->side() == solver) add(*board, move->token().move, notation);
    board->play(move->token().move);
  }
}

bool Giveaways::are_in(std::string_view text) const {
  const std::string level = ' ' + levelled(text) + ' ';
  return std::ranges::any_of(words_, [&](const std::string& word) {
    for (std::size_t at = 0; (at = level.find(word, at + 1)) != std::string::npos;) {
      // A move in digits is no part of a year.
      if (!is_digit(level[at + word.size()]) && !(is_digit(word[0]) && is_digit(level[at - 1]))) return true;
    }
    return false;
  });
}

}  // namespace arbiter
