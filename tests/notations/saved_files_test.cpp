// Records as books, apps and spreadsheets give them.

#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

TEST(SavedFiles, PunctuationAndTablesAreSpaces) {
  for (const char* text :
       {"1. d4, d5, 2. c4, e6.", "1) d4 d5 2) c4 e6", "| 1 | d4 | d5 |\n|---|---|---|\n| 2 | c4 | e6 |"})
    check_reads_as(text, "1. d4 d5 2. c4 e6");
  check_reads_as("| 1 | 76 | 22 |\n| 2 | 43 | 77X |", "1. 76 22 2. 43 77X", "toguz");
  check_reads_as("1) [1] b1 ⊕ c3,\n2) [01] c3 ⊕ d1.", "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1", "aether");
}

TEST(SavedFiles, ARuleOnItsOwnLineIsNoNullMove) {
  check_reads_as("1. d4 d5\n---\n2. c4 e6\n---\n", "1. d4 d5 2. c4 e6");
  check("1. d4 d5\n\n⟦---⟧\n\n1. c4", {"heading"});
}

TEST(SavedFiles, AFullStopMayEndTheMovesButNotANumber) {
  check_reads_as("1. d4 d5. 1-0", "1. d4 d5");
  check("1. 54 11 2. 32 55X 3. 12 12 4. 45 78 5. 71 24 6. 35 13 7. 24 39 8. 35 56 9. 95 71 10.\r\n", {}, "toguz");
}

TEST(SavedFiles, CellsAreNeitherMarksNorComments) {
  check("| 1 | d4 | ⟦?⟧ |", {"illegible-move"});
  check("1\td4\t⟦?⟧", {"illegible-move"});
  check("1.⟦;⟧d4;d5", {"moves-in-comment"});
  check("1. e4 e5 2. Nf3⟦;⟧ Nc6 3. Bb5", {"moves-in-comment"});
  check("1. e4 e5 2. Nf3; Nc6 is the usual reply", {});
}

TEST(SavedFiles, AKnightsMoveIsNotQuietlyReadAsAPawns) {
  check("1. e4 e5 2. Nf3 ⟦N⟧\u00AD\nc6", {"split-move"});
  check("1. e4 N e5 2. Nf3N c6", {});
  check_reads_as(
      "1. e4 N\xE2\x80\xAC"
      "c6 2. N\u2063f3",
      "1. e4 Nc6 2. Nf3");
}

TEST(SavedFiles, ABlockGoesOnAtANumberWithNoDot) {
  for (const std::string row : {"2 Nf3 Nc6\n3 Bb5", "2\tNf3\tNc6\n3\tBb5", "| 2 | Nf3 | Nc6 |\n| 3 | Bb5 |"})
    check("```pgn\n1. e4 e5\n```\n```pgn\n" + row + "\n```\n", {}, "md");
  check("```toguz\n1. 76(10) 22(10)\n```\n```toguz\n2\t43(22)\t77X\n```\n", {}, "md");
}

TEST(SavedFiles, ADateInWordsIsWarnedOf) {
  check("[Date \"⟦June 24, 2025⟧\"]\n[EventDate \"2025\"]\n[UTCDate \"unknown\"]\n1. e4 *", {"bad-tag-value"});
}

TEST(SavedFiles, AForfeitSurvivesAConversion) {
  EXPECT_EQ(converted("1. e4 e5 +:-", "coordinate", "pgn").text, "2\nPe2-e4\npe7-e5 +:-\n");
}

TEST(SavedFiles, AGameBeforeAHeadingIsFormattedToo) {
  EXPECT_EQ(formatted("1.d4  d5\n\nThe weak f7 square\n\n1.c4"), "1. d4 d5\n\nThe weak f7 square\n\n1. c4\n");
}

TEST(SavedFiles, AHeadingMayStartWithANumberOrEndInAResult) {
  check("1. d4 d5\n\n⟦Réti - Lasker 1-0⟧\n\n1. c4", {"heading"});
  check("⟦1. Partie⟧\n1. d4 d5\n\n⟦2. Partie⟧\n\n1. c4", {"heading", "heading"});
}

