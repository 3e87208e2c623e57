#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

const std::string kTournament =
    "[White \"Aida\"]\n\n1.d4 d5  2.Nf3 e6 1-0\n\n[White \"Bek\"]\n\n1. Nf3 d5 2. d4 Nf6 0-1\n\n[White \"Cy\"]\n\n1. "
    "d4 d5 2. Nf3 Nf6 *\n";

TEST_F(Command, FindPrintsGamesAndNextMoves) {
  folder.write("a.pgn", kTournament + "\n1. d4 Ke6 *\n\n1. e4 (1. d4 d5 2. Nf3) *\n");
  const Outcome outcome = arbiter({"find", "--moves", "1. d4 d5 2. Nf3", "--format", "json", "a.pgn"});
  const Strings lines = lines_of(outcome.out);
  ASSERT_EQ(lines.size(), 5);
  EXPECT_EQ(lines[1], R"({"type":"game","path":"a.pgn","game":2,"line":5,"tags":{"White":"Bek"},"result":"0-1"})");
  EXPECT_EQ(lines[3], R"({"type":"move","move":"Nf6","games":2,"firstWins":0,"draws":0,"secondWins":1})");
  EXPECT_THAT(outcome.err, HasSubstr("1 game could not be judged to its end, at a.pgn:13:1"));
  EXPECT_EQ(lines_of(arbiter({"find", "--variations", "--moves", "d4 d5 Nf3", "--format", "list", "a.pgn"}).out).size(),
            4);
  EXPECT_EQ(arbiter({"find", "--player", "аид", "--tag", "White!=Bek", "a.pgn"}).out,
            "[White \"Aida\"]\n\n1.d4 d5  2.Nf3 e6 1-0\n");
  EXPECT_EQ(arbiter({"find", "--player", "Dana", "a.pgn"}).status, 1);
  for (const char* bad : {"--moves=1. e5", "--position=x", "--tag=Date"})
    EXPECT_EQ(arbiter({"find", bad, "a.pgn"}).status, 2) << bad;
}

TEST_F(Command, FindWorksInEveryGameAndKeepsGamesApart) {
  folder.write("a.toguz", "1. 76(10) 22(10)");
  folder.write("b.toguz", "S7:9 -> N6 x10 K+10\nN2:10 -> S2 x10 K+10\n");
  folder.write("c.aether", "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1\n");
  EXPECT_EQ(arbiter({"find", "--moves", "1. 76", "."}).out,
            "1. 76(10) 22(10)\n*\n\nS7:9 -> N6 x10 K+10\nN2:10 -> S2 x10 K+10\n");
  EXPECT_THAT(arbiter({"find", "--position", "0,.,2,3/1,2,3,0/2,3,01,1/3,0,1,2 2 7", "--format", "moves", "."}).out,
              HasSubstr("\n[01] c3 ⊕ d1 "));
}

TEST_F(Command, FindUniqueCleansATournamentThatWasSavedTwice) {
  std::string twice;
  while (twice.size() < 1'500'000) twice += replaced(kTournament, "1.d4 d5  2.Nf3", "1. d4 d5 2. Ngf3") + "\n";
  folder.write("a.pgn", kTournament);
  folder.write("b.pgn", twice + replaced(kTournament, "Aida", "Dana"));
  for (const char* jobs : {"1", "3"})
    EXPECT_EQ(arbiter({"find", "--unique", "--jobs", jobs, "."}).out,
              kTournament + "\n[White \"Dana\"]\n\n1.d4 d5  2.Nf3 e6 1-0\n");
}

