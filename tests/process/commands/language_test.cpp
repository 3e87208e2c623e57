#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

TEST_F(Command, PeopleGetTheirLocalesLanguageAndProgramsEnglish) {
  const auto is_english = [&](const Strings& arguments, const Strings& environment) {
    Launch check = launch(arguments);
    check.environment = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG=ru_RU.UTF-8"};
    check.environment.insert(check.environment.end(), environment.begin(), environment.end());
    const std::string out = run(check, "1. e4 {").out;
    EXPECT_THAT(out, HasSubstr("unclosed-comment"));
    return out.find("never closed") != std::string::npos;
  };
  EXPECT_FALSE(is_english({"check", "-"}, {}));
  EXPECT_TRUE(is_english({"check", "--language", "en", "-"}, {}));
  EXPECT_TRUE(is_english({"check", "-"}, {"LC_ALL=C", "LANGUAGE=kk"}));
  EXPECT_TRUE(is_english({"check", "-"}, {"LANGUAGE=de:en:ru"}));
  for (const char* format : {"concise", "json", "github"}) {
    EXPECT_TRUE(is_english({"check", "--format", format, "-"}, {}));
    EXPECT_FALSE(is_english({"--language", "az", "check", "--format", format, "-"}, {}));
  }
}

TEST_F(Command, LettersAreReadAndConverted) {
  EXPECT_EQ(arbiter({"check", "--letters", "de", "-"}, "1. Sf3 *").status, 0);
  EXPECT_EQ(arbiter({"convert", "--letters", "de", "--to", "pgn", "-"}, "1. Sf3 *").out, "1. Nf3 *\n");
  EXPECT_EQ(arbiter({"convert", "--to-letters", "ru", "-"}, "1. Nf3 *").out, "[Letters \"ru\"]\n\n1. Кf3 *\n");
  EXPECT_EQ(arbiter({"check", "--letters", "xx", "-"}).status, 2);
  folder.write("arbiter.json", R"({"letters": "fr"})");
  EXPECT_EQ(arbiter({"fmt", "-"}, "1.e4 e5 2.Re2").out, "1. e4 e5 2. Re2\n");
}

}  // namespace
}  // namespace arbiter::client
