#include "core/review/review.hpp"

#include "cli/engine.hpp"
#include "cli/output/review_report.hpp"
#include "cli/rewriting.hpp"
#include "workspace/engines/uci_engine.hpp"
#include "workspace/files/rewrite.hpp"

namespace arbiter::cli {
namespace {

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

ExitStatus run_review(const Arguments& arguments) { return ReviewRun(arguments).run(); }

}  // namespace arbiter::cli
