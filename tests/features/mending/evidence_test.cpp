// What was played is never changed, and what shows a mistake is never erased.

#include <gtest/gtest.h>

#include "core/ide/move_entry.hpp"
#include "core/record/replay/replay.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

void expect_no_rewrite(const std::string& text, std::string_view kind = "pgn") {
  EXPECT_EQ(formatted(text, kind), text);
  EXPECT_EQ(fixed(text, kind), text);
}

TEST(Illegible, AQuestionMarkWhereAMoveIsDueStopsTheLine) {
  check("1. e4 e5 2. ⟦?⟧ ? 3. Bb5 a6 4. Bxc6 dxc6 *", {"illegible-move"});
  check("1. e4 e5 2. Nf3 Nc6 3. Bb5 ⟦??⟧ {smudged} 4. Ba4 *", {"illegible-move"});
  check("1. e4 e5 2. Nf3 ⟦?⟧c6 *", {"illegible-move"});
  check("1. e4 e5 ⟦?⟧ ? 3. d4 *", {"illegible-move"});
  check("1. 76(10) ⟦?⟧ 2. 99", {"illegible-move"}, "toguz");
  check("1. [0] a1 ⊕ c2\n2. ⟦?⟧\n3. [1] b1 ⊕ c3", {"illegible-move"}, "aether");
  expect_no_rewrite("1. e4 e5 2. ? ? 3. Bb5 a6 4. Bxc6 dxc6 *\n");
  expect_no_rewrite("1. e4 e5 2. Nf3 Nc6 3. Bb5 ? 4. Ba4 *\n");
}

TEST(Illegible, ElsewhereItIsAMark) {
  EXPECT_EQ(formatted("1. e4 ? e5 ? 2. Nf3 ? (2. f4 ?) 2... Nc6 ? *"), "1. e4? e5? 2. Nf3? (2. f4?) 2... Nc6? *\n");
}

TEST(StoppedLine, SaysThatMovesAreMissingWhereItsNumbersJump) {
  check("1. e4 e5 2. Nf3 Nc6 4. ⟦Ba4⟧ Nf6", {"illegal-move: Ba4 is illegal: the bishops on c1 and f1 cannot reach a4. "
                                             "The move numbers jump to 4, so moves are missing before that one"});
  const std::vector<Found> later = diagnose(open("1. e4 e5 2. Nf3 Nc6 4. d3 Nf6 5. Bxc6"), Severity::Error);
  EXPECT_EQ(later.at(0).diagnostic->related.value().span, (Span{20, 22}));
}

TEST(StoppedLine, KeepsItsNumbersAndMarks) {
  expect_no_rewrite("1. e4+ e5 2. Nf3 Nc6 4. d3 (4. d4) Nf6 5. Bxc6 *\n");
  expect_no_rewrite("1. 76(12) 22 2. 19 *\n", "toguz");
  expect_no_rewrite("5\nPe2-e4\npe7-e4\n", "chess");
}

TEST(Numbers, ThatMayShowAMisplacedMoveStay) {
  expect_no_rewrite("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Nc3 5. O-O *\n");
  expect_no_rewrite("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 h6 5. Nc3 (2. c3 d5) *\n");
  expect_no_rewrite("1. e4 e5 7. Nf3 {arbiter: ignore wrong-move-number} Nc6 *\n");
  EXPECT_EQ(converted("1. e4 e5 2. Nf3 (1. c3 d5) *", "coordinate", "pgn").text,
            "3\nPe2-e4\npe7-e5\nNg1-f3 (1. Pc2-c3 pd7-d5)\n");
}

TEST(Numbers, ThatDenyTheFenKeepTheMoveFromTheWrongPlayer) {
  const std::string fen = "[FEN \"r3k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n";
  check(fen + "1... ⟦Ra5⟧ *",
        {"wrong-side: The number of Ra5 gives the move to Black, but the FEN tag gives it to White"});
  EXPECT_EQ(after_first_fix(fen + "1... Ra5 *"), "[FEN \"r3k3/8/8/8/8/8/8/R3K3 b - - 0 1\"]\n\n1... Ra5 *");
  expect_no_rewrite(fen + "1... Ra5 *\n");
  check("[FEN \"r3k3/8/8/8/8/8/8/R3K3 b - - 0 1\"]\n1. ⟦Ra5⟧", {"wrong-side"});
  check("[FEN \"9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1\"]\n1... ⟦76⟧(10)", {"wrong-side"},
        "toguz");
}

TEST(InvisibleCharacters, CountForNothingAnywhereInAGame) {
  const std::vector<std::pair<std::string, std::string>> games{
      {"pgn", "1. e4 e5 2. Nf3 Nc6!? 3. Bb5 $14 (3. Bc4) a6 4. Bxc6 dxc6 1/2-1/2"},
      {"chess", "2\nPe2-e4\npe7-e5\n"},
      {"toguz", "S7:9 -> N6 x10 K+10\nN2:10 -> S2 x10 K+10"},
      {"toguz", "8-7* 8-7* 2-2"},
      {"toguz", "1. 87(10) 87(10) 2. 22"},
      {"aether", "1. [0] a1 ⊕ [3] c2 → [03] on c2\n2. [03] c2 → a1"}};
  for (const auto& [kind, text] : games) {
    for (std::size_t at = 0; at <= text.size(); ++at) {
      if (is_continuation_byte(text[at])) continue;
      for (const char* nothing : {"\u200B", "\u00AD"})
        check_reads_as(std::string(text).insert(at, nothing), text, kind);
    }
  }
  check("1. 8\u200B7⟦(1\u200B2)⟧", {"wrong-kazan"}, "toguz");
}

