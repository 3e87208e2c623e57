#include "core/ide/move_entry.hpp"
#include "core/ide/board_panel.hpp"
#include "core/record/tree.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

/// The text after a click on the board, with the cursor where the click leaves it.
std::string after_click(std::string_view marked, const std::string& from, const std::string& to,
                        std::string_view kind = "pgn") {
  const Caret caret(marked, kind);
  const GameTree game = caret.game();
  const std::unique_ptr<Board> board = game.at_cursor().board();
  for (const MoveCode move : board->legal_moves()) {
    const Gesture gesture = board->view().gesture(move);
    if (gesture.from != from || (gesture.to != to && (to.empty() || gesture.also_to != to))) continue;
    const Insertion insertion = click(game, move).value();
    const Offset base = caret.offset_of(game.part(insertion.where).origin);
    return edited(caret.text, base, insertion.edits).insert(base + insertion.cursor, "‸");
  }
  return "no such move";
}

std::string blocks(const Texts& contents) {
  std::string text;
  for (const std::string& content : contents) text += "Then:\n```pgn\n" + content + "\n```\n";
  return text;
}

TEST(MoveEntry, AMoveGoesAtTheEndOfItsLine) {
  EXPECT_EQ(after_click("‸", "e2", "e4"), "1. e4‸");
  EXPECT_EQ(after_click("1. e4‸ {x} *", "e7", "e5"), "1. e4 {x} 1... e5‸ *");
  EXPECT_EQ(after_click("1. e4 (1. d4‸) e5", "d7", "d5"), "1. e4 (1. d4 d5‸) e5");
  EXPECT_EQ(after_click("1\nPe2-e4‸", "e7", "e5"), "2\nPe2-e4\npe7-e5‸");
  EXPECT_EQ(after_click("1. 76(10)‸", "N2", "", "toguz"), "1. 76(10) 22(10)‸");
  EXPECT_EQ(after_click("1. [0] a1 ⊕ c2‸", "c2", "a1", "aether"), "1. [0] a1 ⊕ c2\n2. [03] c2 → a1‸");
}

TEST(MoveEntry, InTheMiddleItIsAVariationOrAStep) {
  EXPECT_EQ(after_click("1. e4 e5‸ 2. Nf3 Nc6", "f2", "f4"), "1. e4 e5 2. Nf3 (2. f4‸) 2... Nc6");
  EXPECT_EQ(after_click("1. e4‸ e5 (1... c5)", "c7", "c5"), "1. e4 e5 (1... c5‸)");
}

TEST(MoveEntry, AGameWithoutNumbersHasAStartToo) {
  EXPECT_EQ(after_click("‸e4 e5", "d2", "d4"), "e4 (d4‸) e5");
  EXPECT_EQ(after_click("e‸4 e5", "e7", "e5"), "e4 e5‸");
}

TEST(MoveEntry, TheMoveThatEndsTheGameStatesTheResult) {
  EXPECT_EQ(after_click("1. f3 e5 2. g4‸", "d8", "h4"), "1. f3 e5 2. g4 Qh4#‸ 0-1");
  EXPECT_EQ(after_click("[Result \"*\"]\n1. f3 e5 2. g4‸ *", "d8", "h4"), "[Result \"0-1\"]\n1. f3 e5 2. g4 Qh4#‸ 0-1");
  EXPECT_EQ(after_click("1. f3 e5 2. g4 {x}‸*", "d8", "h4"), "1. f3 e5 2. g4 {x} 2... Qh4#‸ 0-1");
  EXPECT_EQ(after_click("[FEN \"k7/8/1K6/8/8/8/8/7R w - - 0 1\"]\n‸*", "h1", "h8"),
            "[FEN \"k7/8/1K6/8/8/8/8/7R w - - 0 1\"]\n1. Rh8#‸ 1-0");
  EXPECT_EQ(after_click("1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1‸", "a3", "d1", "aether"),
            "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1\n3. [2] a3 ⊕ d1‸\n1-0");
}

TEST(MoveEntry, AfterTheLastMoveOfAFinishedGameItIsAVariation) {
  for (const std::string result : {"1-0", "0-1", "1/2-1/2", "+:-"})
    EXPECT_EQ(after_click("1. f3 e5 2. g4‸ " + result, "d8", "h4"), "1. f3 e5 2. g4 (2. g4 Qh4#‸) " + result);
  EXPECT_EQ(after_click("[Result \"1-0\"]\n1. e4‸", "e7", "e5"), "[Result \"1-0\"]\n1. e4 (1. e4 e5‸)");
  EXPECT_EQ(after_click("1. e4‸ (1. e4 e5) 1-0", "c7", "c5"), "1. e4 (1. e4 e5 (1... c5‸)) 1-0");
  EXPECT_EQ(after_click("1. 76(10)‸ 0-1", "N2", "", "toguz"), "1. 76(10) (1. 76(10) 22(10)‸) 0-1");
  EXPECT_EQ(after_click("1. [0] a1 ⊕ c2‸\n1-0", "c2", "a1", "aether"),
            "1. [0] a1 ⊕ c2 (1. [0] a1 ⊕ c2 2. [03] c2 → a1‸)\n1-0");
}

