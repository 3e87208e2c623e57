// Tests against the folder that ARBITER_DATA names.

#include <nlohmann/json.hpp>

#include "core/text/words.hpp"
#include "grammar/registry.hpp"
#include "tests/support/check.hpp"

namespace arbiter::testing {
namespace {

std::string data(const std::string& name) { return read_text(*data_folder() / name); }
std::string extension_of(const std::string& name) { return name.substr(name.rfind('.') + 1); }

Texts lines_of(std::string_view text) {
  Texts lines;
  for (const std::string_view line : split(trimmed(text), '\n')) lines.emplace_back(line);
  return lines;
}

void check_cases(const std::string& folder) {
  const nlohmann::json cases = nlohmann::json::parse(data(folder + "/expected.json"));
  ASSERT_FALSE(cases.empty());
  for (const nlohmann::json& expected : cases) {
    const std::string name = expected["file"];
    SCOPED_TRACE(name);
    const Texts arguments = expected.value("args", Texts{"--encoding", ""});
    ASSERT_EQ(arguments.front(), "--encoding");
    const std::string text = read_text(*data_folder() / folder / name, arguments.back());
    const Document document = open(text, extension_of(name));
    const std::vector<Found> errors = diagnose(document, Severity::Error);
    ASSERT_EQ(errors.size(), expected["errors"].size());
    for (std::size_t i = 0; i < errors.size(); ++i) {
      EXPECT_EQ(advance({}, text.substr(0, errors[i].span().begin), ColumnUnit::Byte).line + 1,
                expected["errors"][i][0]);
      EXPECT_NE(expected["errors"][i][1].get<std::string>().find(errors[i].span().in(text)), std::string::npos);
    }
    const Texts positions = final_positions(document);
    EXPECT_EQ(positions.size(), expected["games"]);
    EXPECT_EQ(positions.empty() ? "-" : positions.back(),
              expected["final_position"].is_null() ? "-" : expected["final_position"].get<std::string>());
    for (const std::string& kept : expected.value("fmt_keeps", Texts{}))
      EXPECT_NE(formatted(text, extension_of(name)).find(kept), std::string::npos) << kept;
    std::string messages;
    for (const Found& found : diagnose(document)) messages += english(found.diagnostic->message);
    EXPECT_NE(messages.find(expected.value("message_names", "")), std::string::npos) << messages;
  }
}

TEST(SharedData, EveryCaseGetsItsVerdict) {
  REQUIRE_DATA();
  check_cases("cases");
  check_cases("ordinary");
  check_cases("typed");
}

TEST(SharedData, PerftMatchesEveryRow) {
  REQUIRE_DATA();
  const Texts rows = lines_of(data("perft/perft.tsv"));
  ASSERT_GT(rows.size(), 1U);
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const std::vector<std::string_view> row = split(rows[i], '\t');
    arbiter::Setup setup;
    if (row[0] == "chess") setup.fields[arbiter::Setup::Variant] = row[1];
    setup.fields[arbiter::Setup::Position] = row[2];
    const auto board =
        grammar::notations().named(row[0] == "chess" ? "pgn" : row[0])->dialect->reader.board(setup, nullptr);
    ASSERT_TRUE(board) << rows[i];
    EXPECT_EQ(std::to_string(board->search().count_leaves(*parse_count(row[3], 99))), row[4]) << rows[i];
  }
}

struct Archive {
  std::string file;
  std::string notation;
  Texts others;
};

const std::vector<Archive>& archives() {
  static const std::vector<Archive> all{
      {"games/online.pgn", "pgn", {"coordinate"}},
      {"games/tournament.pgn", "pgn", {"coordinate"}},
      {"games/playok.toguz", "toguz-tournament", {"toguz-arena", "toguz-dash", "toguz-squares"}}};
  return all;
}

TEST(SharedData, RealGamesAreLegalAndEndWhereTheyShould) {
  REQUIRE_DATA();
  for (const Archive& archive : archives()) {
    const Document document = open(data(archive.file), extension_of(archive.file));
    EXPECT_EQ(diagnose(document, Severity::Error).size(), 0U) << archive.file;
    EXPECT_TRUE(final_positions(document) == lines_of(data(archive.file + ".positions"))) << archive.file;
  }
}

TEST(SharedData, RealGamesMakeTheRoundTrip) {
  REQUIRE_DATA();
  for (const Archive& archive : archives()) {
    const std::string kind = extension_of(archive.file);
    const std::string standard = formatted(data(archive.file), kind);
    EXPECT_TRUE(formatted(standard, kind) == standard) << archive.file;
    for (const std::string& other : archive.others) {
      const Conversion there = converted(data(archive.file), other, kind);
      EXPECT_TRUE(there.remarks.empty()) << archive.file << " to " << other;
      EXPECT_TRUE(converted(there.text, archive.notation, kind).text == standard)
          << archive.file << " through " << other;
    }
  }
}

TEST(SharedData, TheAetherChapterHasTwoWrongSecondMoves) {
  REQUIRE_DATA();
  const std::string text = data("sources/aether-notation.md");
  const Document document = open(text, "md");
  const std::vector<Found> found = diagnose(document);
  ASSERT_EQ(found.size(), 2U);
  for (const Found& error : found) EXPECT_EQ(error.analysis->record.moves_played, 1U);
}

TEST(SharedData, ProseWithAFewMovesGetsOneMessage) {
  REQUIRE_DATA();
  for (const char* name : {"sources/toguz-notation.txt", "sources/chess-coordinate-list.txt"}) {
    const Document document(grammar::notations(), {}, data(name));
    const std::vector<Found> found = diagnose(document, Severity::Hint);
    ASSERT_EQ(found.size(), 1U) << name;
    EXPECT_TRUE(english(found[0].diagnostic->message).starts_with("This is prose")) << name;
  }
}

}  // namespace
}  // namespace arbiter::testing