TEST_F(Command, FindUniqueKeepsGamesThatOnlyLookAlike) {
  const auto kept = [&](const std::string& one, const std::string& other, const std::string& moves) {
    return count_of(arbiter({"find", "--unique", "-"}, one + "\n" + moves + "\n\n" + other + "\n" + moves + "\n").out,
                    moves);
  };
  const std::string draw = "1. e4 e5 1/2-1/2";
  const std::string long_game = repeated("Nf3 Nf6 Ng1 Ng8 ", 5) + "*";
  EXPECT_EQ(kept("[Date \"2021.05.01\"]", "[Date \"2024.05.01\"]", draw), 2);
  EXPECT_EQ(kept("[Date \"05.03.2024\"]", "[Date \"06.03.2024\"]", draw), 2);
  EXPECT_EQ(kept("[Date \"2024.??.??\"]", "[Date \"14.03.2024\"]", draw), 1);
  EXPECT_EQ(kept("[Round \"1\"]", "[Round \"2\"]", draw), 2);
  EXPECT_EQ(kept("[Round \"3\"]", "[Round \"3.1\"]", draw), 1);
  EXPECT_EQ(kept("[Event \"Cup\"]", "[Event \"Open\"]", draw), 2);
  EXPECT_EQ(kept("[Event \"Cup\"]", "[Event \"Open\"]", long_game), 1);
  EXPECT_EQ(kept("[Result \"1-0\"]", "[Result \"0-1\"]", long_game), 2);
  EXPECT_EQ(kept("[Board \"1\"]", "[Board \"2\"]", "+:-"), 2);
  EXPECT_EQ(kept("[Event \"?\"]\n{Chapter one}", "[Event \"?\"]\n{Chapter two}", "*"), 2);
  for (const std::string name : {"white", "Белые", "UTCDate"})
    EXPECT_EQ(kept("[" + name + " \"2021\"]", "[" + name + " \"2024\"]", draw), 2) << name;
  EXPECT_EQ(kept("[South \"Aida\"]", "[South \"Bek\"]", "1. 76(10) *"), 2);
  // A copy with no date is a copy of one of these, and does not make them one.
  EXPECT_EQ(kept(draw + "\n\n[Date \"2021\"]", "[Date \"2024\"]", draw), 2);
}

TEST_F(Command, FindUniqueKeepsEveryNote) {
  const std::string notes = "1. e4 {my notes} e5 (1... c5) *\n";
  const Outcome outcome = arbiter({"find", "--unique", "-"}, "1. e4 e5 *\n\n" + notes + "\n" + notes);
  EXPECT_EQ(outcome.out, notes);
  EXPECT_THAT(outcome.err, HasSubstr("2 copies of other games were left out"));
  EXPECT_EQ(arbiter({"find", "--unique", "-"}, notes + "\n1. e4! e5 *\n").out, "1. e4 $1 {my notes} e5 (1... c5) *\n");
}

TEST_F(Command, FindKeepsTheWordsUnderAGame) {
  const std::string games = "Spring Open\n\n1. e4 1-0\nBlack lost on time\n\n1. d4 0-1\n\n{Adjourned}\n";
  EXPECT_EQ(arbiter({"find", "--moves", "e4", "-"}, games).out, "1. e4 1-0\nBlack lost on time\n");
  EXPECT_EQ(arbiter({"find", "--moves", "d4", "-"}, games).out, "1. d4 0-1\n{Adjourned}\n");
  EXPECT_EQ(arbiter({"find", "--unique", "-"}, games).out, replaced(games, "\n{Adjourned", "{Adjourned"));
}

TEST_F(Command, PgnIsNotExportedOverALesson) {
  folder.write("lesson.md", "# Forks\n");
  EXPECT_EQ(arbiter({"export", "--to", "pgn", "--output", "lesson.md", "-"}, "1. e4 *").status, 2);
  EXPECT_EQ(folder.read("lesson.md"), "# Forks\n");
}

