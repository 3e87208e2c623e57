#include "core/record/notes/review_notes.hpp"

#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

TEST(ReviewNotes, GiveAFaultWithItsReasonAndItsBetterLine) {
  const std::string reason = "g4?? allows mate in one with Qh4#. Better was Nc3.";
  const Analysis game =
      analyse(open("1. f3 e5 2. g4 $4 {[%eval #-1] " + fault_comment(Fault::Blunder, true, true, reason) +
                   " Oops.} (2. e4) (2. Nc3 d5 {[%review line 2]}) Qh4#")[0]
                  .segment,
              {});
  const std::vector<Node> moves = Node::end_of_game(game.record).path();
  EXPECT_FALSE(fault_note(moves[1]));
  const FaultNote note = fault_note(moves[2]).value();
  EXPECT_EQ(note.kind, Fault::Blunder);
  EXPECT_EQ(note.reason, reason);
  EXPECT_EQ(note.better.value().first()->text(), "Nc3");
  EXPECT_TRUE(note.is_puzzle);
  const std::vector<GraphPoint> graph = graph_of(game.record);
  ASSERT_EQ(graph.size(), 2);
  EXPECT_EQ(graph[0].fault, Fault::Blunder);
  EXPECT_EQ(graph[1].value, "0-1");
}

TEST(ReviewNotes, TellTheAuthorsWordsFromTheReviews) {
  const std::string own = fault_comment(Fault::Mistake, false, false, "e4? loses a pawn to d5. Better was d4.");
  const CommentWords words = words_in("Mine. [%clk 0:01] " + own + " Also mine.");
  EXPECT_EQ(words.author, "Mine. Also mine.");
  EXPECT_EQ(words.reason, "e4? loses a pawn to d5. Better was d4.");
  std::string changed = own;
  EXPECT_EQ(words_in(changed.replace(own.find("pawn"), 4, "rook")).author, "e4? loses a rook to d5. Better was d4.");
  EXPECT_EQ(words_in(std::string(own).replace(own.find("] "), 2, "] [%clk 0:01]\n")).reason, words.reason);
  EXPECT_EQ(words_in(summary_comment(std::vector{eval_command(1)}, "White: 1.") + " Well played.").summary,
            "White: 1.");
  EXPECT_EQ(words_in("[%review summary] White: 0 inaccuracies, 0 mistakes, 1 blunder. Ha. [%review end]").author,
            "Ha.");
}

}  // namespace
}  // namespace arbiter::testing
