#include "core/record/replay/replay.hpp"
#include "core/record/tree.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

std::string block(const std::string& label, const std::string& content) {
  return "```" + label + "\n" + content + "\n```\n";
}

TEST(Markdown, OnlyLabelledBlocksAreJudged) {
  check("1. Ke3 is prose\n" + block("", "1. Ke3") + block("cpp", "1. Ke3") + block("pgn", "1. ⟦Ke3⟧") +
            block("toguz-dash", "⟦6-6⟧") + "> ~~~aether\n> 1. ⟦[0] a1 → c2⟧\n> ~~~\n",
        {"illegal-move", "wrong-last-pit", "wrong-sign"}, "md");
}

TEST(Markdown, ABlockPastMoveOneContinuesTheLastOfItsGame) {
  const std::string first = block("pgn", "1. e4 e5") + block("toguz", "7-6*");
  check(first + block("pgn", "2. Bc4 ⟦e5⟧"), {"illegal-move"}, "md");
  check(block("pgn", "2. ⟦Bc4⟧"), {"no-position"}, "md");
  EXPECT_EQ(completions(first + block("pgn", "2. ‸"), "md").size(), 29U);
}

TEST(Markdown, ABlockThatGoesBackIsAnAlternative) {
  const std::string text = block("pgn", "1. e4 e5 2. Nf3 Nc6") + block("pgn", "3. Bb5 a6") +
                           block("pgn", "2... d6 3. d4") + block("pgn", "3... Bg4");
  check(text, {}, "md");
  const Document document = open(text, "md");
  GameView game(document, 1);
  ASSERT_TRUE(game.join_blocks());
  EXPECT_EQ(formatted(game.segment()->text), "1. e4 e5 2. Nf3 Nc6 (2... d6 3. d4 Bg4) 3. Bb5 a6\n");
  check(block("pgn", "1. e4 e5 2. Nf3") + block("pgn", "2... Nc6"), {}, "md");
}

TEST(Markdown, TheNumberSaysWhereABlockGoesOn) {
  const std::string first = block("pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6");
  check(first + block("pgn", "3. ⟦O-O⟧ Bc5"), {"illegal-move"}, "md");
  check(first + block("pgn", "9. ⟦h3⟧ h6"), {"no-position"}, "md");
  const std::string resumed = first + block("pgn", "3. Bc4 Bc5") + block("pgn", "5. O-O Be7");
  check(resumed, {}, "md");
  EXPECT_EQ(final_positions(open(resumed, "md")).back(),
            final_positions(open("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7")).back());
}

TEST(Markdown, APositionIsThePreludeOfMovesThatNeedIt) {
  const std::string position = block("fen", "k7/8/1K6/8/8/8/8/7R w - - 0 1");
  EXPECT_EQ(final_positions(open(position + block("chess", "1. Rh8#"), "md")), Texts{"k6R/8/1K6/8/8/8/8/8 b - - 1 1"});
  EXPECT_EQ(final_positions(open(position + block("chess", "1. d4"), "md")).size(), 2U);
}

TEST(Markdown, OptionsOfAViewerStayAsTheyAre) {
  const std::string text = block("chess", "flipped: true\nmoves: 1. d4  d5");
  check(text, {}, "md");
  EXPECT_NE(formatted(text, "md").find("flipped: true\nmoves: 1. d4"), std::string::npos);
}

TEST(Markdown, AnUnlabelledBlockIsJudgedWhereItPlainlyHoldsAGame) {
  check(block("", "1. e4 e5") + block("", "2. Nf3 ⟦Nc5⟧"), {"illegal-move"}, "md");
  check(block("", "⟦S7:9 -> N5⟧"), {"wrong-last-pit"}, "md");
  for (const char* other : {"1. a4 paper\n2. b5 envelopes", "12 34 56\n78 91 23", "git show e4", "a4"})
    EXPECT_EQ(diagnose(open(block("", other), "md"), Severity::Hint).size(), 0U) << other;
  const std::string doubtful = block("", "1. 25 30\n2. 40 45");
  const std::vector<Found> found = diagnose(open(doubtful + doubtful, "md"), Severity::Information);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found.front().diagnostic->code, Code::UnlabelledBlock);
}

TEST(Markdown, ConversionKeepsAContinuationOne) {
  const std::string text = block("pgn", "1. e4 e5") + block("pgn", "2. Nf3 Nc6");
  const Conversion conversion = converted(text, "coordinate", "md");
  EXPECT_NE(conversion.text.find("nb8-c6"), std::string::npos);
  check_reads_as(conversion.text, text, "md");
  EXPECT_TRUE(converted(block("toguz-dash", "7-6*"), "toguz-arena", "md").refused);
}

TEST(Markdown, FormattingLeavesTheProseAlone) {
  EXPECT_EQ(formatted("a  b\n" + block("pgn", "e4   e5") + "c  d", "md"), "a  b\n" + block("pgn", "1. e4 e5") + "c  d");
}

TEST(Markdown, AFixInAQuoteKeepsItsMargin) {
  EXPECT_EQ(after_first_fix("> ```toguz\n> S5:8 -> N3\n> ```\n", "md"),
            "> ```toguz\n> [FEN \"?\"]\n> S5:8 -> N3\n> ```\n");
}

}  // namespace
}  // namespace arbiter::testing
