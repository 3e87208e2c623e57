#include "core/features/editing.hpp"

#include "core/features/cursor.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

std::string marked(const Rewrite& rewrite) { return std::string(rewrite.text).insert(rewrite.cursor, "‸"); }

TEST(Editing, PromotesAVariation) {
  const Caret caret("1. e4 e5 {a} (1... c5‸ {b} 2. c3) 2. Nf3 *");
  const TokenIndex move = move_at(caret.record(), caret.place.offset);
  EXPECT_EQ(marked(promote_variation(caret.document, 0, caret.record(), move, {}).value()),
            "1. e4 c5‸ {b} (1... e5 {a} 2. Nf3) 2. c3 *\n");
}

TEST(Editing, ANewGameStartsFromThePositionAtTheCursor) {
  const Caret caret("1. e4‸ e5 *");
  const Rewrite rewrite = start_game_from(caret.analysis, move_at(caret.record(), caret.place.offset), "\n");
  EXPECT_EQ(final_positions(open(rewrite.text)), final_positions(open("1. e4 e5 * 1. e4 *")));
  EXPECT_TRUE(marked(rewrite).ends_with("0 1\"]\n\n‸*"));
}

TEST(Editing, AnInsertedDiagramIsTrue) {
  const Caret caret("1. [0] a1 ⊕ c2‸ (1. [1] b1 ⊕ c3)\n2. [03] c2 → a1\n", "aether");
  const std::string text =
      caret.after({insert_diagram(caret.record(), move_at(caret.record(), caret.place.offset), "\n").value()});
  EXPECT_NE(text.find("\n2 [1]  [2]  [03] [0]\n"), std::string::npos) << text;
  EXPECT_TRUE(text.starts_with("1. [0] a1 ⊕ c2 (1. [1] b1 ⊕ c3)\n")) << text;
  check_reads_as(text, caret.text, "aether");
}

}  // namespace
}  // namespace arbiter::testing
