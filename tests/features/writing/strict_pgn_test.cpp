#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/format/strict_pgn.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string strict(std::string_view text) {
  return as_strict_pgn(analyse(open(text)[0].segment, {}).record, notation("pgn"));
}

TEST(StrictPgn, HasTheSevenTagsAndOnlyTheStandardsForms) {
  EXPECT_EQ(strict("[Letters \"de\"]\n[ECO \"A04\"]\n[White \"A \\\"B\\\"\"]\n[Date \"1/2/24\"]\n[Result "
                   "\"1-0\"]\n1.Sf3!? ; a } b\nd5 += () 2.Sg1 D"),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A \\\"B\\\"\"]\n[Black "
            "\"?\"]\n[Result \"1-0\"]\n"
            "[DateAsWritten \"1/2/24\"]\n[ECO \"A04\"]\n\n1. Nf3 $5 {a ) b} 1... d5 $14 {()} 2. Ng1 $201 1-0\n\n");
  EXPECT_THAT(strict("1. e4 (1. d4 Ke6 2. c4) e5 2. Ke3 (2. d4) Nc6 0-1"),
              HasSubstr("\n1. e4 (1. d4 {Ke6 2. c4}) 1... e5 {2. Ke3} (1... e5 2. d4) {Nc6} 0-1\n"));
}

TEST(StrictPgn, KeepsWhatIsCertainOfADate) {
  for (const auto& [written, date] : {std::pair{"1858", "1858.??.??"},
                                      {"2026-03-14", "2026.03.14"},
                                      {"14.03.2026", "2026.03.14"},
                                      {"2026.3", "2026.03.??"},
                                      {"19??.??.??", "19??.??.??"}})
    EXPECT_THAT(strict(fmt::format("[Date \"{}\"] *", written)),
                AllOf(HasSubstr(fmt::format("[Date \"{}\"]", date)), Not(HasSubstr("AsWritten"))));
  for (const char* written : {"2024.13.45", "05.03.2024", "Spring 2024"})
    EXPECT_THAT(strict(fmt::format("[Date \"{}\"] *", written)),
                AllOf(HasSubstr("[Date \"2024.??.??\"]"), HasSubstr(fmt::format("[DateAsWritten \"{}\"]", written))));
}

TEST(StrictPgn, LosesNoTag) {
  EXPECT_EQ(strict("[white \"Ann\"]\n[Annotator \"A\"]\n[Annotator \"B\"]\n[Турнир \"Кубок\"]\n[Партия \"3\"]\n[Result "
                   "\"+:-\"]\n+:-"),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Ann\"]\n[Black "
            "\"?\"]\n[Result \"1-0\"]\n"
            "[Annotator \"A\"]\n[Annotator_2 \"B\"]\n[ResultAsWritten \"+:-\"]\n[Tag \"Турнир: Кубок\"]\n[Tag_2 "
            "\"Партия: 3\"]\n\n{+:-} 1-0\n\n");
}

TEST(StrictPgn, FalsifiesNoMarkMoveOrWord) {
  EXPECT_THAT(strict("1. e4 ↑ e5 ↑ → ⨀ ⇆ =/∞ ± *"), HasSubstr("\n1. e4 $36 1... e5 $37 $41 $23 $133 $45 $16 *"));
  EXPECT_THAT(strict("1. e4 -- (1... e5 2. Nf3) 2. d4 *"), HasSubstr("\n1. e4 {--} (1. e4 e5 2. Nf3) {2. d4} *"));
  EXPECT_THAT(strict("1. e4 (1. d4) (1. c4) ! e5 ? *"), HasSubstr("\n1. e4 $1 (1. d4) (1. c4) 1... e5 $2 *"));
  EXPECT_THAT(strict("[Date \"2026-03-14T10:00:00Z\"] *"), HasSubstr("[Date \"2026.03.14\"]"));
  const std::string link = "https://a.test/" + std::string(90, 'x');
  EXPECT_THAT(strict("1. e4 {see " + link + " too} *"), HasSubstr("{see\n" + link + "\ntoo} *"));
}

TEST(StrictPgn, KeepsTheMovesInShortLines) {
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    const std::string text =
        "{" + std::string(round * 2 % 76, '%') + " %%% [%%] " + std::string(round, 'x') + "}\n" +
        random_game(notation(round % 2 == 0 ? "pgn" : "coordinate"), random, {.annotated = true}).text;
    const std::string exported = strict(text);
    EXPECT_TRUE(plays_alike(analyse(open(text)[0].segment, {}).record, analyse(open(exported)[0].segment, {}).record))
        << exported;
    for (std::size_t line = 0; line < exported.size(); line = next_line_start(exported, line))
      EXPECT_TRUE(line_end(exported, line) - line < 80 && exported[line] != '%') << exported;
  }
}

}  // namespace
}  // namespace arbiter::testing
