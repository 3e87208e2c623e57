#include "core/review/review.hpp"

#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

/// `scores` are for the side to move, and go round. The best move is always the first legal one.
std::string reviewed(std::string_view text, const std::vector<int>& scores, std::string_view kind = "pgn") {
  const Document document = open(text, kind);
  const Review review(document[0].segment);
  std::vector<Evaluation> values(review.positions());
  for (std::size_t position = 0; position < values.size(); ++position) {
    values[position] = {.score = scores[position % scores.size()],
                        .line = review.question(position).board()->legal_moves()};
    values[position].line.resize(std::min<std::size_t>(values[position].line.size(), 1));
  }
  return apply_edits(text, review.write(document, 0, values, english).edits);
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
  EXPECT_EQ(on_one_line(reviewed("1. e4 e5! {mine} 2. d4 *", {20, 50, 250, -900})),
            "1. e4 $6 {[%eval -0.50] [%review inaccuracy $6]} (1. a3 {[%review line 1]}) "
            "e5! {[%eval 2.50] [%review blunder]} {mine} (1... a5 {[%review line 1]}) 2. d4 {[%eval 9.00] [%review]} "
            "{[%review summary] White: 1 inaccuracy, 0 mistakes, 0 blunders. Black: 0 inaccuracies, 0 mistakes, 1 "
            "blunder. [%review end]} *");
}

TEST(Review, KeepsWhatTheAuthorHasAddedToAnEarlierOne) {
  const std::string again =
      reviewed("1. e4 $2 {[%eval 1] [%review mistake $2] True!} (1. d4 d5 {[%review line 1]}) e5 {[%eval 0.3]} *", {0});
  EXPECT_EQ(on_one_line(again.substr(0, again.find(" {[%review summary"))),
            "1. e4 {[%eval 0.00] [%review]} {True!} (1. d4 d5) e5 {[%eval 0.00] [%review]} {[%eval 0.3]}");
}

TEST(Review, KeepsWordsInItsSummaryAndLeavesNoEmptyLines) {
  const std::string first = reviewed("1. f3 ; note\ne5 ; more\n*\n", {300});
  EXPECT_EQ(reviewed(first, {300}), first);
  std::string praised = first;
  EXPECT_NE(reviewed(praised.insert(praised.rfind('}'), " Well done"), {0}).find("Well done"), std::string::npos);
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
  EXPECT_TRUE(
      reviewed("1. e4 {[%eval 0.3] keep me [%review]} *", {0}).starts_with("1. e4 {[%eval 0.00] [%review]} {keep me}"));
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
    for (int round = 0; round < 20; ++round) {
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
