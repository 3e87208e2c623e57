#include <algorithm>

#include "core/text/unicode.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"
#include "tests/support/random_game.hpp"

namespace arbiter::testing {
namespace {

TEST(Format, GivesTheStandardSpellingAndNumbers) {
  EXPECT_EQ(formatted("[Event  \"a\"] [Site \"b\"] e2e4 {x}e5 7.♘f3!( Bc4 )Nc6 ½-½"),
            "[Event \"a\"]\n[Site \"b\"]\n\n1. e4 {x} 1... e5 2. Nf3! (2. Bc4) 2... Nc6 1/2-1/2\n");
  EXPECT_EQ(formatted("s7:9→n6 n2:10->s2", "toguz"), "S7:9 -> N6 x10 K+10\nN2:10 -> S2 x10 K+10\n");
  EXPECT_EQ(formatted("[Size \"3\"]\nA1xB2\na b c\n1 . 1 2\n2 1 02 0\n3 2 0 1", "aether"),
            "[Size \"3\"]\n\n1. [0] a1 ⊕ b2\n\n   a    b    c\n1  .   [1]  [2]\n2 [1]  [02] [0]\n3 [2]  [0]  [1]\n");
}

TEST(Format, WrapsAndIndents) {
  EXPECT_EQ(formatted("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *", "pgn", {.line_width = 20}),
            "1. e4 e5 2. Nf3 Nc6\n3. Bb5 a6 *\n");
  EXPECT_EQ(formatted("1. e4 (1. d4 d5 (1... Nf6)) e5 *", "pgn", {.indent_variations = true}),
            "1. e4\n  (1. d4 d5\n    (1... Nf6))\n1... e5 *\n");
}

TEST(Format, AStoppedLineKeepsItsSpelling) {
  EXPECT_EQ(formatted("1.e2e4 e5 2.Ke3 ♞c6 7. what 0-0\r\n"), "1. e2e4 e5 2. Ke3 ♞c6 7. what 0-0\r\n");
}

TEST(Format, AnUnreadableLineKeepsItsPlaceAndTheCount) {
  EXPECT_EQ(formatted("3\nPe2-e4\npe7 e5\nNg1-f3\n", "chess"), "3\nPe2-e4\npe7 e5\nNg1-f3\n");
}

TEST(Format, KeepsAFalseMarkThatTheGameIgnores) {
  const std::string text = "1. e4+ {arbiter: ignore wrong-check-mark} (!)\n";
  EXPECT_EQ(formatted(text), text);
}

/// Comments, tags, marks and unreadable words, in order.
Texts preserved_texts(const std::string& text, std::string_view kind) {
  Texts kept;
  const Document document = open(text, kind);
  for (const Document::Entry& entry : document.entries()) {
    const Analysis analysis = analyse(entry.segment, {});
    for (const Token& token : analysis.record.tokens) {
      if (token.kind == TokenKind::Comment || token.kind == TokenKind::Mark || token.kind == TokenKind::Unreadable)
        kept.emplace_back(analysis.record.text_of(token));
      if (token.kind == TokenKind::Tag) kept.push_back(analysis.record.tag_value(token));
    }
  }
  return kept;
}

TEST(Convert, CarriesTagsCommentsMarksAndVariations) {
  EXPECT_EQ(converted("[Event \"a\"]\n1. e4! ± {x} (1. d4) e5 1-0", "coordinate", "pgn").text,
            "[Event \"a\"]\n\n2\nPe2-e4! ± {x} (Pd2-d4)\npe7-e5\n1-0\n");
  EXPECT_EQ(converted("1. 76(10) 22(10) {x} 0-1", "toguz-dash", "toguz").text, "7-6* 2-2* {x} 0-1\n");
}

TEST(Convert, ReportsWhatTheTargetCannotHold) {
  const Conversion conversion = converted("7-6* 2-4x 2-2*", "toguz-tournament", "toguz");
  EXPECT_EQ(conversion.text, "1. 76(10) {2-4x} 22(10)\n");
  ASSERT_EQ(conversion.remarks.size(), 1U);
  EXPECT_EQ(english(conversion.remarks.front().message),
            "toguz-tournament has no void moves, so \"2-4x\" is kept as a comment");
}

TEST(Convert, PassesFaultyAndForeignGamesThrough) {
  for (const char* text : {"1.e4  Ke7", "1. 76(10) *"}) {
    const Conversion conversion = converted(text, "coordinate", "pgn");
    EXPECT_TRUE(conversion.refused);
    EXPECT_EQ(conversion.text, text);
  }
}

TEST(Convert, RandomGamesMakeEveryRoundTrip) {
  std::mt19937 random(9);
  for (const Dialect* source : grammar::notations().dialects()) {
    for (const Dialect* target : grammar::notations().dialects()) {
      if (source == target || source->info.language != target->info.language) continue;
      for (int round = 0; round < 30; ++round) {
        const std::string_view kind = kind_of(*source);
        const std::string text = random_game(*source, random, {60, true}).text;
        const Conversion there = converted(text, target->info.name, kind);
        ASSERT_FALSE(there.refused) << text;
        const std::string back = converted(there.text, source->info.name, kind).text;
        ASSERT_TRUE(plays_alike(Caret(text, kind).record(), Caret(back, kind).record())) << text;
        ASSERT_EQ(preserved_texts(back, kind), preserved_texts(text, kind));
      }
    }
  }
}

}  // namespace
}  // namespace arbiter::testing
