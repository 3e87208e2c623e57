#include <algorithm>

#include "core/ide/completion.hpp"
#include "core/record/replay/replay.hpp"
#include "core/repair/fixes.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

void check_fix(const std::string& before, const std::string& slip, const std::string& meant,
               const std::string& after = "", std::string_view kind = "pgn") {
  EXPECT_EQ(after_first_fix(before + slip + after, kind), before + meant + after);
}

TEST(Fixes, TheLikeliestMeaningComesFirst) {
  for (const char* slip : {"nf3", "NF3", "Sf3", "Кf3", "N f3"}) check_fix("1. e4 e5 2. ", slip, "Nf3");
  for (const char* slip : {"е4", "E4"}) check_fix("1. d4 d5 2. ", slip, "e4");
  check_fix("1. ", "e2 - e4", "e2-e4", " e5");
  check_fix("1. d4 d5 2. Nf3 Nf6 3. ", "Nd2", "Nbd2");
  check_fix("1. e4 d5 2. ", "d5", "exd5");
  check_fix("1. e4 d5 2. ", "ed", "exd5");
  check_fix("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. ", "Kg1", "O-O");
  check_fix("[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"]\n1. ", "a8", "a8=Q+");
  check_fix("", "8-6*", "8-7*", "", "toguz");
  check_fix("1. ", "86(10)", "87(10)", "", "toguz");
  check_fix("1. ", "[0] а1 ⊕ c2", "[0] a1 ⊕ c2", "", "aether");
}

TEST(Fixes, TheMoveThatMakesTheRestLegalWinsAndSaysSo) {
  EXPECT_EQ(fix_titles("1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 Nf6 5. O-O").front(),
            "Bb5: the next 4 moves are then legal");
  check_fix("1. d4 d5 2. Nf3 Nf6 3. ", "Nd2", "Nfd2", " e6 4. Nc3");
}

TEST(Fixes, AmongEqualsThePieceDoesNotHang) { check_fix("1. Nf3 d6 2. ", "Nf5", "Ng5"); }

TEST(Fixes, AnEarlierSlipIsFound) {
  check_fix("[FEN \"4k3/pppp4/8/8/8/8/6K1/R6R w - - 0 1\"]\n1. ", "Rad1", "Rhd1",
            " a6 2. Kg3 b6 3. Kg4 c6 4. Rxa6 d6 5. Rxd6");
}

TEST(Fixes, MissingAndDoubledMoves) {
  check_fix("1. e4 ", "", "d5 ", "2. exd5 Qxd5 3. Nc3");
  check_fix("1. e4 e5", " e5", "", " 2. Nf3");
  check_fix("1. e4 e5 2. Nf3 Nc6", " 2. Nf3 Nc6", "", " 3. Bb5");
}

TEST(Fixes, ATitleSaysTheWholeChange) {
  EXPECT_EQ(fix_titles("1. e4 e5 2. Nc6 Nf3 3. Bb5").front(), "Swap Nc6 and Nf3");
  const std::string sheet = "1. e4 d5 3. Nc3 Qxg2 4. Bxg2";
  const std::vector<Found> found = diagnose(open(sheet), Severity::Error);
  EXPECT_EQ(english(fixes_for(*found.at(0).analysis, *found.at(0).diagnostic).at(0).title), "Insert 2. exd5 Qxd5");
}

TEST(Fixes, AGapInALineThatStopsIsFilledAndNotRenumbered) {
  EXPECT_EQ(after_first_fix("1. e4 e5 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *"),
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *");
}

TEST(Fixes, BothOfAnIllegiblePairAreWeighed) {
  const Caret caret("1. e4 e5 2. ?‸ ? 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *");
  EXPECT_EQ(english(complete(caret.document, caret.place, caret.analysis).suggestions.at(0).label), "Nf3");
}

TEST(Fixes, AFalseMarkOffersTheEarlierMoveToo) {
  EXPECT_EQ(fix_titles("[FEN \"r4r1k/8/8/8/8/8/8/1R4K1 b - - 0 1\"]\n1... Rad8 2. Ra1 Kg7 3. Rxa8"),
            (Texts{"1... Rfd8 in place of Rad8: the next 3 moves are then legal (1 other reading fits as well)",
                   "Change to Ra8"}));
}

TEST(Fixes, AnAetherMoveMayNameTheWrongCellForItsMask) {
  check_fix("1. ", "[0] a1 ⊕ [1] b3 → [01] на b3", "[0] a1 ⊕ [1] d3 → [01] на d3", "", "aether");
}

TEST(Fixes, ForeignLettersAreTranslatedThroughout) {
  EXPECT_EQ(after_first_fix("1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. Re2"), "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ke2");
  const Texts titles = fix_titles("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Kg1");
  EXPECT_TRUE(std::ranges::none_of(titles, [](const std::string& title) { return title.starts_with("Translate"); }));
}

TEST(Fixes, ProseBecomesAComment) {
  check_fix("1. e4 ", "best by test", "{best by test}", " e5 2. Nf3");
  check_fix("1. e4 e5 ", "(the best move)", "{the best move}", " 2. Nf3");
}

TEST(Fixes, SpacesBracketsAndScores) {
  check_fix("1. ", "e4e5", "e4 e5", " 2. Nf3 Nc6");
  check_fix("1. e4 e5 ", "[1... c5 2. Nf3]", "(1... c5 2. Nf3)", " 2. Nf3 *");

  check_fix("1. ", "76(10", "76(10)", " 22(10) 2. 43(22)", "toguz");
  check_fix("[Event \"a ", "long\nname", "long name", "\"]\n1. e4");
}

TEST(Fixes, AMoveOfSeveralWordsIsReplacedWhole) {
  check_fix("1. ", "[0] a1 ⊕ c2'", "[0] a1 ⊕ c2", "", "aether");
  check_fix("", "S7:9 => N6 x10 K+10", "S7:9 -> N6 x10 K+10", "", "toguz");
}

TEST(Fixes, ASecondGameWithNoResultBeforeItIsNeverWeldedToTheFirst) {
  const std::string text = "1. e4 e5\n\n1. d4 d5 2. c4\n";
  check(text, {});
  EXPECT_EQ(fixed(text), text);
  EXPECT_EQ(formatted(text), text);
}

TEST(Fixes, TheIgnoreCommentSilencesItsCode) {
  const std::string text = "1. e4 e5 2. Ke3 *";
  const std::vector<Found> found = diagnose(open(text));
  const std::string ignored =
      apply_edits(text, ignore_fix(open(text), 0, *found.at(0).analysis, *found.at(0).diagnostic).value().edits);
  EXPECT_EQ(ignored, "1. e4 e5 2. Ke3 {arbiter: ignore illegal-move} *");
  check(ignored, {});
}

TEST(FixAll, MendsAllButThePlay) {
  EXPECT_EQ(fixed("1. e4+ e5 3. ♘xf3 Nc6 4. Bb5 (4. Bb6+) a6+"), "1. e4 e5 2. Nf3 Nc6 3. Bb5 (4. Bb6+) a6");
  EXPECT_EQ(fixed("S7:9 -> N6 x8\nN2:10 -> S2", "toguz"), "S7:9 -> N6 x10 K+10\nN2:10 -> S2 x10 K+10");
}

TEST(FixAll, KeepsTheEvidenceOfAGameGoneAstray) {
  const std::string text = "1. 76(20) 22(20) 2. 43(32) 11";
  EXPECT_EQ(fixed(text, "toguz"), text);
}

}  // namespace
}  // namespace arbiter::testing
