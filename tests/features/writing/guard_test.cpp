#include "core/format/guard.hpp"

#include <gtest/gtest.h>

#include <random>

#include "core/text/diff.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

const std::string kGame = "[White \"Aida\"]\n\n1. e4! {best by test} e5 (1... c5 2. Nf3) 2. Nf3 1-0\n";

bool passes(std::string_view part, std::string_view with, const Intent& intent = {}) {
  const Document document = open(kGame + "\n1. d4 *\n");
  std::string text = document[0].segment->text;
  return passes_guard(document, 0, analyse(document[0].segment, {}).record,
                      text.replace(text.find(part), part.size(), with), intent);
}

TEST(Guard, RefusesEveryKindOfLoss) {
  for (const auto& [part, with] : {std::pair{" by", ""},
                                   {"!", ""},
                                   {"Aida", "Bek"},
                                   {" 2. Nf3)", ")"},
                                   {"(1... c5 2. Nf3)", ""},
                                   {"Nf3 1-0", "Nc3 1-0"},
                                   {"1-0", "0-1"},
                                   {"1-0", "Nc6 1-0"},
                                   {"1-0", "1-0 1. c4 *"},
                                   {"test}", "test"}})
    EXPECT_FALSE(passes(part, with)) << part << " to " << with;
}

TEST(Guard, LetsAJobAlterWhatItDeclares) {
  EXPECT_TRUE(passes("} e5", "}\n1... e7-e5 {new}"));
  const auto at = static_cast<Offset>(kGame.find("by"));
  EXPECT_TRUE(passes(" by", "", {.drops = {{at, at + 2}}}));
  EXPECT_FALSE(passes(" by test", "", {.drops = {{at, at + 2}}}));
  EXPECT_TRUE(passes("1-0", "(2. f4) 1-0", {Intent::Annotated}));
  EXPECT_FALSE(passes("1-0", "Nc6 1-0", {Intent::Annotated}));
  EXPECT_TRUE(passes("e5 (1... c5 2. Nf3) 2. Nf3", "c5 (1... e5 2. Nf3) 2. Nf3", {Intent::Rearranged}));
  EXPECT_FALSE(passes("e5 (1... c5 2. Nf3) 2. Nf3", "c5 (1... e5) 2. Nf3", {Intent::Rearranged}));
  EXPECT_TRUE(passes("Nf3 1-0", "Nc3 1-0", {Intent::Corrected}));
  EXPECT_FALSE(passes("(1... c5 2. Nf3)", "2. a3 a6", {Intent::Corrected}));
}

TEST(LeastEdits, LeaveTheWordsThatStayAlone) {
  EXPECT_EQ(least_edits("1.e4 e5  2.Qh5 Nc6 3.Qxf7", "1. e4 e5 2. Qh5 {!} Nc6 3.Qxf7+"),
            (std::vector<Edit>{{{2, 2}, " "}, {{8, 9}, ""}, {{11, 11}, " "}, {{15, 15}, "{!} "}, {{25, 25}, "+"}}));
}

TEST(LeastEdits, AlwaysGiveTheNewText) {
  std::mt19937 random(5);
  const auto text = [&](std::size_t most) {
    const Texts parts{"e4", "й", " ", "\r\n", "\n", "{", "}", "1.", "😀"};
    std::string made;
    for (std::size_t count = random() % most; count > 0; --count) made += parts[random() % parts.size()];
    return made;
  };
  for (int round = 0; round < 300; ++round) {
    const std::size_t most = round % 50 == 0 ? 4'000 : 20;
    const std::string shared = text(most);
    const std::string before = text(most) + shared + text(5);
    const std::string after = text(5) + shared + text(most);
    ASSERT_EQ(apply_edits(before, least_edits(before, after)), after);
  }
}

}  // namespace
}  // namespace arbiter::testing
