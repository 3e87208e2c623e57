// A score sheet that is set in columns is never read across.

#include <fmt/core.h>

#include "core/format/house_style.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

TEST(Columns, GetOneErrorThatNamesThem) {
  check("1. d4 d5    ⟦4. e3⟧ e6\n2. c4 c6    5. Nc3 Nf6\n3. Nf3 Bf5  6. Bd3 *\n",
        {"sheet-in-columns: This sheet is set in columns, which start at moves 1 and 4, so it is not read across"});
  check("1. d4 d5  ⟦3. Nf3⟧ Nf6  5. Nc3 *\n2. c4 c6  4. e3 e6\n",
        {"sheet-in-columns: This sheet is set in columns, which start at moves 1, 3 and 5, so it is not read across"});
}

TEST(Columns, AreSeenThroughSlips) {
  check("1. d4 d5  ⟦4. e3⟧ e6\n3. Nf3 Nf6  6. Bd3 Bd6\n", {"sheet-in-columns"});
  check("1. d4 d5  ⟦4. e3⟧ e6\n2. c4 c6  8. Nc3 Nf6\n3. Nf3 Bf5  6. Bd3 Bd6\n", {"sheet-in-columns"});
  const std::string replies_below = "1. e4   ⟦3. Bb5⟧\n   e5      a6\n2. Nf3  4. Ba4\n   Nc6     Nf6\n";
  check(replies_below, {"sheet-in-columns"});
  EXPECT_EQ(fix_titles(Caret(replies_below).text), Texts{});
}

TEST(Columns, OneNumberThatJumpsIsOnlyASlip) {
  check("1. d4 d5 ⟦4.⟧ c4 c6\n3. Nf3 Nf6 4. e3 e6\n", {"wrong-move-number"});
  EXPECT_EQ(open("1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0\n2. d4").entries().size(), 2U);
}

TEST(Columns, AFixPutsThemInOrder) {
  const std::string ordered = "1. d4 d5\n2. c4 c6\n3. Nf3 Nf6\n4. e3";
  EXPECT_EQ(after_first_fix("1. d4 d5  4. e3 1-0\n2. c4 c6\n3. Nf3 Nf6\n"), ordered + "\n1-0\n");
  EXPECT_EQ(after_first_fix("1. d4 d5  4. e3\n2. c4 c6  5.\n3. Nf3 Nf6  6.\n1-0 {time}\n"), ordered + "\n1-0 {time}\n");
  EXPECT_EQ(
      after_first_fix("1. d4 d5  3. Nf3 Nf6\n2. c4 {solid} c6  4. e3 (4. g3 g6 5. a3) e6\n5. a3 a6  7. h3\n6. b3 b6"),
      "1. d4 d5\n2. c4 {solid} c6\n3. Nf3 Nf6\n4. e3 (4. g3 g6 5. a3) e6\n5. a3 a6\n6. b3 b6\n7. h3");
  for (const char* sheet : {"1) d4 d5  4) e3\n2) c4 c6\n3) Nf3 Nf6\n", "1\td4\td5\t4\te3\n2\tc4\tc6\n3\tNf3\tNf6\n",
                            "| 1 | d4 | d5 | 4 | e3 |\n| 2 | c4 | c6 |\n| 3 | Nf3 | Nf6 |\n"})
    check_reads_as(after_first_fix(sheet), ordered);
}

TEST(Columns, InEveryNotationNoRewriteTouchesThem) {
  std::mt19937 random(3);
  for (const Dialect* dialect : grammar::notations().dialects()) {
    const std::string_view kind = kind_of(*dialect);
    for (std::size_t round = 0; round < 12; ++round) {
      const Analysis game = analyse(open(random_game(*dialect, random, {.most_moves = 30}).text, kind)[0].segment, {});
      const HouseStyle style = HouseStyle::standard(*dialect);
      Texts cells;
      for (const Node move : Node::end_of_game(game.record).path()) {
        const std::unique_ptr<Board> board = move.previous().board();
        if (cells.size() < style.numbering.number_at(board->ply())) cells.push_back(style.number(*board));
        cells.back() += " " + style.spell(*board, move.token().move);
      }
      const std::size_t columns = 2 + round % 2;
      const std::size_t rows = (cells.size() + columns - 1) / columns;
      if (rows < 2 || game.record.has(TokenKind::Tag)) continue;
      cells.back() += " *";
      std::string sheet;
      for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t cell = row; cell < cells.size(); cell += rows) sheet += fmt::format("{:24}  ", cells[cell]);
        sheet += "\n";
      }
      const std::vector<Found> found = diagnose(open(sheet, kind));
      ASSERT_EQ(found.size(), 1U) << sheet;
      EXPECT_EQ(found[0].diagnostic->code, Code::SheetInColumns) << sheet;
      EXPECT_EQ(formatted(sheet, kind), sheet);
      EXPECT_EQ(fixed(sheet, kind), sheet);
      EXPECT_EQ(converted(sheet, dialect->info.name, kind).text, sheet);
      EXPECT_EQ(final_positions(open(after_first_fix(sheet, kind), kind)),
                Texts{Node::end_of_game(game.record).board()->position_string()})
          << sheet;
    }
  }
}

}  // namespace
}  // namespace arbiter::testing
