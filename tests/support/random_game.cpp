#include "tests/support/random_game.hpp"

#include <fmt/core.h>

#include "core/format/house_style.hpp"

namespace arbiter::testing {
namespace {

constexpr int kDeepestVariation = 3;

class Author {
 public:
  Author(const Dialect& dialect, std::mt19937& random, bool annotated)
      : style_(HouseStyle::standard(dialect)), random_(random), annotated_(annotated) {
    style_.uses_numbers |= annotated && dialect.info.numbers_variations;
  }

  std::vector<MoveCode> write_line(Board& board, std::size_t most_moves, int depth, std::string& text) {
    std::vector<MoveCode> line;
    for (bool interrupted = true; line.size() < most_moves && !board.ending();) {
      const std::vector<MoveCode> moves = board.legal_moves();
      line.push_back(moves[random_() % moves.size()]);
      text += style_.spell_line(board, {&line.back(), 1}, style_.number_is_due(board, interrupted));
      if (annotates()) text += "!?";
      interrupted = annotates();
      if (interrupted) text += fmt::format(" {{note {} → 😀}}", random_() % 100);
      if (depth < kDeepestVariation && annotates()) {
        text += " (";
        write_line(*board.clone(), 1 + random_() % 4, depth + 1, text);
        text.back() = ')';
        interrupted = true;
      }
      board.play(line.back());
      text += depth == 0 && (style_.dialect->info.one_move_a_line || line.size() % 10 == 0) ? '\n' : ' ';
    }
    return line;
  }

 private:
  bool annotates() { return annotated_ && random_() % 8 == 0; }

  HouseStyle style_;
  std::mt19937& random_;
  bool annotated_;
};

}  // namespace

std::unique_ptr<Board> start_of(const Dialect& dialect) { return dialect.reader.board({}, nullptr); }

RandomGame random_game(const Dialect& dialect, std::mt19937& random, const GameShape& shape) {
  const std::unique_ptr<Board> board = start_of(dialect);
  RandomGame game;
  game.moves = Author(dialect, random, shape.annotated).write_line(*board, shape.most_moves, 0, game.text);
  game.final_position = board->position_string();
  const std::optional<Ending> ending = board->ending();
  game.text += fmt::format("{}\n", marker_of(ending ? ending->result : Result::Unfinished));
  if (const std::string preamble = dialect.writer.preamble(game.moves.size()); !preamble.empty())
    game.text.insert(0, preamble + "\n");
  const std::string result = ending ? fmt::format("[Result \"{}\"]\n", marker_of(ending->result)) : "";
  if (shape.tagged)
    game.text.insert(0, fmt::format("[Event \"Random\"]\n[Round \"{}\"]\n{}\n", random() % 1000, result));
  return game;
}

}  // namespace arbiter::testing
