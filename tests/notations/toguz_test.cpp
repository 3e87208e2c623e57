#include "core/record/replay/replay.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

void check_toguz(const std::string& marked, const Texts& expected) { check(marked, expected, "toguz"); }
std::string from(const std::string& position) { return "[FEN \"" + position + "\"]\n"; }

/// After these, North has a tuzdyk in S7 and South one in N2.
const std::string kOpening = "7-6* 2-2* 4-3* 7-7 T 1-2 T ";

TEST(Toguz, TheThreeNotationsPlayTheSameGame) {
  check_reads_as("1. 76(10) 22 (10) 2.\n43(22) 77х 3. 12x", kOpening, "toguz");
  check_reads_as("s7:9 → n6 ×10 К+10\nN2:10->S2 х10\nS4:9 -> N3\nN7:10 -> S7 Т7 K+3\nS1:11 -> N2 T2 K+3", kOpening,
                 "toguz");
  EXPECT_EQ(final_positions(open("6-5*", "toguz")),
            Texts{"9S,9S,9S,9S,1,10S,10S,10S,10S/9S,9S,9S,9S,9S,1S,10S,10S,10S 10 0 N 1"});
}

TEST(Toguz, WhatIdentifiesAMoveStopsItsLine) {
  check_toguz("[Event \"?\"]\n⟦N7:9 -> S6⟧ x10",
              {"wrong-side: N7:9 -> S6 is illegal: N7 is North's pit, and South is to move"});
  check_toguz("[Event \"?\"]\n⟦S7:8 -> N5⟧\nN1:1 -> N1", {"wrong-stone-count: S7 holds 9 stones, not 8"});
  check_toguz("⟦6-6⟧* 1-1", {"wrong-last-pit: 9 stones from S6 end in N5, not in pit 6"});
  check_toguz("7-6* ⟦6-5⟧", {"illegal-move: 6-5 is illegal: N6 is empty"});
  check_cause("7-6* 6-5", "7-6*", "N6 was captured here", "toguz");
}

TEST(Toguz, AFalseOutcomeIsOneErrorAndPlayGoesOn) {
  check_toguz("S7:9 -> N6 ⟦x8⟧ K+8\nN2:10 -> S2 x10 ⟦K+9⟧", {"wrong-capture: The move captures 10 stones in N6, not 8",
                                                             "wrong-kazan: North's kazan gains 10, not 9"});
  check_toguz("1-9⟦*⟧", {"wrong-capture: No capture here: the last stone lands in S9, on South's own side"});
  check_toguz(from("9S,9S,9S,9S,9S,9S,9S,9S,4S/8,1S 40 45 S 1") + "9-1⟦*⟧",
              {"wrong-capture: No capture here: the last stone makes 5 in N1, an odd number"});
  check_toguz("1. 76⟦(12)⟧", {"wrong-kazan: South's kazan holds 10 after this move, not 12"});
}

TEST(Toguz, TheThreeRestrictionsOnATuzdyk) {
  check_toguz(from("9S,t,6,2S/8,1S 75 75 S 1") + "9-1 ⟦T⟧",
              {"wrong-tuzdyk: No tuzdyk here: South already has one, in N8"});
  check_toguz(from("2S,8/8,10S 75 75 S 1") + "9-9 ⟦T⟧", {"wrong-tuzdyk: No tuzdyk here: pit 9 never becomes one"});
  check_toguz(from("9S,7,2S/t,7,1S 75 75 S 1") + "9-1 ⟦T⟧",
              {"wrong-tuzdyk: No tuzdyk here: North's tuzdyk, in S1, has the same number"});
  check_toguz(from("9S,7,2S/8,1S 75 75 S 1") + "9-1 T", {});
}

TEST(Toguz, TheEndOfTheGame) {
  const std::string last_stone = from("8,1S/1S,7,1S 79 80 S 1") + "S9:1 -> N1 x2 K+2\n";
  check_toguz(last_stone + "N atsyz\n1-0", {});
  check_toguz(last_stone + "⟦N1:1 -> N2⟧",
              {"game-over: N1:1 -> N2 is illegal: the game is over: North is atsyz, and South wins 82 to 80"});
  check_toguz(last_stone + "⟦Победил игрок 2⟧\nПричина: соперник не имеет ходов", {"wrong-result"});
  check_toguz("S7:9 -> N6 x10\n⟦N atsyz⟧", {"false-atsyz: North is not atsyz: North still has 77 stones to sow"});
  check_toguz("7-6* 2-2*\nPLAYER 1 WINS\nReason: time", {});
}

TEST(Toguz, AScoreUnderTheWordsIsTheSameGamesResult) {
  EXPECT_EQ(final_positions(open("7-6* 2-2*\nPlayer 1 wins\n1-0", "toguz")).size(), 1U);
  check_toguz("7-6* 2-2*\nPlayer 2 wins\n⟦1-0⟧", {"wrong-result: The game has already ended in 0-1"});
}

TEST(Toguz, OneSlipInAMovesPunctuationIsOneError) {
  check_toguz("1. 76(10) 22(10) 2. ⟦433(22)⟧ 77X", {"unreadable-move"});
  check_toguz("1. 76(10) 22⟦(⟧10 2. 43(22) 77X", {"unclosed-variation"});
  check_toguz("1. 76(10) ⟦2210⟧) 2. 43(22)", {"unreadable-move"});
  check_toguz("S7:9 -> N6 x10 K+10\n⟦N2:10 = S2 x10 K+10⟧\nx10 = ten stones taken", {"unreadable-move"});
}

TEST(Toguz, AMoveWithSpacesInItIsNamedWhole) {
  check_toguz("8-7* ⟦8⟧ - 7*",
              {"unreadable-move: \"8\" cannot be read: if 8 - 7* is one move, write it without spaces"});
  EXPECT_EQ(after_first_fix("8-7* 8 - 7*", "toguz"), "8-7* 8-7*");
}

TEST(Toguz, VoidAndDoubleMoves) {
  check_reads_as("7-6* 2-4x 2-2*", "7-6* 2-2*", "toguz");
  check_toguz("⟦2x8-7⟧", {"double-move"});
  check_toguz("[Rules \"extra-move\"]\n7-6* 2-2* 4-3* 7-7 T 1-2", {});
  check_toguz("[Rules \"extra-move\"]\n⟦2x8-7⟧",
              {"double-move: 2x8-7 is illegal: only a tuzdyk earns another move, and the first half makes none: the "
               "last stone makes 10 in N7, not 3"});
}

TEST(Toguz, LooseExamplesAreJudgedOneByOne) {
  check_toguz("⟦S5:8 -> N3 x6 K+6⟧\nS3:8 -> ⟦N2⟧ quiet",
              {"no-position", "wrong-last-pit: 8 stones from S3 end in N1, not N2"});
  check_toguz(from("?") + "S5:8 -> N3 ⟦x5⟧\nS9:10 -> N9 ⟦T9⟧\nS5:8 -> N3 x6 ⟦K+4⟧",
              {"wrong-capture", "wrong-tuzdyk", "wrong-kazan"});
}

TEST(Toguz, BadPositions) {
  check_toguz(from("⟦9S,7⟧/9 0 0 S 1"), {"bad-position: Bad position: North's row has 8 pits, not 9"});
  check_toguz(from("⟦t⟧,8/8,1S 80 81 S 1"), {"bad-position: Bad position: N9 cannot be a tuzdyk"});
}

}  // namespace
}  // namespace arbiter::testing
