// Chess in the piece letters of other languages.

#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

const std::string kRussian = "[Letters \"ru\"]\n\n";
const std::string kFrench = "[Letters \"fr\"]\n\n";

std::string in_letters(std::string_view text, std::string_view letters) {
  const Conversion conversion = convert_segment(open(text), 0, notation("pgn"), {.letters = letters});
  return conversion.refused ? "refused" : conversion.text;
}

TEST(Letters, AreTheGamesOwnSpelling) {
  const std::string game = kRussian + "1. e4 e5 2. Кf3 Кc6 3. Сc4 Сc5 4. С:f7+ Кр:f7 5. 0-0 Фf6 6. Крh1 Лb8 *\n";
  check_reads_as(game, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Bxf7+ Kxf7 5. O-O Qf6 6. Kh1 Rb8");
  EXPECT_TRUE(diagnose(open(game), Severity::Hint).empty());
  EXPECT_EQ(formatted(game), game);
  EXPECT_EQ(formatted(kRussian + "1.Kf3 d5 2.Kg1 e5 3.e3 Kpe7"), kRussian + "1. Кf3 d5 2. Кg1 e5 3. e3 Крe7\n");
}

TEST(Letters, AreSettledBeforeAMoveIsRead) {
  check_reads_as(kFrench + "1. e4 e5 2. Re2", "1. e4 e5 2. Ke2");
  check_reads_as("[Letters \"nl\"]\n1. Pf3", "1. Nf3");
  const std::string position = "[FEN \"8/P7/8/8/8/8/7k/K7 w - - 0 1\"]\n";
  check_reads_as(position + "[Letters \"hu\"]\n1. a8=B", position + "1. a8=R");
  check_reads_as(position + kRussian + "1. a8Ф", position + "1. a8=Q");
}

TEST(Letters, AreCompletedAndFixed) {
  EXPECT_EQ(completions(kRussian + "1. К‸"), (Texts{"Кa3", "Кc3", "Кf3", "Кh3"}));
  EXPECT_EQ(completions(kFrench + "1. e4 e5 2. R‸"), Texts{"Re2"});
  EXPECT_EQ(after_first_fix(kRussian + "1. e4 e5 2. Кf3 Кc6 3. Сb6 a6 4. Сa4"),
            kRussian + "1. e4 e5 2. Кf3 Кc6 3. Сb5 a6 4. Сa4");
  EXPECT_EQ(fixed(kRussian + "1. e4 e5 2. К:f3+"), kRussian + "1. e4 e5 2. Кf3");
}

TEST(Letters, OfAnotherLanguageAreAnError) {
  check(kFrench + "1. ⟦Nf3⟧ Cc6",
        {"wrong-piece-letter: \"Nf3\" cannot be read: this game's piece letters are R, D, T, F, C. If these are "
         "English, the move is Cf3"});
  EXPECT_EQ(after_first_fix(kFrench + "1. Nf3 Cc6"), kFrench + "1. Cf3 Cc6");
  check(kRussian + "1. e4 e5 2. ⟦Сс4⟧", {"look-alike-letter"});
  check("[Letters \"⟦xx⟧\"]\n1. Nf3", {"bad-tag-value"});
}

TEST(Letters, TheMessageAndTheFixesNameOneLanguage) {
  check("1. e4 e5 2. ⟦Cf3⟧ Cc6 3. Ab5",
        {"wrong-piece-letter: \"Cf3\" cannot be read: PGN's piece letters are K, Q, R, B and N. If these are Spanish "
         "or Italian, the move is Nf3. To keep them, add [Letters \"es\"], or set letters to es in arbiter.json"});
  EXPECT_EQ(fix_titles("1. e4 e5 2. Cf3 Cc6 3. Ab5"),
            (Texts{"Translate the game's piece letters from Spanish or Italian",
                   "Keep the letters as they are, with [Letters \"es\"]", "Make it a comment"}));
}

TEST(Letters, ATranslationLeavesTheGamesOwnAlone) {
  EXPECT_EQ(after_first_fix("[Letters \"ru\"] 1. e4 e5 2. Кf3 Кc6 3. Сb5 Nf6 4. Крe2 *"),
            "[Letters \"ru\"] 1. e4 e5 2. Кf3 Кc6 3. Сb5 Кf6 4. Крe2 *");
}

TEST(Letters, HoldForTheBlocksThatGoOnFromTheirGame) {
  check("```pgn\n[Letters \"de\"]\n1. Sf3 d5\n```\n```pgn\n2. Sc3 Lf5\n```\n```pgn\n1. Nf3\n```\n", {}, "md");
}

TEST(Letters, EveryLanguageMakesTheRoundTrip) {
  std::mt19937 random(1);
  for (const std::string_view letters : grammar::notations().letters()) {
    const std::string game = formatted(random_game(notation("pgn"), random, {200, true}).text);
    const std::string there = in_letters(game, letters);
    EXPECT_EQ(there == game, letters == "en") << there;
    EXPECT_TRUE(diagnose(open(there), Severity::Hint).empty()) << there;
    EXPECT_EQ(in_letters(there, ""), game);
  }
  EXPECT_EQ(in_letters("1. Nf3 Nf6", "figurines"), "[Letters \"figurines\"]\n\n1. ♘f3 ♘f6\n");
}

}  // namespace
}  // namespace arbiter::testing