TEST(MoveEntry, AMateInAVariationLeavesTheResultAlone) {
  EXPECT_EQ(after_click("1. f3 e5 2. e4 (2. g4‸) *", "d8", "h4"), "1. f3 e5 2. e4 (2. g4 Qh4#‸) *");
}

TEST(MoveEntry, PastAResultAndABlankLineItStartsAGame) {
  EXPECT_EQ(after_click("1. e4 e5 1-0\n\n‸", "d2", "d4"), "1. e4 e5 1-0\n\n1. d4‸ *");
  EXPECT_EQ(after_click("1. e4 1-0\n\n‸\n\n1. c4 *", "d2", "d4"), "1. e4 1-0\n\n1. d4‸ *\n\n1. c4 *");
  EXPECT_EQ(after_click("1. 76(10) *\n\n‸", "S7", "", "toguz"), "1. 76(10) *\n\n1. 76(10)‸ *");
  EXPECT_EQ(after_click("1. e4 e5 *\n‸", "d2", "d4"), "1. e4 e5 2. d4‸ *\n");
  EXPECT_EQ(after_click("1. e4 e5\n\n‸", "d2", "d4"), "1. e4 e5 2. d4‸\n\n");
}

TEST(MoveEntry, OnAnUnplayableMoveItTakesItsPlace) {
  EXPECT_EQ(after_click("1. e4 e‸4! {x} 2. Nf3", "e7", "e5"), "1. e4 e5‸! {x} 2. Nf3");
  EXPECT_EQ(after_click("1. e4 e5 Nf‸", "g1", "f3"), "1. e4 e5 2. Nf3‸");
  EXPECT_EQ(after_click("1. e4 e5 2. N‸", "g1", "f3"), "1. e4 e5 2. Nf3‸");
  EXPECT_EQ(after_click("1. e4 e5 (c4‸)", "c7", "c5"), "1. e4 e5 (1... c5‸)");
  EXPECT_EQ(after_click("1. 76(10) z‸2(12) 2. 43(22)", "N2", "", "toguz"), "1. 76(10) 22(10)‸ 2. 43(22)");
  EXPECT_EQ(after_click("1. 7‸5 (10) 22(10)", "S7", "", "toguz"), "1. 76(10)‸ 22(10)");
}

TEST(MoveEntry, ACastlingKingGoesToItsSquareOrToItsRook) {
  const std::string standard = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. ";
  const std::string shuffled = "[Variant \"Chess960\"]\n[FEN \"4k3/8/8/8/8/8/8/1K5R w H - 0 1\"]\n\n1. ";
  for (const std::string to : {"g1", "h1"}) {
    EXPECT_EQ(after_click(standard + "‸", "e1", to).substr(standard.size()), "O-O‸ ");
    EXPECT_EQ(after_click(shuffled + "‸", "b1", to).substr(shuffled.size()), "O-O‸ ");
  }
}

TEST(MoveEntry, MarkdownBlocksAreOneGame) {
  EXPECT_EQ(after_click(blocks({"1. e4 e5‸", "2. Nf3 Nc6"}), "g1", "f3", "md"), blocks({"1. e4 e5", "2. Nf3‸ Nc6"}));
  EXPECT_EQ(after_click(blocks({"1. e4 e5‸", "2. Nf3 Nc6"}), "f1", "c4", "md"),
            blocks({"1. e4 e5", "2. Nf3 (2. Bc4‸) 2... Nc6"}));
  EXPECT_EQ(after_click(blocks({"1. e4‸ e5", "1... c5"}), "c7", "c5", "md"), blocks({"1. e4 e5", "1... c5‸"}));
  EXPECT_EQ(after_click(blocks({"1. e4 e5‸", "1. d4 d5", "2. c4"}), "c2", "c4", "md"),
            blocks({"1. e4 e5 2. c4‸", "1. d4 d5", "2. c4"}));
}

TEST(MoveEntry, NewLinesInAQuoteKeepItsMargin) {
  EXPECT_EQ(after_click("> ```toguz\n> S7:9 -> N6‸\n> ```\n", "N2", "", "md"),
            "> ```toguz\n> S7:9 -> N6\n> N2:10 -> S2 x10 K+10‸\n> ```\n");
}

TEST(MoveEntry, TheFirstMoveOfAnEmptyBlockGoesAfterItsMargin) {
  EXPECT_EQ(after_click("> ```pgn\n> ‸\n> ```\n", "e2", "e4", "md"), "> ```pgn\n> 1. e4‸\n> ```\n");
  EXPECT_EQ(after_click("> ```pgn\n>‸\n> ```\n", "e2", "e4", "md"), "> ```pgn\n> 1. e4‸\n> ```\n");
  EXPECT_EQ(after_click("- ```pgn\r\n‸\r\n  ```\r\n", "e2", "e4", "md"), "- ```pgn\r\n  1. e4‸\r\n  ```\r\n");
}

}  // namespace
}  // namespace arbiter::testing
