#include "core/record/replay/replay.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

const std::string kBestemshe = "[Variant \"Bestemshe\"]\n";

std::string bestemshe_from(const std::string& position) { return kBestemshe + "[FEN \"" + position + "\"]\n"; }

TEST(Bestemshe, HasFivePitsOfFiveStones) {
  EXPECT_EQ(final_positions(open(kBestemshe, "toguz")), Texts{"5S,5S,5S,5S,5S/5S,5S,5S,5S,5S 0 0 S 1"});
  EXPECT_EQ(final_positions(open(kBestemshe + "4-3*", "toguz")), Texts{"5S,5S,1,6S,6S/5S,5S,5S,1S,6S 6 0 N 1"});
  EXPECT_EQ(completions(kBestemshe + "S‸", "toguz").size(), 5U);
  check(kBestemshe + "⟦6-1⟧", {"illegal-move: 6-1 is illegal: there is no pit 6: they run from 1 to 5"}, "toguz");
  check_reads_as(kBestemshe + "1. 43(6) 22(6)", kBestemshe + "S4:5 -> N3 x6\nN2:6 -> S2 x6", "toguz");
}

TEST(Bestemshe, ThreeStonesMakeNoTuzdyk) {
  const std::string start = bestemshe_from("4,2S/4,1S 24 23 S 1");
  EXPECT_EQ(final_positions(open(start + "5-1", "toguz")), Texts{"4,3S/5 24 23 N 1"});
  check(start + "5-1 ⟦T⟧", {"wrong-tuzdyk: No tuzdyk here: this game has no tuzdyks"}, "toguz");
  check(bestemshe_from("4,⟦t⟧/4,1S 24 25 S 1"), {"bad-position"}, "toguz");
}

TEST(Bestemshe, MoreThanTwentyFiveWin) {
  check(bestemshe_from("1S,3,1S/4,1S 24 23 S 1") + "5-1* ⟦5-1⟧",
        {"game-over: 5-1 is illegal: the game is over: South wins 26 to 23"}, "toguz");
  check(bestemshe_from("2S,3,1S/4,1S 23 23 S 1") + "5-1* 5-1", {}, "toguz");
}

TEST(Bestemshe, ANewGameFromHereKeepsTheVariant) {
  std::string text = assisted(kBestemshe + "4-3*‸ *", "Start a new game", "toguz");
  text.erase(text.find("‸"), std::strlen("‸"));
  EXPECT_EQ(final_positions(open(text, "toguz")), Texts(2, "5S,5S,1,6S,6S/5S,5S,5S,1S,6S 6 0 N 1"));
}

}  // namespace
}  // namespace arbiter::testing
