#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

const std::string kOneReading = "1. e4 d5 2. ? Qxd5 3. Nc3 *\n";
const std::string kOneReadingMended = "1. e4 d5 2. exd5 {written ?} Qxd5 3. Nc3 *\n";
const std::string kTwoReadings = "1. e4 e5 2. ? Nc6 3. Ng5 d6 4. Nxf7 *\n";

TEST_F(Command, MendPrintsEveryGameWithItsBestReading) {
  const Outcome outcome = arbiter({"mend", "-"}, "1.d4   d5 *\n\n" + kOneReading + "\n" + kTwoReadings);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "1.d4   d5 *\n\n" + kOneReadingMended +
                             "\n1. e4 e5 2. Nf3 {written ?; a guess, or 2. Nh3} Nc6 3. Ng5 d6 4. Nxf7 *\n");
  EXPECT_THAT(outcome.err, HasSubstr("-:5:1: Game 3 is doubtful: 1 change\n  2. Nf3: written ?; a guess, or 2. Nh3\n"));
  EXPECT_THAT(outcome.err, ::testing::EndsWith("Sound: 1, mended: 1, doubtful: 1, unread: 0\n"));
}

TEST_F(Command, MendHasALineOfJsonForEachGameThatIsNotSound) {
  folder.write("a.pgn", "1. e4+ e5 *\n\n" + kOneReading + "\n" + kTwoReadings);
  const Strings lines = lines_of(arbiter({"mend", "--format", "json", "--top", "1", "a.pgn"}).out);
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(
      lines[0],
      R"({"type":"repair","path":"a.pgn","game":2,"unique":true,"readings":[{"moves":["e4","d5",)"
      R"("exd5","Qxd5","Nc3"],"changes":[{"line":3,"column":13,"written":"?","meant":"exd5"}]}],"verdict":"mended"})");
  EXPECT_EQ(Json::parse(lines[1])["unique"], false);
  EXPECT_EQ(Json::parse(lines[1])["readings"].size(), 1);
}

TEST_F(Command, MendShowsTheBoardOfEachReading) {
  const std::string report = arbiter({"mend", "--format", "text", "-"}, kTwoReadings).out;
  EXPECT_THAT(report, HasSubstr("1:13: 2. Nh3 in place of ?"));
  EXPECT_THAT(report, HasSubstr("3  .  .  .  .  . [N] .  .\n"));
  EXPECT_THAT(report, HasSubstr("3  .  .  .  .  .  .  . [N]\n"));
}

TEST_F(Command, MendWritesAGuessOnlyWhenToldTo) {
  folder.write("a.pgn", "\xEF\xBB\xBF" + kOneReading + "\n" + kTwoReadings);
  EXPECT_THAT(arbiter({"mend", "--write", "a.pgn"}).err, HasSubstr("--guess"));
  EXPECT_EQ(folder.read("a.pgn"), "\xEF\xBB\xBF" + kOneReadingMended + "\n" + kTwoReadings);
  EXPECT_EQ(arbiter({"mend", "--write", "--guess", "a.pgn"}).status, 0);
  EXPECT_THAT(folder.read("a.pgn"), HasSubstr("a guess"));
  EXPECT_EQ(arbiter({"check", "a.pgn"}).status, 0);
  EXPECT_EQ(arbiter({"mend", "--write", "-"}, kOneReading).status, 2);
}

TEST_F(Command, MendSaysThatNumbersSkipThoughTheRestIsLegal) {
  EXPECT_THAT(arbiter({"mend", "-"}, "1. e4 e5 3. Nc3 Nf6 *\n").out, HasSubstr("{readings that fit: "));
  EXPECT_EQ(arbiter({"mend", "--format", "json", "-"}, "1. e4 e5 9. Nc3 Nf6 3. d3 *\n").out, "");
}