TEST(SavedFiles, EmptyRowsAfterTheResultAreNoGame) {
  for (const char* text : {"1. d4 1-0\n2.\n3.\n", "1,d4,1-0\n2,,\n", "| 1 | d4 | 1-0 |\n| 2 | | |\n"})
    EXPECT_EQ(final_positions(open(text)), final_positions(open("1. d4"))) << text;
}

TEST(SavedFiles, ALastToguzMoveMayHaveAFullStop) {
  check_reads_as("1. 76 22 2. 43 77X.\n", "1. 76 22 2. 43 77X", "toguz");
  check_reads_as("1. 76 22 2. 43.\n", "1. 76 22 2. 43", "toguz");
  check_reads_as("1. 76 22. 1-0\n", "1. 76 22", "toguz");
}

TEST(SavedFiles, AViewersValueMayStandInQuotes) {
  check_reads_as("```chess\npgn: \"1. d4 d5\"\n```\n", "```chess\n1. d4 d5\n```\n", "md");
}

TEST(SavedFiles, ResultsHaveManySpellings) {
  EXPECT_EQ(formatted("1. d4 d5 0:1"), "1. d4 d5 0-1\n");
  EXPECT_EQ(formatted("1. d4 d5 0,5-0,5"), "1. d4 d5 1/2-1/2\n");
  EXPECT_EQ(formatted("1. d4 d5 +:-"), "1. d4 d5 +:-\n");
  EXPECT_EQ(diagnose(open("1. d4 d5 1-0 0-1")).size(), 1U);
}

TEST(SavedFiles, GamesWithNoResultStayApart) {
  EXPECT_EQ(final_positions(open("1. d4 d5\n1. c4 e5\n")).size(), 2U);
  EXPECT_EQ(final_positions(open("1 d4 d5\n\n1 c4 e5\n")).size(), 2U);
  EXPECT_EQ(final_positions(open("[Event \"a\"]\n[Event \"b\"]\n1. c4")).size(), 2U);
}

TEST(SavedFiles, AWrongSideInANumberIsAWarning) { check("⟦1...⟧ e4 e5", {"wrong-move-number"}); }

TEST(SavedFiles, ADateIsMendedOnlyWhereItIsPlain) {
  EXPECT_EQ(after_first_fix("[Date \"31.01.1999\"]\n*"), "[Date \"1999.01.31\"]\n*");
  check("[Date \"⟦03/04/1999⟧\"]\n[WhiteElo \"⟦strong⟧\"]\n[BlackElo \"-\"]\n*", {"bad-tag-value", "bad-tag-value"});
  EXPECT_EQ(fixed("[Date \"03/04/1999\"]\n*"), "[Date \"03/04/1999\"]\n*");
}

TEST(SavedFiles, APositionStringAloneIsShown) {
  const std::string fen = "k7/8/1K6/8/8/8/8/7R w - - 0 1";
  EXPECT_EQ(final_positions(open(fen + "\n")), Texts{fen});
  const Texts toguz = final_positions(open("7-6*", "toguz"));
  EXPECT_EQ(final_positions(open(toguz.front(), "toguz")), toguz);
  const Texts aether = final_positions(open("1. [1] b1 ⊕ c3", "aether"));
  EXPECT_EQ(final_positions(open(aether.front(), "aether")), aether);
}

TEST(SavedFiles, ShortPositionsAreCompleted) {
  check_reads_as("[FEN \"k7/8/1K6/8/8/8/8/7R w\"]\n1. Rh7", "[FEN \"k7/8/1K6/8/8/8/8/7R w - - 0 1\"]\n1. Rh7");
}

TEST(SavedFiles, SquaresNameTheSourceAndTheLastPit) {
  check_reads_as("1. g1d2 h2b1", "1. 76 22", "toguz");
  check("1. ⟦g1e2⟧", {"wrong-last-pit"}, "toguz");
}

}  // namespace
}  // namespace arbiter::testing
