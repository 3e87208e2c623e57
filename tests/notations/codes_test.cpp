#include <algorithm>

#include "core/text/words.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

/// What the example of each code has underlined, and the message that it gets.
struct Verdict {
  std::string_view code;
  std::string_view underlined;
  std::string_view message;
};

const std::vector<Verdict> kVerdicts{
    // VERDICTS
};

TEST(Codes, EachExampleGetsItsRangeItsMessageAndItsFix) {
  for (const CodeInfo& info : all_codes()) {
    if (info.example.empty()) continue;
    SCOPED_TRACE(info.name);
    const std::vector<Found> found = diagnose(open(info.example), std::max(info.severity, Severity::Warning));
    const auto verdict = std::ranges::find(kVerdicts, info.name, &Verdict::code);
    ASSERT_NE(verdict, kVerdicts.end());
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found.front().diagnostic->code, info.code);
    EXPECT_EQ(found.front().span().in(info.example), verdict->underlined);
    EXPECT_EQ(found.front().diagnostic->message, verdict->message);
    EXPECT_EQ(after_first_fix(info.example), info.mended);
    check(info.mended, {});
  }
}

TEST(Codes, AFloodOfDiagnosticsIsCutShortAndSaysSo) {
  const std::vector<Found> found =
      diagnose(open("1. e4 " + std::string(Findings::kMostPerGame + 5, ')')), Severity::Hint);
  ASSERT_EQ(found.size(), Findings::kMostPerGame + 1);
  EXPECT_EQ(found.back().diagnostic->message, "5 more diagnostics of this game are left out");
}

TEST(Examples, OnlyTheFilesOfMistakesHaveAny) {
  for (const std::filesystem::path& path : example_files()) {
    const std::vector<Found> found = diagnose(open(read_text(path), path.extension().string().substr(1)));
    EXPECT_EQ(found.empty(), path.stem() != "mistakes") << path;
  }
}

}  // namespace
}  // namespace arbiter::testing
