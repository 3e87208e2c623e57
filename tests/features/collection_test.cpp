#include "core/collection/merged_game.hpp"
#include "core/collection/query.hpp"
#include "core/ide/navigation.hpp"
#include "core/messages/failure.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

std::string merged(std::string_view text, std::string_view kind = "pgn") {
  const Document document = open(text, kind);
  MergedGame game(analyse(document[0].segment, {}));
  for (const Document::Entry& entry : document.entries()) game.add(analyse(entry.segment, {}).record);
  return std::move(game).print({.line_width = 200}).value_or("refused");
}

TEST(TagTests, CompareNumbersAndDatesByTheirParts) {
  const Caret game("[Date \"2024.01.??\"]\n[WhiteElo \"980\"]\n[BlackElo \"?\"]\n[Round \"1.10\"]\n[ECO \"B20\"]\n‸*");
  for (const char* test : {"Date>=2024.01", "date=2024", "Date<2024.02.01", "WhiteElo<2500", "Round>1.9", "ECO>=b",
                           "eco=b20", "Site!=Baku"})
    EXPECT_EQ(TagTest(test).judge(game.record()), TagTest::Passes) << test;
  for (const char* test : {"Date>2024.01", "Date>=2024.01.05", "Date<2024.01.05", "WhiteElo>2500", "BlackElo<2500",
                           "Round=1", "ECO=B2", "Site=Baku"})
    EXPECT_EQ(TagTest(test).judge(game.record()), TagTest::Fails) << test;
  for (const char* bad : {"Date", "=3", "A!3"}) EXPECT_THROW(TagTest{bad}, Failure) << bad;
}

TEST(TagTests, TakeTheResultWhereverItIsWritten) {
  const auto passes = [](const char* test, const std::string& game) {
    return TagTest(test).judge(Caret(game + "‸").record()) == TagTest::Passes;
  };
  for (const char* game : {"1. e4 1-0", "[Result \"*\"]\n1. e4 1-0", "Result: 1:0\n1. e4", "1. e4\nResult: 1-0"}) {
    EXPECT_TRUE(passes("Result=1-0", game) && passes("result=1:0", game)) << game;
    EXPECT_FALSE(passes("Result!=1-0", game) || passes("Result=*", game)) << game;
  }
  EXPECT_TRUE(passes("Result=*", "1. e4"));
  EXPECT_TRUE(passes("Site=?", "[Site \"?\"]\n1. e4"));
}

/// A game is left as soon as the position is out of reach, which must never be too soon.
TEST(Query, FindsWhatAWholeReplayFinds) {
  std::mt19937 random(1);
  const auto& dialects = grammar::notations().dialects();
  for (std::size_t round = 0; round < 20 * dialects.size(); ++round) {
    const Dialect* dialect = dialects[round % dialects.size()];
    const Document document =
        open(random_game(*dialect, random, {.most_moves = 60, .annotated = true}).text, kind_of(*dialect));
    const Analysis whole = analyse(document[0].segment, {});
    for (TokenIndex index = 0; index < whole.record.tokens.size(); ++index) {
      const Node move(whole.record, index);
      if (!move.is_live()) continue;
      for (const bool in_variations : {true, false}) {
        Record record;
        read_tokens(*whole.segment, record);
        const Match match = Query{{{{move.board()}}}, in_variations}.match(whole.segment->info, record);
        if (in_variations || move.line().is_main()) {
          ASSERT_EQ(match.answer, Match::Yes) << whole.record.text << move.text();
        }
        if (match.answer != Match::Yes) continue;
        const Node found(whole.record, match.move);
        EXPECT_TRUE(found.board()->is_same_as(*move.board()) &&
                    (in_variations || found.is_start() || found.line().is_main()));
        EXPECT_EQ(match.next, found.next() ? std::optional(found.next()->token().move) : std::nullopt);
      }
    }
  }
}

