#include "core/record/tree.hpp"
#include "core/text/words.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

std::string promoted(std::string_view text, std::string_view kind = "pgn") { return assisted(text, "Promote", kind); }

TEST(Assists, EachDoesWhatTheExampleAtTheTopOfItsFileShows) {
  for (const auto& [name, example] : assist_examples()) {
    const std::string expected(trimmed(example.after));
    std::string actual(trimmed(assisted(example.before, example.title, example.kind)));
    if (expected.ends_with("…")) actual = actual.substr(0, expected.size() - std::strlen("…")) + "…";
    EXPECT_EQ(actual, expected) << name;
  }
  EXPECT_GE(assist_examples().size(), 7U);
}

TEST(Editing, AResultThatTheRulesGaveFollowsTheMainLine) {
  const std::string mate = "[Result \"0-1\"]\n\n1. f3 e5 2. g4 (2. e4‸) 2... Qh4# 0-1\n";
  EXPECT_EQ(promoted(mate), "[Result \"*\"]\n\n1. f3 e5 2. e4‸ (2. g4 Qh4#) *\n");
  EXPECT_EQ(promoted("[Result \"*\"]\n\n1. f3 e5 2. e4 (2. g4‸ Qh4#) *\n"),
            "[Result \"0-1\"]\n\n1. f3 e5 2. g4‸ (2. e4) 2... Qh4# 0-1\n");
  EXPECT_TRUE(promoted("1. [1] b1 ⊕ c3 (1. [0] a1 ⊕ c2‸)\n2. [01] c3 ⊕ d1\n3. [2] a3 ⊕ d1\n1-0\n", "aether")
                  .ends_with(")\n*\n"));
}

TEST(Editing, ACommentAfterAVariationStaysWithItsLine) {
  EXPECT_EQ(promoted("1. e4 e5 (1... c5‸) {then} 2. Nf3 *"), "1. e4 c5‸ (1... e5 {then} 2. Nf3) *\n");
}

TEST(Editing, AResignationOutlastsAPromotion) {
  EXPECT_EQ(promoted("1. e4 e5 (1... c5‸) 1-0"), "1. e4 c5‸ (1... e5) 1-0\n");
}

TEST(Editing, ALineThatALaterBlockGoesOnFromIsNotDemoted) {
  const auto in_blocks = [](const std::string& first, const std::string& second) {
    return "```pgn\n" + first + "\n```\n```pgn\n" + second + "\n```\n";
  };
  const auto lesson = [&](const std::string& first, const std::string& second) {
    return promoted(in_blocks(first, second), "md");
  };
  EXPECT_EQ(lesson("1. e4 e5 (1... c5‸) 2. Nf3", "2... Nc6"), "not offered");
  EXPECT_EQ(lesson("1. e4 e5 (1... c5‸)", "1. d4"), in_blocks("1. e4 c5‸ (1... e5)", "1. d4"));
  EXPECT_EQ(lesson("1. e4 e5 (1... c5‸)", "1... e6"), in_blocks("1. e4 c5‸ (1... e5)", "1... e6"));
  EXPECT_EQ(lesson("1. e4 e5 (1... c5 2. c3 (2. d4‸))", "2. Nf3"),
            in_blocks("1. e4 e5 (1... c5 2. d4‸ (2. c3))", "2. Nf3"));
}

TEST(Editing, ANewGameGoesAfterTheLastBlockOfTheOldOne) {
  const std::string text =
      assisted("```pgn\n1. e4‸ e5\n```\n> ```pgn\n> 2. Nf3\n> ```\n\n```pgn\n1. d4\n```\n", "Start a new", "md");
  EXPECT_NE(text.find("2. Nf3\n> \n> [Event"), std::string::npos) << text;
  EXPECT_NE(text.find("\n> [FEN \"rnbqkbnr/pppppppp/8/8/4P3/"), std::string::npos) << text;
}

TEST(Editing, ANewGameKeepsTheLettersOfTheOldOne) {
  for (const std::string tag : {"[Letters \"en\"]\n", "[Letters \"de\"]\n"}) {
    EXPECT_TRUE(assisted(tag + "1. e4‸ *", "Start a new").ends_with(tag + "\n‸*"));
    const std::string lesson = "```pgn\n" + tag + "1. e4\n```\n```pgn\n1... e5‸\n```\n";
    EXPECT_TRUE(assisted(lesson, "Start a new", "md").ends_with(tag + "\n‸*\n```\n"));
  }
}

TEST(Editing, AnInsertedDiagramIsTrue) {
  const std::string text =
      assisted("1. [0] a1 ⊕ c2‸ (1. [1] b1 ⊕ c3)\n2. [03] c2 → a1\n", "Insert a diagram", "aether");
  EXPECT_NE(text.find("\n2 [1]  [2]  [03] [0]\n"), std::string::npos) << text;
  EXPECT_TRUE(text.starts_with("1. [0] a1 ⊕ c2 (1. [1] b1 ⊕ c3)\n")) << text;
  check_reads_as(text, "1. [0] a1 ⊕ c2 2. [03] c2 → a1", "aether");
}

}  // namespace
}  // namespace arbiter::testing
