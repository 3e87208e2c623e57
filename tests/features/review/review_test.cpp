#include "core/review/review.hpp"

#include <gmock/gmock.h>

#include "core/review/notes.hpp"
#include "grammar/registry.hpp"
#include "tests/client/text.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Its values are for the side to move, by the number of moves made, and go round. Its best move is the first legal
/// one.
class Scripted final : public Evaluator {
 public:
  explicit Scripted(std::vector<Evaluation> values) : values_(std::move(values)) {}

  Evaluation evaluate(const Question& question, Budget budget) override {
    asked.emplace_back(question.moves.size(), budget.positions);
    Evaluation found = values_[question.moves.size() % values_.size()];
    if (question.excluded) found = {.score = second_best};
    if (question.moves.size() + 1 < values_.size() || values_.size() < 3) found.line = question.board()->legal_moves();
    found.line.resize(std::min<std::size_t>(found.line.size(), asked.size() < 200 ? 1 : 0));
    return found;
  }

  int second_best = 0;
  std::vector<std::pair<std::size_t, std::uint64_t>> asked;

 private:
  std::vector<Evaluation> values_;
};

Evaluation cp(int score) { return {.score = score}; }
Evaluation mate(int moves) { return {.score = moves, .is_mate = true}; }

Examination examined(const Question& line, Evaluator& evaluator) {
  Examination examination(line, {100});
  while (examination.advance(evaluator)) {
  }
  return examination;
}

std::string reviewed(std::string_view text, const std::vector<int>& scores, std::string_view kind = "pgn") {
  const Document document = open(text, kind);
  const auto first = std::ranges::find(document.entries(), SegmentKind::Game,
                                       [](const Document::Entry& entry) { return entry.segment->info.kind; });
  const Review review(document, first - document.entries().begin());
  std::vector<Evaluation> values;
  std::ranges::transform(scores, std::back_inserter(values), cp);
  Scripted evaluator(values);
  const std::vector<SegmentEdits> edits = review.write(examined(review.line(), evaluator), english).edits;
  std::string result;
  for (std::size_t index = 0; index < document.entries().size(); ++index)
    result += apply_edits(document[index].segment->text, Change{{}, edits}.edits_in(index));
  return result;
}

/// Of 1. e4, from the values before and after it.
std::optional<Fault> fault_by(const Evaluation& before, const Evaluation& after) {
  Scripted evaluator({before, after});
  const Examination examination = examined(Review(open("1. e4"), 0).line(), evaluator);
  return examination.findings().empty() ? std::nullopt : std::optional(examination.findings().front().kind);
}

std::string unreviewed(std::string_view text, std::string_view kind = "pgn") {
  const Analysis game = analyse(open(text, kind)[0].segment, {});
  GameEditor editor(game);
  remove_review(game.record, editor);
  return apply_edits(text, editor.finish().edits);
}

std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text;
}

TEST(Review, MarksAMoveByTheChancesThatItGaveUp) {
  EXPECT_PRED2(
      has_match, on_one_line(reviewed("1. e4 e5! {mine} 2. d4 *", {20, 50, 250, -900})),
      R"(^1. e4 \$6 \{\[%eval -0.50] \[%review inaccuracy \$6 #.....] e4\?! lowers White's chances from 52% to 45%. )"
      R"(Better was a3.} \(1. a3 [^{]*\{\[%review line . =...]}\) e5! \{\[%eval 2.50] \[%review blunder[a-z ]* #.....] e5[^}]*} )"
      R"(\{mine} \(1... a5 [^)]*\) 2. d4 \{\[%eval 9.00]} \{\[%review summary 1-3 =... #.....] White: accuracy ..%, )"
      R"(1 inaccuracy, 0 mistakes, 0 blunders. Black: accuracy ..%, 0 inaccuracies, 0 mistakes, 1 blunder.} \*$)");
}

TEST(Review, FindsNoFaultInAGameThatIsDecided) {
  EXPECT_EQ(fault_by(cp(-300), cp(2000)), Fault::Blunder);
  EXPECT_EQ(fault_by(cp(-400), cp(2000)), std::nullopt);
  EXPECT_EQ(fault_by(cp(-400), {Value::Win}), std::nullopt);
  EXPECT_EQ(fault_by(cp(2000), cp(-400)), std::nullopt);
  EXPECT_EQ(fault_by({Value::Win}, cp(-400)), std::nullopt);
}

TEST(Review, MarksAMateThatIsMissedOrAllowedAsLichessDoes) {
  for (const auto& [lead, fault] :
       {std::pair(700, Fault::Blunder), {701, Fault::Mistake}, {999, Fault::Mistake}, {1000, Fault::Inaccuracy}}) {
    EXPECT_EQ(fault_by(mate(2), cp(-lead)), fault);
    EXPECT_EQ(fault_by(cp(-lead), mate(2)), fault);
  }
  EXPECT_EQ(fault_by(mate(2), mate(3)), Fault::Blunder);
  EXPECT_EQ(fault_by(mate(2), mate(-9)), std::nullopt);
  EXPECT_EQ(fault_by(mate(-9), mate(1)), std::nullopt);
  EXPECT_PRED2(has_match, reviewed("1. f3 e5 2. g4 Qh4# 0-1", {0}), R"(Qh4#\s\{\[%review summary 1-3 )");
}

