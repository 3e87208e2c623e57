// The position strings of every game. The lines of an input are the values of FEN, Variant, Size and Rules.

#include <algorithm>
#include <set>

#include "grammar/registry.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace arbiter::fuzz {
namespace {

Setup setup_from(std::string_view lines) {
  Setup setup;
  for (const Setup::Field field : {Setup::Position, Setup::Variant, Setup::Size, Setup::HouseRules}) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    if (!line.empty()) setup.fields[field] = line;
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  }
  return setup;
}

void check_position(const Dialect& dialect, const Setup& setup) {
  Message why;
  const std::unique_ptr<Board> board = dialect.reader.board(setup, &why);
  require(board || !why.empty(), "a refusal has a reason");
  if (!board) return;

  const std::unique_ptr<Board> again = dialect.reader.board(board->setup(), nullptr);
  require(again && again->position_string() == board->position_string(), "a position string reads back as itself");
  require(!board->view().text_board({}).empty() && !board->view().picture({}).empty(), "a position can be drawn");

  const std::vector<MoveCode> moves = board->legal_moves();
  require(again->legal_moves() == moves, "a position string keeps the legal moves");
  require(!moves.empty() || board->ending(), "a game with no legal move has ended");
  std::set<std::string> spellings;
  for (const MoveCode move : moves) {
    require(spellings.insert(dialect.writer.spell(*board, move, 0)).second, "no two moves are spelled alike");
    require(board->after(move)->position_string() != board->position_string(), "a move changes the position");
  }
}

}  // namespace

void try_input(std::string_view input) {
  const Setup setup = setup_from(input);
  for (const Dialect* dialect : grammar::notations().dialects()) check_position(*dialect, setup);
}

}  // namespace arbiter::fuzz
