// The commands that print, and the command line itself.

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

constexpr const char* kAfterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq";

TEST_F(Command, HelpVersionAndManualCoverEveryCommand) {
  EXPECT_THAT(arbiter({"--version"}).out, testing::MatchesRegex("arbiter [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  Strings pages{arbiter({"--help"}).out};
  for (const char* format : {"man", "bash", "zsh", "fish"})
    pages.push_back(arbiter({"manual", "--format", format}).out);
  for (const std::string command : {"lsp", "check", "show", "moves", "perft", "fmt", "convert", "solve", "explain"}) {
    EXPECT_THAT(pages, testing::Each(HasSubstr(command)));
    const Outcome help = arbiter({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Usage: arbiter " + command));
  }
}

TEST_F(Command, AWrongCallExitsWithTwoAndSaysWhy) {
  folder.write("a.pgn", "1. e4 *\n");
  const std::vector<std::pair<Strings, std::string>> calls{
      {{}, "Usage"},
      {{"chek", "a.pgn"}, "chek"},
      {{"check"}, "PATH"},
      {{"check", "--format", "xml", "a.pgn"}, "xml"},
      {{"check", "--jobs", "0", "a.pgn"}, "--jobs"},
      {{"check", "--notation", "go", "a.pgn"}, "toguz-arena"},
      {{"check", "--fix", "-"}, "standard input"},
      {{"show", "--game", "2", "a.pgn"}, "no game 2"},
      {{"show", "--at", "7", "a.pgn"}, "LINE:COLUMN"},
      {{"show", "--at", "9:1", "a.pgn"}, "no line 9"},
      {{"show", "."}, "directory"},
      {{"moves", "missing.pgn"}, "No such file"},
      {{"perft", "--game", "chess", "--depth", "-1"}, "--depth"},
      {{"perft", "--game", "chess", "--depth", "1", "--position", "8/8 w"}, "rank"},
      {{"fmt", "--check", "--write", "a.pgn"}, "excludes"},
      {{"solve", "a.pgn"}, "no solver"},
      {{"solve", "--budget", "-1"}, "--budget"},
      {{"explain", "ilegal-move"}, "Did you mean illegal-move?"}};
  for (const auto& call : calls) {
    const Outcome outcome = arbiter(call.first);
    EXPECT_EQ(outcome.status, 2) << call.second;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(call.second));
  }
}

TEST_F(Command, ShowAnswersTheCoordinateListProblem) {
  const std::string moves =
      "14\nPe2-e4\npd7-d5\nPe4-d5\nnb8-c6\nPd5-c6\nqd8-d6\nPc6-b7\nbc8-g4\nNg1-f3\nqd6-d5\nBf1-e2\nqd5-d6\nPb7-"
      "a8N\npe7-e5\n";
  const Outcome outcome = arbiter({"show", "--format", "plain", "-"}, replaced(moves, "14", "15") + "0-0\n");
  EXPECT_EQ(outcome.out, "N...kbnr\np.p..ppp\n...q....\n....p...\n......b.\n.....N..\nPPPPBPPP\nRNBQ.RK.\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Command, ShowGivesAPositionForEachGameAndReportsErrorsAside) {
  const Outcome outcome =
      arbiter({"show", "--format", "position", "-"}, "1. e4 e4 *\n\n[Variant \"Atomic\"]\n\n1. e4 *\n");
  EXPECT_THAT(lines_of(outcome.out), testing::ElementsAre(StartsWith(kAfterE4), "-"));
  EXPECT_THAT(outcome.err, StartsWith("-:1:7: error[illegal-move]"));
  EXPECT_EQ(outcome.status, 1);
}

TEST_F(Command, ShowTakesTheLastGameUnlessTold) {
  folder.write("a.pgn", "1. e4 *\n\n1. d4 {Ж} (1. e4) d5 *\n");
  EXPECT_THAT(arbiter({"show", "a.pgn"}).out, HasSubstr("/3p4/3P4/"));
  EXPECT_THAT(arbiter({"show", "--game", "1", "a.pgn"}).out, HasSubstr(kAfterE4));
  EXPECT_THAT(arbiter({"show", "--at", "3:15", "--format", "position", "a.pgn"}).out, StartsWith(kAfterE4));
}

TEST_F(Command, ShowDrawsEachGame) {
  for (const char* game : {"1. e4", "S7:9 -> N6", "1. [0] a1 ⊕ c2"}) {
    const std::string board = arbiter({"show", "-"}, game).out;
    const std::string picture = arbiter({"show", "--format", "svg", "-"}, game).out;
    EXPECT_THAT(board, HasSubstr(arbiter({"show", "--format", "position", "-"}, game).out));
    EXPECT_THAT(picture, testing::AllOf(StartsWith("<svg"), testing::EndsWith("</svg>\n")));
    EXPECT_NE(arbiter({"show", "--format", "svg", "--theme", "dark", "-"}, game).out, picture);
    EXPECT_NE(arbiter({"show", "--flip", "-"}, game).out, board);
  }
}

TEST_F(Command, MovesAreSpelledInTheNotationOfTheFile) {
  EXPECT_THAT(lines_of(arbiter({"moves", "-"}, "1. e4").out), testing::AllOf(testing::SizeIs(20), Contains("Nf6")));
  EXPECT_THAT(lines_of(arbiter({"moves", "-"}, "Pe2-e4").out), Contains("ng8-f6"));
  EXPECT_THAT(lines_of(arbiter({"moves", "-"}, "1. 76(10)").out), Contains("22(10)"));
  EXPECT_THAT(lines_of(arbiter({"moves", "--at", "1:5", "-"}, "1. [1] b1 ⊕ c3\n2. [2] c1 ⊕ d3").out),
              Contains("[01] c3 ⊕ d1"));
  EXPECT_EQ(arbiter({"moves", "-"}, kOperaGame).out, "");
}

TEST_F(Command, PerftEndsWithTheLeafCount) {
  const auto leaves = [&](Strings arguments) {
    arguments.insert(arguments.begin(), "perft");
    return lines_of(arbiter(arguments).out).back();
  };
  EXPECT_EQ(leaves({"--game", "chess", "--depth", "3"}), "8902");
  EXPECT_EQ(leaves({"--game", "chess", "--depth", "0"}), "1");
  EXPECT_EQ(leaves({"--game", "chess960", "--depth", "1", "--position", "4k3/8/8/8/8/8/8/1K5R w H - 0 1"}), "18");
  EXPECT_EQ(leaves({"--game", "toguz", "--depth", "1"}), "9");
  EXPECT_EQ(leaves({"--game", "aether", "--depth", "1"}), "64");
}

TEST_F(Command, SolveStartsWithTheValue) {
  const std::string blunder = "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1\n";
  const Outcome won = arbiter({"solve", "-"}, blunder);
  EXPECT_THAT(won.out, testing::AllOf(StartsWith("win\n"), HasSubstr("A winning line:\n3. ")));
  EXPECT_EQ(won.status, 0);
  const std::string position = lines_of(arbiter({"show", "--format", "position", "-"}, blunder).out).at(0);
  EXPECT_THAT(arbiter({"solve", "--position", position}).out, StartsWith("win\n"));
  EXPECT_THAT(arbiter({"solve", "--budget", "10"}).out, StartsWith("unknown\n"));
}

TEST_F(Command, ConvertMakesTheRoundTrip) {
  const std::vector<Strings> cases{
      {"1. e4 {best} e5 *\n", "coordinate", "pe7-e5", "pgn"},
      {"1. 76(10) {best} 1... 22(10) *\n", "toguz-arena", "N2:10 -> S2", "toguz-tournament"},
      {"1. 76(10) {best} 1... 22(10) *\n", "toguz-dash", "2-2*", "toguz-tournament"}};
  for (const Strings& one : cases) {
    const Outcome there = arbiter({"convert", "--to", one[1], "-"}, one[0]);
    EXPECT_EQ(there.status, 0);
    EXPECT_THAT(there.out, HasSubstr(one[2]));
    EXPECT_EQ(arbiter({"convert", "--to", one[3], "-"}, there.out).out, arbiter({"fmt", "-"}, one[0]).out);
  }
}

TEST_F(Command, ConvertPassesOnWhatItCannotTranslate) {
  for (const char* game : {"1. e4   e4 *\n", "1. 76(10) *\n"}) {
    const Outcome outcome = arbiter({"convert", "--to", "coordinate", "-"}, game);
    EXPECT_EQ(outcome.out, game);
    EXPECT_THAT(outcome.err, StartsWith("-:1:"));
    EXPECT_EQ(outcome.status, 1);
  }
}

TEST_F(Command, ExplainTheReferenceAndTheSchemaKnowTheSameCodes) {
  const Json codes =
      Json::parse(arbiter({"explain", "--format", "schema"}).out)["properties"]["severity"]["properties"];
  const std::string reference = arbiter({"explain", "--format", "markdown"}).out;
  const Strings listed = lines_of(arbiter({"explain"}).out);
  EXPECT_EQ(listed.size(), codes.size());
  for (const std::string& line : listed) {
    const std::string code = line.substr(0, line.find(' '));
    EXPECT_TRUE(codes.contains(code)) << code;
    EXPECT_THAT(reference, HasSubstr("## " + code + "\n"));
  }
  EXPECT_THAT(arbiter({"explain", "illegal-move"}).out, HasSubstr("Example:"));
}

}  // namespace
}  // namespace arbiter::client