TEST(Review, LooksAgainOnlyAroundADoubtfulMove) {
  const auto deepest = [](int loss) {
    Scripted evaluator({cp(0), cp(0), cp(0), cp(loss), cp(-loss), cp(loss)});
    static_cast<void>(examined(Review(open("1. e4 e5 2. d4 d5 3. c4"), 0).line(), evaluator));
    std::vector<std::uint64_t> most(6);
    for (const auto& [position, nodes] : evaluator.asked) {
      if (position < most.size()) most[position] = std::max(most[position], nodes);
    }
    return most;
  };
  using Nodes = std::vector<std::uint64_t>;
  EXPECT_EQ(deepest(10), (Nodes{100, 100, 100, 100, 100, 100}));
  EXPECT_EQ(deepest(60), (Nodes{100, 100, 400, 400, 100, 100}));
  EXPECT_EQ(deepest(110), (Nodes{100, 100, 1200, 1200, 100, 100}));
  EXPECT_EQ(deepest(200), (Nodes{100, 100, 1200, 1200, 100, 100}));
}

TEST(Review, BlamesNoMoveForALossThatOnlyTheLastLookProvesBeforeIt) {
  class Shortsighted final : public Evaluator {
    Evaluation evaluate(const Question& question, Budget budget) override {
      if (question.moves.size() == 4 && budget.positions < 1200)
        return {.score = 0, .line = {question.board()->legal_moves().front()}};
      return {question.moves.size() % 2 == 0 ? Value::Loss : Value::Win};
    }
  } evaluator;
  EXPECT_TRUE(examined(Review(open("1. e4 e5 2. d4 d5 3. c4"), 0).line(), evaluator).findings().empty());
}

TEST(Review, MakesAPuzzleOnlyWhereOneMoveIsClearlyBest) {
  for (const auto& [second_best, is_puzzle] : {std::pair(0, true), {300, false}}) {
    Scripted evaluator({cp(500), cp(0)});
    evaluator.second_best = second_best;
    EXPECT_EQ(examined(Review(open("1. e4"), 0).line(), evaluator).findings().at(0).is_puzzle, is_puzzle);
  }
}

TEST(Review, AddsNoSecondValueAndNoVariationThatIsThere) {
  const std::string text = "1. e4 {[%eval 0.3]} (1. a3 h6) e5 2. d4 {[%eval 7]} d5 *";
  const std::string once = reviewed(text, {0, 200, -200, 200, -200});
  EXPECT_PRED2(has_match, on_one_line(once), R"(Better was a3.} \{\[%eval 0.3]} \(1. a3 h6 \{\[%review line 0]}\) e5)");
  EXPECT_THAT(once, ::testing::AllOf(Not(HasSubstr("[%eval -2.00] [%review")), HasSubstr("[%review summary 2 4 =")));
  EXPECT_EQ(on_one_line(unreviewed(once)), text);
}

TEST(Review, ReplacesOneOfTheFirstReleaseAndKeepsWhatTheAuthorHasAdded) {
  const std::string again = reviewed(
      "1. e4 $2 {[%eval 1] [%review mistake $2] True!} (1. d4 d5 {[%review line 1]}) e5 {[%eval 0.3] [%review]} "
      "{[%review summary] White: 0 inaccuracies, 1 mistake, 0 blunders. [%review end]} *",
      {0});
  EXPECT_THAT(
      on_one_line(again),
      ::testing::StartsWith("1. e4 {[%eval 0.00]} {True!} (1. d4 d5) e5 {[%eval 0.00]} {[%review summary 1-2 ="));
  EXPECT_THAT(again, Not(HasSubstr("1 mistake")));
}

TEST(Review, KeepsWordsInItsSummaryAndLeavesNoEmptyLines) {
  const std::string first = reviewed("1. f3 ; note\ne5 ; more\n*\n", {300});
  EXPECT_EQ(reviewed(first, {300}), first);
  std::string praised = first;
  EXPECT_THAT(reviewed(praised.insert(praised.rfind('}'), " Well done"), {0}), HasSubstr("{Well done}"));
}

TEST(Review, TakesTheBlocksOfALessonAsOneGame) {
  const std::string lesson = "```pgn\n1. e4 e5\n```\n\nOr:\n\n```pgn\n1... c5\n```\n\nText.\n\n```pgn\n1. d4 *\n```\n";
  const std::string whole =
      "```pgn\n1. e4 e5\n```\n\nThen:\n\n> ```pgn\n> 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O\n> ```\n";
  EXPECT_THAT(reviewed(lesson, {0}, "md"), HasSubstr("```pgn\n1... c5\n```"));
  const std::string once = reviewed(whole, {0}, "md");
  EXPECT_THAT(once, HasSubstr("e5 {[%eval 0.00]} {[%review summary 1-2 ="));
  EXPECT_PRED2(has_match, once, "\n> [345]. ");
  EXPECT_EQ(once.find("White:"), once.rfind("White:"));
  EXPECT_EQ(reviewed(once, {0}, "md"), once);
}

