#include <nlohmann/json.hpp>

#include "cli/engine.hpp"
#include "cli/selection.hpp"
#include "core/collection/position_filter.hpp"
#include "core/format/house_style.hpp"
#include "core/ide/values.hpp"
#include "core/review/review.hpp"
#include "grammar/registry.hpp"

namespace arbiter::cli {
namespace {

Evaluation evaluation_of(const Arguments& arguments, const Question& question) {
  constexpr int kUsualMilliseconds = 1000;
  if (const std::optional<Value> ending = value_by_rules(*question.board())) return {ending};
  const GameInfo& game = question.start->game();
  Budget left = budget_for(arguments);
  left.threads = std::max<std::size_t>(arguments.jobs, 1);
  if (left.is_open() && game.make_solver == nullptr) left.milliseconds = kUsualMilliseconds;
  const std::unique_ptr<Evaluator> evaluator = make_evaluator(game, engine_for(arguments));
  std::optional<Evaluation> found;
  while (!found) found = evaluate_slice(*evaluator, question, left);
  if (!evaluator->name().empty()) name_engine(arguments, evaluator->name());
  return *found;
}

void print_evaluation(const Arguments& arguments, const Question& question, HouseStyle style) {
  // What a proven win scores.
  constexpr int kWinScore = 10'000;
  const Evaluation found = evaluation_of(arguments, question);
  const std::unique_ptr<Board> board = question.board();
  if (!found.value && !found.score && board->game().uci_name != nullptr && found.line.empty())
    throw Failure(summary_of(found, *board));
  style.uses_numbers = true;
  if (!arguments.as_json)
    return print(words()(summary_of(found, *board)) + "\n" + style.spell_line(*board, found.line, true) +
                 (found.line.empty() ? "" : "\n"));

  const std::optional<Value> exact = found.is_mate ? (*found.score > 0 ? Value::Win : Value::Loss) : found.value;
  nlohmann::ordered_json object{{"type", "evaluation"},
                                {"score", nullptr},
                                {"exact", nullptr},
                                {"depth", found.depth},
                                {"line", nlohmann::ordered_json::array()}};
  if (exact || found.score) object["score"] = exact ? (static_cast<int>(*exact) - 1) * kWinScore : *found.score;
  if (exact) object["exact"] = name_of(*exact).id;
  for (const MoveCode move : found.line) {
    object["line"].push_back(style.spell(*board, move));
    board->play(move);
  }
  print(json_line(object));
}

}  // namespace

ExitStatus run_evaluate(const Arguments& arguments) {
  if (!arguments.paths.empty())
    return with_selection(arguments, [&](const Selection& selection) {
      print_evaluation(arguments, question_at(selection.move()), HouseStyle::of(selection.record()));
    });
  if (!arguments.position) throw Failure(msg("{mistake}. See --help", "PATH or --position is required"));
  auto [board, dialect] =
      position_named(grammar::notations(), *arguments.position,
                     arguments.notation.empty() ? nullptr : notation_named(arguments.notation).dialect);
  HouseStyle style = HouseStyle::standard(*dialect);
  style.moves = dialect->writer.style_with(arguments.letters);
  print_evaluation(arguments, {std::move(board)}, style);
  return kClean;
}

}  // namespace arbiter::cli
