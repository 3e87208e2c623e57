// A review against one with twenty times its budget.

#include <fmt/format.h>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "core/review/explanation.hpp"
#include "workspace/engines/uci_engine.hpp"

namespace arbiter::bench {
namespace {

Examination examined(Evaluator& evaluator, const Question& line, Budget budget) {
  Examination examination(line, budget);
  while (examination.advance(evaluator)) {
  }
  return examination;
}

/// By move.
std::vector<std::optional<Fault>> marks_of(const Examination& examination) {
  std::vector<std::optional<Fault>> marks(examination.line().moves.size());
  for (const Examination::Finding& finding : examination.findings()) marks[finding.ply] = finding.kind;
  return marks;
}

void report_share(const std::string& name, Share share, const std::string& goal = "") {
  if (share.of > 0) report(fmt::format("{} ({} of {})", name, share.count, share.of), share.percent(), "%", goal);
}

}  // namespace

void measure_review(const Bench& bench) {
  constexpr std::uint64_t kDeeper = 20;
  for (const Sample& sample : bench.samples) {
    std::vector<Analysis> games = sample.legal_games();
    const GameInfo& game = games.front().record.dialect->game;
    // Every move of a random game is a blunder.
    if (game.make_solver != nullptr || sample.name.stem().string().starts_with("generated")) continue;
    games.resize(std::min<std::size_t>(games.size(), bench.reviews));
    const auto evaluator = make_evaluator(game, [](const GameInfo&) { return make_uci_engine({"stockfish"}); });
    Share confirmed;
    Share found;
    Share inaccuracies;
    Share explained;
    double seconds = 0;
    std::size_t positions = 0;
    for (const Analysis& each : games) {
      const Question line{each.record.start->clone(), Node::end_of_game(each.record).moves()};
      std::optional<Examination> usual;
      seconds += seconds_for([&] { usual = examined(*evaluator, line, {}); });
      positions += line.moves.size() + 1;
      for (const Examination::Finding& finding : usual->findings()) {
        if (finding.kind == Fault::Blunder)
          explained.add(explain(*usual, finding, HouseStyle::of(each.record)).cause != Cause::Other);
      }
      const auto marks = marks_of(*usual);
      const auto truth = marks_of(examined(*evaluator, line, {kDeeper * game.coaching->positions}));
      for (std::size_t ply = 0; ply < marks.size(); ++ply) {
        if (marks[ply] >= Fault::Mistake) confirmed.add(truth[ply] >= Fault::Mistake);
        if (truth[ply] >= Fault::Mistake) found.add(marks[ply] >= Fault::Mistake);
        if (marks[ply] == Fault::Inaccuracy) inaccuracies.add(truth[ply].has_value());
      }
    }
    const std::string name = fmt::format("review of {}, ", sample.name.filename().string());
    report_share(name + "mistakes and blunders confirmed", confirmed, "at least 90");
    report_share(name + "mistakes and blunders found", found, "at least 80");
    report_share(name + "inaccuracies confirmed", inaccuracies);
    report_share(name + "blunders with a cause", explained, "at least 60");
    report(name + "time", 1000 * seconds / static_cast<double>(positions), "ms a position", "at most 200");
  }
}

}  // namespace arbiter::bench
