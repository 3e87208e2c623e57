// Plays random moves on the board, with the cursor at random places, and reads the text back after each.

#include <random>

#include "core/ide/board_panel.hpp"
#include "core/ide/move_entry.hpp"
#include "core/ide/navigation.hpp"
#include "core/record/tree.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

constexpr int kClicks = 150;

constexpr std::string_view kAwkwardLesson = R"(```pgn
1. e4 e5
```
Then:
```pgn
2. Nf3 Nc6
```
Or:
```pgn
2. f4
```
> ```aether
>
> ```
- ```toguz

  ```
)";

Caret caret_at(std::string text, Offset cursor, std::string_view kind) { return Caret(text.insert(cursor, "‸"), kind); }

std::string position_at(const Caret& caret) {
  const GameTree game = caret.game();
  const Node node = game.at_cursor();
  return node.is_live() ? node.board()->position_string() : "none";
}

std::string prose_of(const Document& document) {
  std::string prose;
  for (const Document::Entry& entry : document.entries()) {
    if (entry.segment->info.kind == SegmentKind::Markdown) prose += entry.segment->text;
  }
  return prose;
}

/// Writes the move, checks what the text then says, and returns it with the cursor where the click leaves it.
Caret click_and_check(const Caret& before, MoveCode move, std::string_view kind) {
  const GameTree game = before.game();
  const Node node = game.at_cursor();
  const Insertion insertion = write_line(game, node, {&move, 1});
  const Offset base = before.offset_of(game.part(insertion.where).origin);
  Caret after = caret_at(edited(before.text, base, insertion.edits), base + insertion.cursor, kind);
  SCOPED_TRACE(after.text);

  const std::unique_ptr<Board> board = node.board();
  board->play(move);
  EXPECT_EQ(position_at(after), board->position_string());
  EXPECT_LE(diagnose(after.document, Severity::Error).size(), diagnose(before.document, Severity::Error).size());
  EXPECT_EQ(prose_of(after.document), prose_of(before.document));

  const GameTree longer = after.game();
  const Range back = steps_from(longer, longer.at_cursor()).previous.value_or(Range{});
  EXPECT_EQ(position_at(caret_at(after.text, after.offset_of(back.end), kind)), position_at(before));
  return after;
}

/// Returns how many moves were played.
int click_around(const std::string& text, std::string_view kind, std::mt19937& random) {
  Caret caret = caret_at(text, 0, kind);
  int played = 0;
  for (int turn = 0; turn < kClicks && !::testing::Test::HasFailure(); ++turn) {
    const GameTree game = caret.game();
    const Node node = game.at_cursor();

    const std::vector<MoveCode> moves = node.is_live() ? node.board()->legal_moves() : std::vector<MoveCode>{};
    if (moves.empty() || random() % 3 == 0) {
      caret = caret_at(caret.text, step_back(caret.text, random() % (caret.text.size() + 1)), kind);
    } else {
      caret = click_and_check(caret, moves[random() % moves.size()], kind);
      ++played;
    }
  }
  return played;
}

TEST(Clicking, EveryClickWritesItsMoveAndAStepBackUndoesIt) {
  std::vector<std::pair<std::string, std::string>> samples{
      {std::string(kAwkwardLesson), "md"}, {"", "pgn"}, {"", "toguz"}, {"", "aether"}};
  for (const std::filesystem::path& path : example_files())
    samples.emplace_back(read_text(path), path.extension().string().substr(1));
  std::mt19937 random(17);
  for (const auto& [text, kind] : samples) {
    for (const std::string_view ending : {"\n", "\r\n"}) {
      ASSERT_GT(click_around(with_line_ending(text, ending), kind, random), 0) << text;
      ASSERT_FALSE(HasFailure());
    }
  }
}

}  // namespace
}  // namespace arbiter::testing
