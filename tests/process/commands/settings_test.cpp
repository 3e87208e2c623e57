// arbiter.json on the command line.

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

TEST_F(Command, TheSettingsFileSetsSeverities) {
  folder.write("games/a.pgn", "1. e4+ *\n");
  EXPECT_EQ(arbiter({"check", "games"}).status, 0);
  folder.write("arbiter.json", R"({"severity": {"wrong-check-mark": "error"}})");
  EXPECT_EQ(arbiter({"check", "games"}).status, 1);
  EXPECT_EQ(arbiter({"check", "-"}, "1. e4+ {arbiter: ignore wrong-check-mark} *\n").status, 0);
}

TEST_F(Command, ABadSettingsFileGetsAMessageWithItsLine) {
  const std::map<std::string, std::string> faults{
      {"{\n\"notation\": 5}", R"(:2: "notation" takes a notation in quotes: one of )"},
      {"{\n\n\"notation\": \"togus\"}", R"(:3: There is no notation "togus". Did you mean "toguz"?)"},
      {R"({"severity": {"illegal-move": false}})", R"(:1: "illegal-move" takes a severity in quotes: one of error, )"},
      {R"({"severity": []})", R"(:1: "severity" must map codes)"},
      {R"({"severty": {}})", R"(:1: There is no setting "severty". Did you mean "severity"?)"},
      {"{\n\"severity\": {},\n}", ":3: This is not valid JSON"},
      {R"({"notation": 1e999})", ":1: This is not valid JSON"},
      {"", ":1: This is not valid JSON"},
      {repeated("[", 30'000) + repeated("]", 30'000), ":1: The settings must be a JSON object"},
      {repeated(" ", 70'000), ":1: The file is larger than 64 KiB"}};
  folder.write("a.pgn", "1. e4 *\n");
  for (const auto& fault : faults) {
    folder.write("arbiter.json", fault.first);
    const Outcome outcome = arbiter({"check", "a.pgn"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("arbiter.json" + fault.second));
    EXPECT_THAT(outcome.err, Not(HasSubstr("json.exception")));
  }
}

}  // namespace
}  // namespace arbiter::client
