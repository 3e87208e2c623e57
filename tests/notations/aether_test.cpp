#include <fmt/core.h>

#include "core/record/replay/replay.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

void check_aether(const std::string& marked, const Texts& expected) { check(marked, expected, "aether"); }

const std::string kTwoMoves = "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1\n";

TEST(Aether, EveryFormOfAMerge) {
  for (const char* move : {"[0] a1 + c2", "a1xc2", "A1×C2 → [A,D]", "A1×C2 [A, D]", "[0] a1 ⊕ [3] c2 -> c2",
                           "[0] a1 ⊕ [3] c2 → [03] на c2", "[0]a1⊕c2 → [0,3] on c2 (a remark)"}) {
    check_reads_as(std::string("1. ") + move, "1. [0] a1 ⊕ c2", "aether");
  }
  for (const char* ending : {" → [∗] → WIN", " -> [all]", " -> [*] WIN", " → WIN"})
    check_reads_as(kTwoMoves + "3. [2] a3 ⊕ d1" + ending, kTwoMoves + "3. [2] a3 ⊕ d1 1-0", "aether");
}

TEST(Aether, AMoveReadsAlikeWhateverFollowsIt) {
  for (const std::string gap : {"\n", "\r\n", " ", "  ", " {x} "})
    check_reads_as(fmt::format("1. [1] b1 ⊕ c3{0}2. [01] c3 → b1{0}", gap), "1. b1+c3 2. c3->b1", "aether");
}

TEST(Aether, TheThreeNumberings) {
  for (const char* text : {"1. b1+c3 2... c3+d1 3. a1+c2", "1. b1+c3 2: c3+d1 3. a1+c2", "1. b1+c3 1... c3+d1 2. a1+c2",
                           "**1.** b1+c3\n...\n**2.** [01] + d1 (2. a1+c2)\n**3.** a1+c2"}) {
    check_reads_as(text, kTwoMoves + "3. [0] a1 ⊕ c2", "aether");
  }
  EXPECT_EQ(final_positions(open(kTwoMoves + kTwoMoves, "aether")).size(), 2U);
}

TEST(Aether, Reasons) {
  check_aether("1. ⟦[0] a1 ⊕ b2⟧", {"illegal-move: [0] a1 ⊕ b2 is illegal: a1 to b2 is no knight's move: from a1 a "
                                    "piece reaches b3, c2, c4 and d3"});
  check_aether("1. [0] a1 ⊕ c2\n2. ⟦a1 ⊕ b3⟧", {"illegal-move: a1 ⊕ b3 is illegal: a1 is empty"});
  check_aether("1. ⟦[1] a1 ⊕ c2⟧", {"wrong-mask: a1 holds [0], not [1]"});
  check_aether("1. ⟦[0] a1 → c2⟧", {"wrong-sign: c2 holds [3], so this move is a merge"});
  check_aether(
      "1. ⟦[0] ⊕ c2⟧",
      {"ambiguous-move: [0] ⊕ c2 is ambiguous: a1, b4, c3 and d2 all hold [0], so the move must name its cell"});
  check_aether("1. [0] a1 ⊕ c2 → ⟦[01]⟧\n2. [03] c2 → a1", {"wrong-merge-result: [0] and [3] make [03], not [01]"});
  check_aether("1. [0] a1 ⊕ c2 → ⟦WIN⟧", {"wrong-merge-result: This is no win: [03] still lacks [12]"});
  check_aether(kTwoMoves + "3. [2] a3 ⊕ d1\n4. ⟦[0] a1 ⊕ c2⟧", {"game-over"});
  check_aether("1. ⟦[А] a1 ⊕ c2⟧", {"look-alike-letter"});
  check_aether("1. ⟦[0] а1 ⊕ c2⟧", {"look-alike-letter"});
}

TEST(Aether, FiftyQuietMovesDraw) {
  check_aether("[FEN \"0,.,./.,.,./.,.,1 1 49\"]\n1. [0] a1 → b2\n2. ⟦[0] b2 → a1⟧",
               {"game-over: [0] b2 → a1 is illegal: the game is over: it is a draw by fifty moves without a merge"});
}

TEST(Aether, ADiagramStartsAGameOrIsChecked) {
  const std::string start = "  a b c\n1 0 . .\n2 . [1] .\n3 . . 2\n";
  EXPECT_EQ(final_positions(open(start + "2... [0] a1 ⊕ b2", "aether")), Texts{".,.,./.,01,./.,.,2 1 0"});
  check_aether(start + "1. [0] a1 ⊕ b2\n  a b c\n1 . . .\n2 . ⟦[1]⟧ .\n3 . . 1\n",
               {"diagram-differs: The diagram shows [1] on b2, where the game has [01]"});
  check_aether("  a b c\n1 0 . .\n⟦2 . 1⟧\n3 . . 2\n", {"bad-position: Rank 2 has 2 cells, not 3"});
}

}  // namespace
}  // namespace arbiter::testing