TEST(Merge, PutsTheMostPlayedFirstAndKeepsEachNoteOnce) {
  EXPECT_EQ(
      merged("1. d4! {solid} d5 *\n1. e4 {best} e5 *\n1. e4 $1 { best } c5! *\n1. e4! c5? (1... {or} e6) *"),
      "[Event \"?\"]\n\n1. e4 $1 {best} (1. d4! {solid} 1... d5) 1... c5 {#3: !} {#4: ?} (1... e5) ({or} 1... e6) *\n");
}

TEST(Merge, GivesNoGameTheWordOfAnother) {
  EXPECT_EQ(
      merged("[White \"Aida\"]\n1. e4! {[%clk 1:00:00] solid} e5 {[%clk 0:59:00]} *\n"
             "[White \"Bek\"]\n1. e4? {[%clk 0:10:00]} c5 *"),
      "[Event \"?\"]\n\n1. e4 {solid} {Aida – ?: !, clk 1:00:00} {Bek – ?: ?, clk 0:10:00} 1... e5 {[%clk 0:59:00]} "
      "{Aida – ?} (1... c5 {Bek – ?}) *\n");
  EXPECT_EQ(merged("1. e4! {[%clk 0:05:00]} * 1. e4 *"), "[Event \"?\"]\n\n1. e4! {#1: clk 0:05:00} *\n");
  EXPECT_EQ(merged("1. e4 += {[%clk 0:05:00]} * 1. e4 $14 {[%clk 0:05:00]} *"),
            "[Event \"?\"]\n\n1. e4 $14 {[%clk 0:05:00]} *\n");
  EXPECT_EQ(merged("1. e4 e5 ↑ *"), "[Event \"?\"]\n\n1. e4 e5 $37 *\n");
}

TEST(Merge, KeepsALeadInTrue) {
  const std::string annotated = "1. e4 e5 ({Sharper is} 1... c5) *\n";
  EXPECT_EQ(merged(annotated), "[Event \"?\"]\n\n" + annotated);
  EXPECT_EQ(merged(annotated + "1. e4 c5 * 1. e4 c5 *"),
            "[Event \"?\"]\n\n1. e4 c5 {1... e5 (Sharper is 1... c5)} (1... e5) *\n");
  EXPECT_EQ(merged(annotated + "1. e4 d5 * 1. e4 d5 *"),
            "[Event \"?\"]\n\n1. e4 d5 (1... e5) (1... c5 {1... e5 (Sharper is 1... c5)}) *\n");
}

TEST(Merge, LeavesNoPlayedLineForAReviewToRemove) {
  const std::string reviewed = "1. e4 e5 (1... c5 2. Nf3 {[%review line 2]}) *\n";
  EXPECT_EQ(merged(reviewed), "[Event \"?\"]\n\n" + reviewed);
  EXPECT_EQ(merged(reviewed + "1. e4 c5 *"), "[Event \"?\"]\n\n1. e4 e5 (1... c5 2. Nf3) *\n");
}

TEST(Merge, KeepsWhatAnEpdSaysAfterThePosition) {
  const std::string position = "4k3/8/8/8/8/8/4P3/4K3 w - - ";
  const auto game = [&](const std::string& rest) { return "[FEN \"" + position + rest + "\"]\n1. e4 *\n"; };
  const std::string tags = "[Event \"?\"]\n[SetUp \"1\"]\n[FEN \"" + position + "0 1\"]\n\n";
  EXPECT_EQ(merged(game("0 1")), tags + "1. e4 *\n");
  EXPECT_EQ(merged(game("bm e4")), tags + "{" + position + "bm e4} 1. e4 *\n");
  EXPECT_EQ(merged(game("0 1") + game("id \\\"a\\\";")), tags + "{" + position + "id \"a\";} 1. e4 *\n");
}