TEST(UnreadableWords, StayWhole) {
  for (const std::string word : {"14.03.2021", "12.5s", "12.50", "می\u200Cشود", "a\u00ADb", "what?$2", "x(y)z"}) {
    expect_no_rewrite("1. e4 e5 " + word + " *\n");
    expect_no_rewrite("1. 76(10) 22(10) " + word + " *\n", "toguz");
  }
  check("1. e4 e5 ⟦14.03.2021⟧ *", {"unreadable-move"});
}

TEST(Coordinate, ANumberedGameIsReadAsOne) {
  const std::string numbered = formatted("Pe2-e4\npe7-e5\n2. Ng1-f3\nnb8-c6\n");
  EXPECT_EQ(numbered, "1. Pe2-e4\n   pe7-e5\n2. Ng1-f3\n   nb8-c6\n");
  check_reads_as(numbered, "1. e4 e5 2. Nf3 Nc6");
  check_reads_as("1. Ng1-f3 Ng8-f6", "1. Nf3 Nf6", "chess");
}

TEST(Format, KeepsWhatAMoveStatesBeyondTheStandard) {
  expect_no_rewrite("1. [1] b1 ⊕ c3 → [01]\n2. [01] c3 ⊕ [3] d1 → [013] on d1\n3. [2] a3 ⊕ d1 → WIN\n", "aether");
  expect_no_rewrite("1. 76(10) 98(0) *\n", "toguz");
  EXPECT_EQ(formatted("1. 43(10) 98 2. 78(20) 55(12) 3. 67(32) 91(24) 4. 23x(35)", "toguz"),
            "1. 43(10) 98 2. 78(20) 55(12) 3. 67(32) 91(24) 4. 23X(35)\n");
}

TEST(Format, KeepsACommentBetweenGamesOffTheTags) {
  EXPECT_EQ(formatted("1. e4 *\n\n{Round 2}\n[Event \"b\"]\n1. d4 *"),
            "1. e4 *\n\n{Round 2}\n\n[Event \"b\"]\n\n1. d4 *\n");
}

TEST(Convert, EndsAGameWithTheResultOfItsTag) {
  EXPECT_EQ(converted("[Result \"1-0\"]\n1. 76(10) 22(10)", "toguz-dash", "toguz").text,
            "[Result \"1-0\"]\n\n7-6* 2-2* 1-0\n");
}

/// The text after a computed line is inserted at the cursor. Each of its moves is given as it is spelled.
std::string with_line(std::string_view marked, const Texts& moves, std::string_view kind = "pgn") {
  const Caret caret(marked, kind);
  const GameTree game = caret.game();
  const Record& record = game.at_cursor().record();
  const std::unique_ptr<Board> board = game.at_cursor().board();
  std::vector<MoveCode> line;
  for (const std::string& spelling : moves) {
    for (const MoveCode move : board->legal_moves()) {
      if (record.dialect->writer.spell(*board, move, 0) == spelling) line.push_back(move);
    }
    board->play(line.back());
  }
  const Insertion insertion = write_computed_line(game, game.at_cursor(), line);
  return edited(caret.text, caret.offset_of(game.part(insertion.where).origin), insertion.edits);
}

TEST(ComputedLine, InAGameWithAResultIsAVariation) {
  EXPECT_EQ(with_line("1. e4 e5‸ {Resigns.} 1-0", {"Nf3", "Nc6"}), "1. e4 e5 {Resigns.} (1... e5 2. Nf3 Nc6) 1-0");
  EXPECT_EQ(with_line("1. e4‸ e5 1-0", {"e5", "Nf3"}), "1. e4 e5 (1... e5 2. Nf3) 1-0");
  EXPECT_EQ(with_line("1. e4 e5‸ (1... e5 2. Nf3) 1-0", {"Nf3", "Nc6"}), "1. e4 e5 (1... e5 2. Nf3 Nc6) 1-0");
  EXPECT_EQ(with_line("[Result \"0-1\"]\n1. e4‸", {"e5"}), "[Result \"0-1\"]\n1. e4 (1. e4 e5)");
  EXPECT_EQ(with_line("[Event \"Forfeit\"]\n‸1-0", {"e4"}), "[Event \"Forfeit\"]\n{1. e4} 1-0");
  EXPECT_EQ(with_line("```pgn\n1. e4‸\n```\n```pgn\n1... e5 1-0\n```\n", {"e5", "d4"}, "md"),
            "```pgn\n1. e4\n```\n```pgn\n1... e5 (1... e5 2. d4) 1-0\n```\n");
  EXPECT_EQ(with_line("1. [0] a1 ⊕ c2‸\n1-0", {"[03] c2 → a1"}, "aether"),
            "1. [0] a1 ⊕ c2 (1. [0] a1 ⊕ c2 2. [03] c2 → a1)\n1-0");
}

TEST(ComputedLine, ContinuesAGameThatIsNotOver) { EXPECT_EQ(with_line("1. e4‸ *", {"e5"}), "1. e4 e5 *"); }

TEST(LostLetters, AreReportedOnEachLine) {
  check("[White \"⟦\uFFFD\uFFFD⟧ \uFFFD\"]\n1. e4 {⟦\uFFFD⟧}", {"replacement-character", "replacement-character"});
}

}  // namespace
}  // namespace arbiter::testing