TEST(Review, AValueOrALineThatTheAuthorChangesIsTheirs) {
  const std::string once = on_one_line(reviewed("1. e4 e5 2. d4 *", {20, 50, 250, -900}));
  ASSERT_THAT(once, HasSubstr("(1... a5"));
  EXPECT_EQ(unreviewed(once), "1. e4 e5 2. d4 *");
  EXPECT_THAT(unreviewed(client::replaced(once, "(1... a5", "(1... h5")), HasSubstr("(1... h5"));
  EXPECT_THAT(unreviewed(client::replaced(once, "[%eval 2.50]", "[%eval 1.50]")), HasSubstr("[%eval 1.50]"));
  EXPECT_EQ(unreviewed(client::replaced(once, "[%eval 2.50]", "[%eval 2.5]")), "1. e4 e5 2. d4 *");
}

TEST(Review, RemovesOnlyWhatAReviewWroteFromJoinedComments) {
  EXPECT_EQ(unreviewed("1. e4 {[%eval 0.3] keep me [%review]} *"), "1. e4 {keep me} *");
  EXPECT_EQ(unreviewed("1. e4 $2 $14 {[%eval 9] a [%eval 0.3] [%clk 0:05] [%review mistake $2] b} *"),
            "1. e4 $14 {[%eval 9] a [%clk 0:05] b} *");
  EXPECT_EQ(unreviewed("1. e4 (1. d4 {[%review line 1] I prefer it}) *"), "1. e4 (1. d4 {I prefer it}) *");
  EXPECT_EQ(unreviewed("1. e4 {[%reviewer Ann] [%eval 1]} *"), "1. e4 {[%reviewer Ann] [%eval 1]} *");
  EXPECT_EQ(unreviewed("1. e4 {[%eval 0.30] [%review] mine [%review summary] White: 0 inaccuracies, 0 mistakes, 1 "
                       "blunder. Move 12 was key. Чёрные: 0 неточностей, 0 ошибок,\n0 зевков. Не удалось оценить 2 "
                       "хода. [%review end] too} *"),
            "1. e4 {mine Move 12 was key. too} *");
  EXPECT_TRUE(reviewed("1. e4 {[%eval 0.3] keep me [%review]} *", {0}).starts_with("1. e4 {[%eval 0.00]} {keep me}"));
}

TEST(Review, TheGraphReadsTheValuesOfOtherPrograms) {
  const auto point = [](const std::string& moves, const std::string& value) {
    const Analysis game = analyse(open(moves + " {[%eval " + value + "]}")[0].segment, {});
    const GraphPoint found = graph_of(game.record).at(0);
    return std::pair(found.value, 2 * found.chance - 1);
  };
  for (const char* same : {"25,18", ".25", "+0.25", "0.25,18", "0.250", "25, 18"})
    EXPECT_EQ(point("1. e4", same), point("1. e4", "0.25")) << same;
  EXPECT_EQ(point("1. e4", "-125,3").first, "-1.25");
  EXPECT_NEAR(point("1. e4", "-.5").second, -point("1. e4", "50,9").second, 1e-9);
  EXPECT_EQ(point("1. e4", "2").first, "2.00");
  EXPECT_EQ(point("1. f3 e5 2. g4 Qh4#", "#0").second, -1);
  EXPECT_EQ(point("1. e4 f6 2. d4 g5 3. Qh5#", "#-0").second, 1);
  EXPECT_EQ(point("1. e4", "#-3,20").second, -1);
}

TEST(Review, ASecondOneReplacesTheFirstInEveryNotation) {
  std::mt19937 random(1);
  for (const Dialect* dialect : grammar::notations().dialects()) {
    for (int round = 0; round < 10; ++round) {
      const std::string text = random_game(*dialect, random, {.most_moves = 20, .annotated = true}).text;
      const std::string_view kind = kind_of(*dialect);
      if (analyse(open(text, kind)[0].segment, {}).record.last_main_move == kNoToken) continue;
      const std::string first = reviewed(text, {300, 0, -80, 500, 0}, kind);
      const Analysis game = analyse(open(first, kind)[0].segment, {});
      EXPECT_EQ(on_one_line(unreviewed(first, kind)), on_one_line(text));
      EXPECT_EQ(on_one_line(reviewed(first, {0, 70}, kind)), on_one_line(reviewed(text, {0, 70}, kind)));
      EXPECT_EQ(graph_of(game.record).size(), game.record.main_line_length());
    }
  }
}

}  // namespace
}  // namespace arbiter::testing