TEST_F(Command, MendChangesNothingWhereNothingFits) {
  for (const std::string text : {"1. Qa8 Kh1 2. Qb8 Kh2 3. Qc8 Kh3 4. Qd8 Kh4 *\n", "1. e4 (1. Ke2) e5 *\n"}) {
    const Outcome outcome = arbiter({"mend", "-"}, text);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, text);
    EXPECT_EQ(Json::parse(arbiter({"mend", "--format", "json", "-"}, text).out)["readings"], Json::array());
  }
}

TEST_F(Command, MendNamesTheErrorOfAGameWithNoReading) {
  const std::string game = "1. Qa8 Kh1 2. Qb8 Kh2 3. Qc8 Kh3 4. Qd8 Kh4 *\n";
  EXPECT_THAT(arbiter({"mend", "-"}, game).err, HasSubstr("Game 1 is unread\n  1. Qa8: Qa8 is illegal"));
  EXPECT_THAT(arbiter({"mend", "--format", "text", "-"}, game).out, HasSubstr("Qa8 is illegal"));
}

TEST_F(Command, MendJoinsSheetsFromAPipeOrFromTwoFiles) {
  const std::string players = "[White \"Orlin\"]\n[Black \"Tamm\"]\n\n";
  const std::string one = players + "1. e4 ? 2. Nf3 *\n\n";
  const std::string other = players + "1. e4 c5 2. Nf3 *\n";
  const std::string both = players + "1. e4 c5 {written ?} 2. Nf3 *\n\n";
  EXPECT_EQ(arbiter({"mend", "--together", "-"}, one + other).out, both);
  folder.write("a.pgn", one);
  folder.write("b.pgn", other);
  EXPECT_EQ(arbiter({"mend", "--together", "--write", "a.pgn", "b.pgn"}).status, 0);
  EXPECT_EQ(folder.read("a.pgn"), both);
  EXPECT_EQ(folder.read("b.pgn"), other);
}

TEST_F(Command, MendGivesThePlaceOfAChangeInTheSheetAsItWasTyped) {
  const Json line = Json::parse(
      arbiter({"mend", "--format", "json", "-"}, "White: A\n1. e4 d5  3. Sc6 De5+\n2. exd5 Dxd5  4. Sce2 *\n").out);
  EXPECT_EQ(line["readings"][0]["changes"], Json::parse(R"([{"line":2,"column":14,"written":"Sc6","meant":"Sc3"}])"));
}

TEST_F(Command, MendTakesNotesAlongWithTheirMovesAndSaysWhatIsLeft) {
  EXPECT_EQ(arbiter({"mend", "-"}, "1. e4 e5 2. Nf3 Nc6 3. Nf3?? Nc6! 4. Bb5 a6 *\n").out,
            "1. e4 e5 2. Nf3 Nc6 {written, not played: 3. Nf3?? Nc6!} 3. Bb5 a6 *\n");
  EXPECT_THAT(arbiter({"mend", "-"}, "5\nPe2-e4\npe7-e5\nNg1-f3\nNg1-f3\nnb8-c6\n").out, StartsWith("4\n"));
  const Outcome swapped = arbiter({"mend", "-"}, "1. e4 (1. e5) d5 2. exd5 Qxd5 3. Qa5! {queen} Nc3 4. d4 *\n");
  EXPECT_THAT(swapped.out, HasSubstr("3. Nc3 {written Qa5} Qa5! {queen} {written Nc3} 4."));
  EXPECT_THAT(swapped.err, HasSubstr("1. e5: e5 is illegal"));
  EXPECT_EQ(swapped.status, 1);
}

TEST_F(Command, MendKeepsAGamesOwnPieceLetters) {
  EXPECT_THAT(arbiter({"mend", "--letters", "de", "-"}, "1. e4 d5 2. exd5 ? 3. Sc3 Dxg2 *\n").out,
              HasSubstr("Dxd5 {written ?}"));
}

}  // namespace
}  // namespace arbiter::client
