#include "core/format/change.hpp"

#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

/// The text after a change at the cursor, which must pass the guard.
std::string changed(std::string_view marked, const std::function<void(GameEditor&, const Record&, TokenIndex)>& change,
                    std::string_view kind = "pgn") {
  const Caret caret(marked, kind);
  GameEditor editor(caret.analysis);
  change(editor, caret.record(), token_from(caret.record(), caret.place.offset));
  const SegmentEdits edits = editor.finish(caret.place.index);
  EXPECT_TRUE(passes_guard(caret.document, {&edits, 1})) << marked;
  return caret.after(edits.edits);
}

std::string without(std::string_view marked, std::string_view kind = "pgn") {
  return changed(
      marked, [](GameEditor& editor, const Record&, TokenIndex token) { editor.remove(token); }, kind);
}

TEST(GameEditor, WhatIsRemovedLeavesItsNeighboursApart) {
  EXPECT_EQ(without("1. e4 ‸{a} e5"), "1. e4 e5");
  EXPECT_EQ(without("1. e4‸{a}e5"), "1. e4 e5");
  EXPECT_EQ(without("1. e4‸!? e5"), "1. e4 e5");
  EXPECT_EQ(without("1. e4 ‸(1. d4 {a} (1. c4)) e5"), "1. e4 e5");
  EXPECT_EQ(without("1. e4 (‸{a} 1. d4) e5"), "1. e4 (1. d4) e5");
  EXPECT_EQ(without("1. e4 ; a\n‸{b} e5"), "1. e4 ; a\ne5");
  EXPECT_EQ(without("[A \"a\"]\n‸[B \"b\"]\n\n1. e4"), "[A \"a\"]\n\n1. e4");
  EXPECT_EQ(without("[A \"a\"]\n\n‸{a} 1. e4"), "[A \"a\"]\n\n1. e4");
  EXPECT_EQ(without("> ```pgn\n> 1. e4\n> ‸{a} e5\n> ```\n", "md"), "> ```pgn\n> 1. e4 e5\n> ```\n");
}

TEST(GameEditor, NotesGoWhereOtherProgramsExpectThem) {
  const auto annotate = [](GameEditor& editor, const Record& record, TokenIndex token) {
    editor.add_mark(Node(record, token), "$1");
    editor.add_comment(Node(record, token), "a}b");
    editor.add_variation(Node(record, token), "1. c4");
    editor.set_tag("Round", "2");
  };
  EXPECT_EQ(changed("1. ‸e4! {x} (1. d4) e5", annotate), "[Round \"2\"]\n\n1. e4! $1 {a)b} {x} (1. d4) (1. c4) e5");
  EXPECT_EQ(changed("[Round \"1\"]\r\n1. ‸e4 ; x\r\ne5", annotate),
            "[Round \"2\"]\r\n1. e4 $1 {a)b} ; x\r\n(1. c4)\r\ne5");
}

}  // namespace
}  // namespace arbiter::testing