TEST(Merge, KeepsEachResult) {
  EXPECT_EQ(merged("1. e4 1-0 1. e4 0-1 1. d4 +:-"), "[Event \"?\"]\n\n1. e4 {1-0} {0-1} (1. d4 {+:-}) *\n");
  EXPECT_EQ(merged("1. e4 (1. e4 e5) 1-0"), "[Event \"?\"]\n\n1. e4 {1-0} 1... e5 *\n");
}

TEST(Merge, SaysOnceWhereALineTransposesAndWhoseItIs) {
  EXPECT_EQ(merged("[White \"Aida\"]\n1. d4 d5 2. Nf3 Nf6 1-0\n[White \"Bek\"]\n1. Nf3 d5 2. d4 Nf6 *"),
            "[Event \"?\"]\n\n1. d4 (1. Nf3 d5 2. d4 {Transposes to 1. d4 d5 2. Nf3} 2... Nf6 {Bek – ?}) 1... d5 2. "
            "Nf3 Nf6 {Aida – ?, 1-0} *\n");
  EXPECT_EQ(merged("1. Nf3 Nf6 2. Ng1 Ng8 1/2-1/2"), "[Event \"?\"]\n\n1. Nf3 Nf6 2. Ng1 Ng8 1/2-1/2\n");
}

TEST(Merge, TurnsATranspositionRoundWhenTheOtherLineWins) {
  EXPECT_EQ(merged(merged("1. Nf3 d5 2. d4 * 1. d4 d5 2. Nf3 *") + "\n1. d4 d5 2. Nf3 *\n1. d4 d5 2. Nf3 *"),
            "[Event \"?\"]\n\n1. d4 (1. Nf3 d5 2. d4 {Transposes to 1. d4 d5 2. Nf3}) 1... d5 2. Nf3 *\n");
}

TEST(Deleting, TakesAVariationOrTheRestOfALine) {
  EXPECT_EQ(assisted("1. e4 e5 (1... c5‸ 2. c3 (2. d4)) 2. Nf3 *", "Delete this variation"), "1. e4 e5 2. Nf3 *");
  EXPECT_EQ(assisted("1. e4 e5 (1... c5‸ {a} 2. c3 (2. d4)) 2. Nf3 *", "Delete the rest"),
            "1. e4 e5 (1... c5 {a}) 2. Nf3 *");
  EXPECT_EQ(assisted("1. 76(10)‸ 22(10) 2. 43(22) 1-0", "Delete the rest", "toguz"), "1. 76(10) 1-0");
  EXPECT_EQ(assisted("1. [1] b1 ⊕ c3‸\n2. [01] c3 ⊕ d1\n", "Delete the rest", "aether"), "1. [1] b1 ⊕ c3\n");
  EXPECT_EQ(assisted("```pgn\n1. e4‸ e5\n```\n```pgn\n2. Nf3\n```\n", "Delete the rest", "md"), "not offered");
  EXPECT_EQ(assisted("1. e4!‸ {a} (1. d4) e5 *", "Strip this game"), "1. e4 e5 *");
}

TEST(Repertoire, ATagThatNamesNoSideGetsAWarning) { check("⟦[Repertoire \"Whtie\"]⟧\n1. e4 *", {"bad-tag-value"}); }

TEST(Merge, KeepsEveryPositionInEveryNotation) {
  std::mt19937 random(2);
  for (const Dialect* dialect : grammar::notations().dialects()) {
    std::vector<RandomGame> games(12);
    std::string text;
    for (RandomGame& game : games)
      text += (game = random_game(*dialect, random, {.most_moves = 12, .annotated = true})).text + "\n";
    const Document result = open(merged(text, kind_of(*dialect)), kind_of(*dialect));
    ASSERT_EQ(result.entries().size(), 1U) << result.text();
    const Analysis tree = analyse(result[0].segment, {});
    EXPECT_EQ(tree.first_error(), nullptr) << result.text();
    for (const RandomGame& game : games)
      EXPECT_FALSE(moves_reaching(tree.record, start_of(*dialect)->after(game.moves)->key()).empty()) << game.text;
  }
}

}  // namespace
}  // namespace arbiter::testing
