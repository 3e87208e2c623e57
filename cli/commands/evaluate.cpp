// The commands that ask an evaluator: evaluate and review.

#include <nlohmann/json.hpp>

#include "cli/files.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/positions_given.hpp"
#include "cli/selection.hpp"
#include "core/format/house_style.hpp"
#include "core/ide/values.hpp"
#include "core/review/review.hpp"
#include "workspace/uci_engine.hpp"

namespace arbiter::cli {
namespace {

/// Each board game's evaluator, which starts when it is first needed.
class Evaluators {
 public:
  Evaluators(const Arguments& arguments, int usual_milliseconds)
      : choice_{arguments.engine},
        has_time_limit_(arguments.milliseconds > 0),
        budget_{.milliseconds = arguments.milliseconds > 0 ? arguments.milliseconds : usual_milliseconds,
                .threads = std::max<std::size_t>(arguments.jobs, 1)} {
    if (std::filesystem::path(choice_.program).has_parent_path())
      choice_.program = std::filesystem::absolute(choice_.program).string();
    for (const std::string& option : arguments.engine_options) {
      const std::size_t sign = option.find('=');
      if (sign == std::string::npos) throw Failure(msg("{mistake}. See --help", "--engine-option takes NAME=VALUE"));
      choice_.options[option.substr(0, sign)] = option.substr(sign + 1);
    }
  }

  Evaluation evaluate(const Question& question) {
    const std::unique_ptr<Board> board = question.board();
    if (const std::optional<Value> value = value_by_rules(*board)) return {value};
    const GameInfo& game = board->game();
    std::unique_ptr<Evaluator>& evaluator = by_game_[&game];
    if (!evaluator && game.uci_name != nullptr && choice_.program.empty())
      throw Failure(msg("{game} needs a UCI engine, such as Stockfish. Name it with --engine", game.name));
    if (!evaluator)
      evaluator = game.uci_name != nullptr      ? make_uci_engine(choice_)
                  : game.make_solver != nullptr ? game.make_solver()
                                                : game.make_engine();
    if (game.make_solver == nullptr) return evaluator->evaluate(question, budget_);
    if (!has_time_limit_) return evaluator->evaluate(question, {kSolverPositions});
    // A solver has no clock, but goes on from what it has proved.
    constexpr std::uint64_t kPositionsAtOnce = 2'000;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(budget_.milliseconds);
    for (;;) {
      Evaluation found = evaluator->evaluate(question, {kPositionsAtOnce});
      if (!found.is_cut_short || std::chrono::steady_clock::now() >= deadline) return found;
    }
  }

 private:
  EngineChoice choice_;
  bool has_time_limit_;
  Budget budget_;
  std::map<const GameInfo*, std::unique_ptr<Evaluator>> by_game_;
};

void print_evaluation(const Arguments& arguments, const Question& question, HouseStyle style) {
  constexpr int kUsualMilliseconds = 1000;
  // What a proven win scores.
  constexpr int kWinScore = 10'000;
  const Evaluation found = Evaluators(arguments, kUsualMilliseconds).evaluate(question);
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

/// The text with its reviews. An evaluator that fails throws, so that nothing of the file is printed or written.
std::string reviewed(const std::string& path, const Document& document, Evaluators& evaluators, ExitStatus& status) {
  const auto for_game = [&](std::size_t index, const std::function<void()>& work) {
    try {
      work();
    } catch (const Failure& failure) {
      remark(path, document[index].start, msg("This game is left as it is: {reason}", failure.message));
      status = kErrorsFound;
    }
  };
  std::map<std::size_t, Review> reviews;
  std::size_t positions = 0;
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    const Analysis game = analyse(document[index].segment, Severities::strict());
    if (game.first_error() != nullptr || game.record.last_main_move != kNoToken)
      for_game(index, [&] { positions += reviews.emplace(index, Review(game.segment)).first->second.positions(); });
  }
  ProgressBar progress(positions, ProgressBar::Unit::Positions);
  std::string text;
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    std::string own = document[index].segment->text;
    if (const auto review = reviews.find(index); review != reviews.end()) {
      // From the end, so that what is found later helps with the moves before it.
      std::vector<Evaluation> values(review->second.positions());
      for (std::size_t position = values.size(); position-- > 0; progress.advance(1))
        values[position] = evaluators.evaluate(review->second.question(position));
      progress.clear();
      for_game(index, [&] {
        Review::Outcome outcome = review->second.write(document, index, values, words());
        own = std::move(outcome.text);
        remark(path, document[index].start, outcome.summary);
      });
    }
    text += own;
  }
  return text;
}

}  // namespace

ExitStatus run_evaluate(const Arguments& arguments) {
  if (!arguments.paths.empty())
    return with_selection(arguments, [&](const Selection& selection) {
      print_evaluation(arguments, question_at(selection.move()), HouseStyle::of(selection.record()));
    });
  if (!arguments.position) throw Failure(msg("{mistake}. See --help", "PATH or --position is required"));
  auto [board, dialect] = position_named(
      *arguments.position, arguments.notation.empty() ? nullptr : notation_named(arguments.notation).dialect);
  HouseStyle style = HouseStyle::standard(*dialect);
  style.moves = dialect->writer.style_with(arguments.letters);
  print_evaluation(arguments, {std::move(board)}, style);
  return kClean;
}

ExitStatus run_review(const Arguments& arguments) {
  constexpr int kUsualMilliseconds = 200;
  Evaluators kept(arguments, kUsualMilliseconds);
  return for_each_file(arguments, [&](const Input& input, const LoadedFile& file) {
    if (arguments.write) require_rewritable(input);
    // An engine that fails is not put back, so it is started anew for the next file.
    Evaluators evaluators = std::exchange(kept, Evaluators(arguments, kUsualMilliseconds));
    ExitStatus status = kClean;
    deliver(arguments, input, file, reviewed(input.path, file.document, evaluators, status));
    kept = std::move(evaluators);
    return status;
  });
}

}  // namespace arbiter::cli
