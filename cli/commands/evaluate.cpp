// The commands that ask an evaluator: evaluate and review.

#include <nlohmann/json.hpp>

#include "cli/output/review_report.hpp"
#include "cli/rewriting.hpp"
#include "cli/selection.hpp"
#include "core/collection/position_filter.hpp"
#include "core/format/house_style.hpp"
#include "core/ide/values.hpp"
#include "core/review/review.hpp"
#include "grammar/registry.hpp"
#include "workspace/engines/uci_engine.hpp"
#include "workspace/files/rewrite.hpp"

namespace arbiter::cli {
namespace {

StartEngine engine_for(const Arguments& arguments) {
  EngineChoice choice{arguments.engine};
  if (system::to_path(choice.program).has_parent_path())
    choice.program = std::filesystem::absolute(system::to_path(choice.program)).string();
  for (const std::string& option : arguments.engine_options) {
    const std::size_t sign = option.find('=');
    if (sign == std::string::npos) throw Failure(msg("{mistake}. See --help", "--engine-option takes NAME=VALUE"));
    choice.options[option.substr(0, sign)] = option.substr(sign + 1);
  }
  return [choice](const GameInfo& game) {
    const std::string program = choice.program.empty() ? find_engine() : choice.program;
    if (program.empty())
      throw Failure(msg("{game} needs a UCI engine, such as Stockfish. Name it with --engine", game.name));
    return make_uci_engine({program, choice.options});
  };
}

Budget budget_for(const Arguments& arguments) {
  return {.positions = arguments.nodes > 0 ? arguments.nodes : UINT64_MAX,
          .milliseconds = arguments.milliseconds > 0 ? arguments.milliseconds : Budget::kNoClock,
          .depth = arguments.depth};
}

/// For an engine that the user has not named.
void name_engine(const Arguments& arguments, const std::string& name) {
  if (arguments.engine.empty()) complain(msg("using the engine {name} at {path}", name, find_engine()));
}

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

/// What all the games of one `review` share.
class ReviewRun {
 public:
  explicit ReviewRun(const Arguments& arguments)
      : arguments_(arguments), evaluators_(engine_for(arguments)), batch_(arguments) {}

  ExitStatus run() {
    const bool prints_games = arguments_.write || arguments_.review_format == ReviewFormat::Record;
    rewrite_files(batch_, prints_games ? arguments_.destination() : Destination::Nowhere, [this](const Input& input) {
      if (arguments_.write) require_rewritable(input);
      return Rewriter{std::bind_front(&ReviewRun::review, this, input.path),
                      [](GameView& game) { return game.starts_a_game() && !game.segment()->is_prelude(); }};
    });
    print(totals_.as_text());
    return batch_.status();
  }

 private:
  /// On any thread. Only an evaluator that breaks down throws `Failure`.
  Rewritten review(const std::string& path, GameView& game, const Pipeline::Progress& progress) {
    bool is_examining = false;
    try {
      const Review review(*game.document(), game.index());
      if (review.line().moves.empty()) return {};
      Examination examination(review.line(), budget_for(arguments_));
      is_examining = true;
      evaluators_.lend(review.line().start->game(), [&](Evaluator& evaluator) {
        for (double done = 0; examination.advance(evaluator); done = examination.progress())
          progress(examination.progress() - done);
      });
      is_examining = false;
      return written(path, game, review.write(examination, words()), examination.engine());
    } catch (const Failure& failure) {
      if (is_examining) throw;
      return {{}, [this, path, start = game.start(), why = failure.message](std::size_t) {
                remark(path, start, msg("This game is left as it is: {reason}", why));
                batch_.note_errors();
              }};
    }
  }

  Rewritten written(const std::string& path, GameView& game, const Review::Outcome& outcome,
                    const std::string& engine) {
    Rewritten rewritten;
    for (const SegmentEdits& each : outcome.edits)
      rewritten.texts[each.index] = apply_edits((*game.document())[each.index].segment->text, each.edits);
    const Point start = game.start();
    game.join_blocks();
    const Record& record = game.record();
    const ReviewedGame reviewed{
        path,           start,           &record.dialect->game, players_of(record), title_of(record), result_of(record),
        outcome.faults, outcome.accuracy};
    rewritten.report = [this, reviewed, engine, summary = outcome.summary](std::size_t number) {
      if (!engine.empty() && !std::exchange(has_named_engine_, true)) name_engine(arguments_, engine);
      if (arguments_.review_format == ReviewFormat::Record) return remark(reviewed.path, reviewed.start, summary);
      if (arguments_.review_format == ReviewFormat::Text) totals_.add(reviewed);
      print(arguments_.review_format == ReviewFormat::Text ? reviewed.as_text(number) : reviewed.as_json(number));
      // The next game is seconds away.
      flush_output();
    };
    return rewritten;
  }

  const Arguments& arguments_;
  Evaluators evaluators_;
  Batch batch_;
  ReviewTotals totals_;
  bool has_named_engine_ = false;
};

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

ExitStatus run_review(const Arguments& arguments) { return ReviewRun(arguments).run(); }

}  // namespace arbiter::cli
