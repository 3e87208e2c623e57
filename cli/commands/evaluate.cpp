// The commands that ask an evaluator: evaluate and review.

#include <nlohmann/json.hpp>

#include "cli/rewriting.hpp"
#include "cli/selection.hpp"
#include "core/collection/position_filter.hpp"
#include "core/format/house_style.hpp"
#include "core/ide/values.hpp"
#include "core/review/review.hpp"
#include "grammar/registry.hpp"
#include "workspace/rewrite.hpp"
#include "workspace/uci_engine.hpp"

namespace arbiter::cli {
namespace {

Evaluators evaluators_for(const Arguments& arguments, int usual_milliseconds, std::size_t threads) {
  EngineChoice choice{arguments.engine};
  if (system::to_path(choice.program).has_parent_path())
    choice.program = std::filesystem::absolute(system::to_path(choice.program)).string();
  for (const std::string& option : arguments.engine_options) {
    const std::size_t sign = option.find('=');
    if (sign == std::string::npos) throw Failure(msg("{mistake}. See --help", "--engine-option takes NAME=VALUE"));
    choice.options[option.substr(0, sign)] = option.substr(sign + 1);
  }
  const auto start_engine = [choice](const GameInfo& game) {
    if (choice.program.empty())
      throw Failure(msg("{game} needs a UCI engine, such as Stockfish. Name it with --engine", game.name));
    return make_uci_engine(choice);
  };
  const bool is_timed = arguments.milliseconds > 0;
  return {start_engine,
          {is_timed ? UINT64_MAX : kSolverPositions, nullptr, is_timed ? arguments.milliseconds : usual_milliseconds,
           threads}};
}

void print_evaluation(const Arguments& arguments, const Question& question, HouseStyle style) {
  constexpr int kUsualMilliseconds = 1000;
  // What a proven win scores.
  constexpr int kWinScore = 10'000;
  const Evaluation found = evaluators_for(arguments, kUsualMilliseconds, std::max<std::size_t>(arguments.jobs, 1))
                               .evaluate(question)
                               .front();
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

ExitStatus run_review(const Arguments& arguments) {
  constexpr int kUsualMilliseconds = 200;
  Evaluators evaluators = evaluators_for(arguments, kUsualMilliseconds, 1);
  Batch batch(arguments);
  rewrite_files(batch, arguments.destination(), [&](const Input& input) {
    if (arguments.write) require_rewritable(input);
    const auto review = [&, path = input.path](GameView& game, const Pipeline::Progress& progress) -> Rewritten {
      const double share = 1 / static_cast<double>(game.record().main_line_length() + 1);
      Reviewed reviewed = review_game(*game.document(), game.index(), evaluators, words(), [&] { progress(share); });
      return {{{game.index(), std::move(reviewed.text)}}, [&, start = game.start(), reviewed](std::size_t) {
                if (!reviewed.remark.empty()) remark(path, start, reviewed.remark);
                if (reviewed.is_refused) batch.note_errors();
              }};
    };
    return Rewriter{review, [](GameView& game) { return game.info().kind != SegmentKind::Markdown; }};
  });
  return batch.status();
}

}  // namespace arbiter::cli
