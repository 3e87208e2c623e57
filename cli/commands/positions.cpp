// The commands that look at one position: show, moves, solve and perft.

#include <fmt/format.h>

#include "cli/selection.hpp"
#include "core/format/house_style.hpp"
#include "core/ide/assists/assist.hpp"
#include "core/ide/hover.hpp"
#include "core/ide/scene.hpp"
#include "grammar/registry.hpp"

namespace arbiter::cli {
namespace {

std::unique_ptr<Board> board_from(const Dialect& dialect, const Setup& setup) {
  Message why;
  std::unique_ptr<Board> board = dialect.reader.board(setup, &why);
  if (!board) throw Failure(why);
  return board;
}

void print_solution(const Board& board, HouseStyle style, std::uint64_t budget) {
  if (board.game().make_solver == nullptr) throw Failure(msg("there is no solver for {game}", board.game().name));
  const Evaluation found = board.game().make_solver()->evaluate({board.clone()}, {budget});
  const auto say = [](const Message& sentence) { print(words()(sentence) + "\n"); };
  // Scripts read the first word, so it is never translated.
  print(fmt::format("{}\n", found.value ? name_of(*found.value).id : "unknown"));
  if (!found.value)
    return say(plural(found.positions, "The search gave up after {count} position. --budget allows more.",
                      "The search gave up after {count} positions. --budget allows more."));
  say(plural(found.positions, "{state}. Searched {count} position.", "{state}. Searched {count} positions.",
             state_of_play(board)));
  if (found.value == Value::Win && !found.line.empty())
    say(msg("\nA winning line:\n{moves}", style.spell_line(board, found.line, true, "\n")));
  const std::vector<MoveCode> best = best_moves(found);
  if (best.empty()) return;
  if (found.value == Value::Loss) return say(msg("Every move loses."));
  const auto unknown = std::ranges::count(found.options, std::optional<Value>(), &Evaluation::Option::value);
  const Message share = unknown > 0
                            ? msg("{some} of {all}, with {unknown} unknown", best.size(), found.options.size(), unknown)
                            : msg("{some} of {all}", best.size(), found.options.size());
  say(found.value == Value::Win ? msg("\nMoves that keep the win ({share}):", share)
                                : msg("\nMoves that keep the draw ({share}):", share));
  for (const MoveCode move : best) print(style.spell(board, move) + "\n");
}

}  // namespace

ExitStatus run_show(const Arguments& arguments) {
  return with_selection(arguments, [&](const Selection& selection) {
    if (arguments.view == "position") return selection.print_position_strings();
    const Scene scene = selection.scene();
    if (arguments.view == "plain") return print(scene.board->view().grid());
    const PictureOptions options{.height = kSavedPictureHeight,
                                 .theme = arguments.theme == "dark" ? Theme::Dark : Theme::Light,
                                 .flipped = arguments.flip,
                                 .words = &words()};
    if (arguments.view == "svg") return print(scene.picture(options) + "\n");
    print(as_plain_text({scene.subject, scene.caption, scene.board->view().text_board(options), "",
                         scene.board->position_string(), selection.opening()},
                        words()) +
          "\n");
  });
}

ExitStatus run_moves(const Arguments& arguments) {
  return with_selection(arguments, [](const Selection& selection) {
    const Scene scene = selection.scene();
    const HouseStyle style = HouseStyle::of(selection.record());
    for (const MoveCode move : scene.board->legal_moves()) print(style.spell(*scene.board, move) + "\n");
  });
}

ExitStatus run_solve(const Arguments& arguments) {
  if (!arguments.paths.empty()) {
    return with_selection(arguments, [&](const Selection& selection) {
      print_solution(*selection.scene().board, HouseStyle::of(selection.record()), arguments.budget);
    });
  }
  const Dialect& dialect = **std::ranges::find_if(
      grammar::notations().dialects(), [](const Dialect* known) { return known->game.make_solver != nullptr; });
  Setup setup;
  setup.fields[Setup::Position] = arguments.position;
  print_solution(*board_from(dialect, setup), HouseStyle::standard(dialect), arguments.budget);
  return kClean;
}

std::vector<std::string> variant_names() {
  std::vector<std::string> names;
  for (const Dialect* dialect : grammar::notations().dialects()) {
    for (const std::string_view name : dialect->game.variants) {
      if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }
  }
  return names;
}

ExitStatus run_perft(const Arguments& arguments) {
  const Dialect& dialect = **std::ranges::find_if(grammar::notations().dialects(), [&](const Dialect* known) {
    return std::ranges::count(known->game.variants, arguments.variant) > 0;
  });
  Setup setup;
  setup.fields[Setup::Variant] = arguments.variant;
  setup.fields[Setup::Position] = arguments.position;
  const std::unique_ptr<Board> board = board_from(dialect, setup);
  std::uint64_t total = arguments.depth == 0 ? 1 : 0;
  for (const MoveCode move : arguments.depth == 0 ? std::vector<MoveCode>{} : board->legal_moves()) {
    const std::uint64_t leaves = board->after(move)->search().count_leaves(arguments.depth - 1);
    print(fmt::format("{}: {}\n", dialect.writer.spell(*board, move, 0), leaves));
    flush_output();
    total += leaves;
  }
  print(fmt::format("{}\n", total));
  return kClean;
}

}  // namespace arbiter::cli