TEST_F(Command, FindComparesDatesAsDatesAndReportsADoubtfulOne) {
  folder.write("a.pgn", "[Date \"05.03.2024\"]\n*\n\n[Date \"14.03.1999\"]\n*\n\n[Date \"17 May 1858\"]\n*\n");
  const auto found = [&](const std::string& test) {
    return arbiter({"find", "--format", "list", "--tag", test, "a.pgn"});
  };
  EXPECT_EQ(found("Date<2000").out, "a.pgn:4: Chess game, 14.03.1999, *\na.pgn:7: Chess game, 17 May 1858, *\n");
  EXPECT_EQ(found("Date<2000").err, "");
  EXPECT_THAT(found("Date=1999.03").out, StartsWith("a.pgn:4:"));
  EXPECT_THAT(found("Date>2024.02").out, StartsWith("a.pgn:1:"));
  EXPECT_EQ(found("Date=2024.03").out, "");
  EXPECT_THAT(found("Date=2024.03").err, HasSubstr("can be read in more than one way, at a.pgn:1:1"));
  EXPECT_EQ(found("Date>05.03.2024").status, 2);
}

TEST_F(Command, FindTakesABoardAloneWithEitherSideToMove) {
  folder.write("a.pgn",
               "1. e4 e5 *\n\n1. e3 Nf6 2. e4 Ng8 3. d4 *\n\n1. e3 Nf6 2. Ke2 Ng8 3. e4 Nf6 4. Ke1 Ng8 5. c4 *\n");
  folder.write("b.toguz", "1. 76(10) 22(10)");
  folder.write("c.aether", "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1\n");
  const auto moves = [&](const std::string& position) {
    return arbiter({"find", "--format", "moves", "--position", position, "."}).out;
  };
  const std::string board = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";
  EXPECT_THAT(moves(board), AllOf(HasSubstr("\ne5 "), HasSubstr("\nd4 "), HasSubstr("\nc4 ")));
  EXPECT_THAT(moves(board + " b"), AllOf(HasSubstr("\ne5 "), Not(HasSubstr("\nd4 "))));
  EXPECT_THAT(moves("0,.,2,3/1,2,3,0/2,3,01,1/3,0,1,2"), HasSubstr("\n[01] c3 ⊕ d1 "));
  const std::string toguz = arbiter({"show", "--format", "position", "--at", "1:5", "b.toguz"}).out;
  EXPECT_THAT(moves(toguz.substr(0, toguz.find(' '))), HasSubstr("\n22(10) "));
}

TEST_F(Command, TheLettersTagStaysWhereAFolderHasOthers) {
  folder.write("arbiter.json", R"({"letters": "de"})");
  folder.write("a.pgn", "[Letters \"en\"]\n\n1. Nf3 Nf6 *\n");
  folder.write("b.pgn", "1. Sf3 Sf6 *\n");
  for (const Strings& command : std::vector<Strings>{
           {"merge", "a.pgn"}, {"convert", "--to", "pgn", "a.pgn"}, {"convert", "--to", "pgn", "b.pgn"}})
    EXPECT_THAT(arbiter(command).out, HasSubstr("[Letters \"en\"]\n\n1. Nf3 Nf6 *\n")) << command.front();
}

TEST_F(Command, MovesThatAreNotJudgedGetNoOtherLetters) {
  const std::string game = "[Variant \"Atomic\"]\n\n1. Nf3 *\n";
  const Outcome outcome = arbiter({"convert", "--to-letters", "de", "-"}, game);
  EXPECT_EQ(outcome.out, game);
  EXPECT_THAT(outcome.err, HasSubstr("its position or its rules are not known"));
}

TEST_F(Command, MergeSetsAGameWithAnErrorAside) {
  folder.write("a.md", "```pgn\n1. e4 e5 2. Nf3\n```\n```pgn\n2. Bc4\n```\n");
  const Outcome outcome = arbiter({"merge", "a.md", "-"}, "1. e4 Ke6 *\n\n1. e4 c5 *");
  EXPECT_EQ(outcome.out, "[Event \"?\"]\n\n1. e4 e5 (1... c5) 2. Nf3 (2. Bc4) *\n\n1. e4 Ke6 *\n");
  EXPECT_EQ(outcome.status, 1);
}

