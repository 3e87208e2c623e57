#include "core/features/editing.hpp"

#include "core/features/cursor.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

/// The text after a click on the board, with the cursor where the click leaves it.
std::string after_click(std::string_view marked, const std::string& from, const std::string& to,
                        std::string_view kind = "pgn") {
  const Caret caret(marked, kind);
  const TokenIndex at = move_at(caret.record(), caret.place.offset);
  const std::unique_ptr<Board> board = caret.record().board_after(at);
  for (const MoveCode move : board->legal_moves()) {
    if (board->gesture(move).from != from || board->gesture(move).to != to) continue;
    const Insertion insertion = write_line(caret.record(), at, {&move, 1}, "\n");
    return caret.after(insertion.edits).insert(caret.base + insertion.cursor, "‸");
  }
  return "no such move";
}

TEST(Editing, AMoveGoesAtTheEndOfItsLine) {
  EXPECT_EQ(after_click("‸", "e2", "e4"), "1. e4‸");
  EXPECT_EQ(after_click("1. e4‸ {x} *", "e7", "e5"), "1. e4 {x} 1... e5‸ *");
  EXPECT_EQ(after_click("1. e4 (1. d4‸) e5", "d7", "d5"), "1. e4 (1. d4 d5‸) e5");
  EXPECT_EQ(after_click("1\nPe2-e4‸", "e7", "e5"), "2\nPe2-e4\npe7-e5‸");
  EXPECT_EQ(after_click("1. 76(10)‸", "N2", "", "toguz"), "1. 76(10) 22(10)‸");
  EXPECT_EQ(after_click("1. [0] a1 ⊕ c2‸", "c2", "a1", "aether"), "1. [0] a1 ⊕ c2\n2. [03] c2 → a1‸");
}

TEST(Editing, InTheMiddleItIsAVariationOrAStep) {
  EXPECT_EQ(after_click("1. e4 e5‸ 2. Nf3 Nc6", "f2", "f4"), "1. e4 e5 2. Nf3 (2. f4‸) 2... Nc6");
  EXPECT_EQ(after_click("1. e4‸ e5 (1... c5)", "c7", "c5"), "1. e4 e5 (1... c5‸)");
}

TEST(Editing, PromotesAVariation) {
  const Caret caret("1. e4 e5 {a} (1... c5‸ {b} 2. c3) 2. Nf3 *");
  EXPECT_EQ(promote_variation(caret.document, 0, caret.record(), move_at(caret.record(), caret.place.offset), {}),
            "1. e4 c5 {b} (1... e5 {a} 2. Nf3) 2. c3 *\n");
}

TEST(Editing, ANewGameStartsFromThePositionAtTheCursor) {
  const Caret caret("1. e4‸ e5 *");
  const std::string text =
      caret.after({start_game_from(caret.record(), move_at(caret.record(), caret.place.offset), "\n")});
  EXPECT_EQ(final_positions(open(text)), final_positions(open("1. e4 e5 * 1. e4 *")));
}

TEST(Editing, AnInsertedDiagramIsTrue) {
  const Caret caret("1. [0] a1 ⊕ c2‸\n2. [03] c2 → a1\n", "aether");
  const std::string text =
      caret.after({insert_diagram(caret.record(), move_at(caret.record(), caret.place.offset), "\n").value()});
  EXPECT_NE(text.find("\n2 [1]  [2]  [03] [0]\n"), std::string::npos) << text;
  check_reads_as(text, caret.text, "aether");
}

}  // namespace
}  // namespace arbiter::testing