TEST_F(Command, MergeAndFindKeepWhatStandsAroundAGame) {
  EXPECT_EQ(arbiter({"merge", "-"}, "Spring Open\n\n1. e4 *\n{Adjourned}").out,
            "[Event \"?\"]\n\n1. e4 {Adjourned} {Spring Open} *\n");
  folder.write("a.md", "```pgn\n1. e4 e5\n```\n```pgn\n2. Nf3 1-0\n```\n");
  EXPECT_THAT(arbiter({"merge", "a.md"}).out, HasSubstr("2. Nf3 1-0"));
  EXPECT_EQ(arbiter({"find", "--letters", "de", "-"}, "1. Sf3 *").out, "[Letters \"de\"]\n1. Sf3 *\n");
}

TEST_F(Command, CheckFindsARepertoiresConflictsAcrossFiles) {
  folder.write("arbiter.json", R"({"repertoire": "a.toguz"})");
  folder.write("a.toguz", "[Repertoire \"North\"]\n1. 76(10) 22(10) *");
  folder.write("b.toguz", "[Repertoire \"North\"]\n1. 76(10) 33(10) *\n\n1. 76(10) 33(10) *");
  EXPECT_EQ(
      arbiter({"check", "--format", "concise", "--hints", "a.toguz", "b.toguz"}).out,
      "a.toguz:2:11: warning[repertoire-conflict]: The repertoire also has 33(10) in this position, at b.toguz:2:11\n"
      "b.toguz:2:11: warning[repertoire-conflict]: The repertoire also has 22(10) in this position, at a.toguz:2:11\n"
      "b.toguz:4:11: hint[left-repertoire]: The game leaves the repertoire here, which has 22(10)\n");
  EXPECT_THAT(arbiter({"check", "b.toguz"}).out, HasSubstr("warning[repertoire-conflict]"));
  folder.write("arbiter.json", R"({"repertoire": "gone.toguz"})");
  EXPECT_THAT(arbiter({"check", "--hints", "b.toguz"}).err,
              HasSubstr("gone.toguz is named as a repertoire, but there is no such"));
}

TEST_F(Command, EvaluateAndReviewNeedNoEngineButForChess) {
  const Json value = Json::parse(
      arbiter({"evaluate", "--time", "20", "--jobs", "2", "--format", "json", "--notation", "toguz-tournament", "-"},
              "1. 76(10)")
          .out);
  EXPECT_TRUE(value["score"].is_number() && value["exact"].is_null() && value["depth"] > 0 && !value["line"].empty())
      << value;
  EXPECT_EQ(Json::parse(arbiter({"evaluate", "--format", "json", "-"}, "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1").out)["exact"],
            "win");
  EXPECT_THAT(arbiter({"evaluate", "--engine", "no-such-engine", "-"}, "1. e4").err,
              HasSubstr("not found on the PATH"));
  folder.write("a.toguz", "1. 76(10) 22(10) *\n\n1. 77 *\n");
  EXPECT_EQ(arbiter({"review", "--time", "5", "--write", "a.toguz"}).status, 1);
  EXPECT_THAT(folder.read("a.toguz"), HasSubstr(" blunders.} *\n\n1. 77 *\n"));
}

TEST_F(Command, ExportReportsErrorsAndNeverWritesOverItsInput) {
  folder.write("a.pgn", kTournament + "\n1. Ke3 *\n");
  const Outcome outcome = arbiter({"export", "--to", "html", "--output", "a.html", "a.pgn"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("a.pgn:13:4: error[illegal-move]"));
  EXPECT_THAT(folder.read("a.html"), HasSubstr("<a href=#Game2>Bek – ?</a> <span>0–1"));
  EXPECT_EQ(arbiter({"export", "--to", "pgn", "--output", "./a.pgn", "a.pgn"}).status, 2);
  EXPECT_THAT(arbiter({"export", "--to", "pgn", "-"}, "1. 76(10) *").err, HasSubstr("left out"));
}

}  // namespace
}  // namespace arbiter::client
