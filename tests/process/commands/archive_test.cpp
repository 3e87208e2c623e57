// Searching, sorting and splitting an archive on the command line, and preparing from it.

#include <set>

#include "tests/process/commands/archive.hpp"

namespace arbiter::client {
namespace {

TEST_F(Archive, FindsAPlayerByColourAndCountsTheResults) {
  const std::string games = played("Orlin, Vera", "Player 9", "1. e4 1-0") +
                            played("Player 90", "Vera Orlin", "1. d4 1/2-1/2") +
                            "[South \"Player 9\"]\n[North \"Орлин\"]\n\n1. 76(10) -:+\n";
  EXPECT_EQ(numbers({"--black", "orlin"}, games), (Numbers{2, 3}));
  EXPECT_EQ(numbers({"--white", "9 player"}, games), Numbers{3});
  EXPECT_EQ(found({"--format", "players"}, games),
            "Orlin, Vera                          3       2       1       0      2.5\n"
            "Player 90                            1       0       1       0      0.5\n"
            "Player 9                             2       0       0       2      0.0\n");
}

TEST_F(Archive, ToguzInSquaresStaysToguzOutsideItsFile) {
  folder.write("a.toguz", "1. g1d2 *\n\n[Event \"Cup\"]\n\n1. g1d2 *\n");
  for (const Strings& command : {Strings{"find", "a.toguz"}, {"find", "--sort", "Round", "a.toguz"}}) {
    const std::string games = arbiter(command).out;
    EXPECT_EQ(games, "[Variant \"toguz\"]\n1. g1d2 *\n\n[Variant \"toguz\"]\n[Event \"Cup\"]\n\n1. g1d2 *\n");
    EXPECT_EQ(arbiter({"check", "-"}, games).status, 0);
  }
}

TEST_F(Archive, ALessonKeepsAHeaderThatIsTypedAsLines) {
  const std::string game = "White: Vera\nCoach: Bek\nDate: 2024.03.14\n\n1. e4 e5\nResult: 1-0\n";
  folder.write("a.md", "```pgn\n" + game + "```\n");
  EXPECT_EQ(arbiter({"find", "--white", "Vera", "--tag", "Result=1-0", "--tag", "Coach=Bek", "a.md"}).out, game);
  folder.write("b.md", "```pgn\nboard: brown\nWhite: Vera\nOrientation: black\nBlack: Bek\nMoves: 1. e4\n```\n");
  EXPECT_EQ(arbiter({"fmt", "--rename", "Bek=Bek \"Jr\"", "b.md"}).out,
            replaced(folder.read("b.md"), "Bek", "Bek \"Jr\""));
  EXPECT_THAT(arbiter({"find", "--format", "json", "b.md"}).out, HasSubstr(R"("tags":{"White":"Vera","Black":"Bek"})"));
}

TEST_F(Archive, ANameThatNoGameHasIsReported) {
  folder.write("a.pgn", played("Bek", "Orlin, Vera", "1. e4 e5 *"));
  EXPECT_THAT(arbiter({"fmt", "--rename", "Orlni=X", "a.pgn"}).err, HasSubstr("nobody was renamed"));
  folder.write("black.pgn", "[Repertoire \"Black\"]\n\n1. e4 c5 *\n");
  folder.write("arbiter.json", R"({"me": "Orlni, Vera", "repertoire": "black.pgn"})");
  EXPECT_THAT(arbiter({"check", "--hints", "a.pgn"}).err, HasSubstr("no game has the player"));
}

TEST_F(Archive, AMoveInUtf8MayFollowAFileInACodePage) {
  EXPECT_THAT(found({}, "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"]\n\n1. e4 *\n\n1. e4 с5 *\n"), HasSubstr("1. e4 с5 *"));
}

TEST_F(Archive, ASplitThatFailsLeavesNoFile) {
  folder.write("a.pgn", "1. e4 *\n\n1. d4 {" + std::string(2000, 'x') + "} *\n");
  Launch splitting = launch({"find", "--split", "1", "--output", "out", "a.pgn"});
  splitting.file_size = 1000;
  EXPECT_EQ(run(splitting).status, 2);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "out"));
}

TEST_F(Archive, SortsDatesRoundsAndNumbersAsSuch) {
  const auto game = [](const std::string& date, const std::string& round) {
    return fmt::format("[Date \"{}\"]\n[Round \"{}\"]\n\n1. e4 *\n\n", date, round);
  };
  const std::string games = game("2024.10.01", "1.10") + game("?", "2") + game("2024.9.30", "10") +
                            game("14.03.1999", "-") + game("2024.10.01", "1.9");
  EXPECT_EQ(numbers({"--sort", "Date"}, games), (Numbers{4, 3, 1, 5, 2}));
  EXPECT_EQ(numbers({"--sort", "-date,round"}, games), (Numbers{5, 1, 3, 4, 2}));
  EXPECT_EQ(numbers({"--sort", "-Round"}, games), (Numbers{3, 2, 1, 5, 4}));
  EXPECT_EQ(arbiter({"find", "--sort", "Date>1", "-"}, games).status, 2);
}

/// Games of 50 kB, from one round to another.
std::string large_games(int first, int last) {
  std::string games;
  for (int round = first, step = first < last ? 1 : -1; round != last + step; round += step)
    games += fmt::format("[Round \"{}\"]\n\n1. e4 {{{}}} *\n\n", round, std::string(50'000, 'x'));
  return games;
}

TEST_F(Archive, SortsMoreThanItHoldsInMemory) {
  EXPECT_TRUE(found({"--unique", "--sort", "Round"}, large_games(200, 1) + large_games(1, 200)) + "\n" ==
              large_games(1, 200));
}

TEST_F(Archive, SortsFilesHoweverTheyAreSaved) {
  const auto game = [](int round, const std::string& white) {
    return played(white, "Bek", "1. e4 *", fmt::format("[Round \"{}\"]\n", round));
  };
  const std::string ivanov = "\xC8\xE2\xE0\xED\xEE\xE2";
  folder.write("mark.pgn", "\xEF\xBB\xBF" + game(1, "Иванов") + game(8, "Иванов"));
  folder.write("windows.pgn", replaced(game(7, "Иванов") + game(2, "Иванов"), "\n", "\r\n"));
  folder.write("code page.pgn", game(3, ivanov) + game(6, ivanov));
  folder.write("open end.pgn", game(5, "Иванов") + replaced(game(4, "Иванов"), "*\n\n", "*"));
  std::string sorted;
  for (int round = 1; round <= 8; ++round) sorted += game(round, "Иванов");
  // More than are kept open, and each is needed twice.
  for (int round = 9; round < 109; ++round)
    folder.write(fmt::format("{}.pgn", round), game(round + 100, "Orlin") + game(round, "Orlin"));
  for (int round = 9; round < 209; ++round) sorted += game(round, "Orlin");
  EXPECT_EQ(replaced(arbiter({"find", "--unique", "--sort", "Round", "."}).out, "\r", "") + "\n", sorted);
}

TEST_F(Archive, SortsALargeFileWhoseCodePageShowsLate) {
  const std::string last = "[Round \"0\"]\n[White \"@\"]\n\n1. d4 *\n\n";
  folder.write("a.pgn", large_games(60, 31) + replaced(last, "@", "\xC8\xE2\xE0\xED\xEE\xE2") + large_games(30, 1));
  EXPECT_TRUE(arbiter({"find", "--sort", "Round", "--encoding", "windows-1251", "a.pgn"}).out + "\n" ==
              replaced(last, "@", "Иванов") + large_games(1, 60));
}

TEST_F(Archive, OnlyWhatCannotBeReadAgainNeedsATemporaryFile) {
  const auto sort = [&](const std::string& path, std::string_view input) {
    Launch sorting = launch({"find", "--sort", "Round", path});
    sorting.environment = {"TMPDIR=" + (folder.path() / "missing").string()};
    return run(sorting, input);
  };
  folder.write("a.pgn", large_games(200, 1));
  EXPECT_TRUE(sort("a.pgn", "").out + "\n" == large_games(1, 200));
  const Outcome piped = sort("-", large_games(200, 1));
  EXPECT_EQ(piped.status, 2);
  EXPECT_THAT(piped.err, HasSubstr("TMPDIR"));
}

TEST_F(Archive, AFileThatChangesUnderASortIsAnError) {
  for (const std::string& changed : {std::string("*\n"), "\n" + large_games(200, 1)}) {
    folder.write("a.pgn", large_games(200, 1));
    Child sorting(launch({"find", "--sort", "Round", "a.pgn"}));
    // It has read all once, and waits for room in the pipe.
    ASSERT_TRUE(sorting.read_more());
    folder.write("a.pgn", changed);
    const Outcome outcome = sorting.wait();
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("a.pgn has changed while it was being read"));
  }
}

TEST_F(Archive, ASplitKeepsNamesAsTextAndOverwritesNothing) {
  std::string games;
  for (const char* event : {"../up", "Cup", "cup", "a/b", "a:b", "CON", "?", "Cup", "-rf"})
    games += fmt::format("[Event \"{}\"]\n\n1. e4 *\n\n", event);
  games += "[Event \"Cup\"]\n\n1. 76(10) *\n";
  const auto names_in = [&](const std::string& name) {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path() / name))
      names.insert(entry.path().filename().string());
    return names;
  };
  EXPECT_EQ(arbiter({"find", "--split", "Event", "--output", "out", "-"}, games).status, 0);
  EXPECT_EQ(names_in("out"), (std::set<std::string>{"Cup.pgn", "Cup.toguz", "_-rf.pgn", "_.._up.pgn", "_CON.pgn",
                                                    "a_b (2).pgn", "a_b.pgn", "cup (2).pgn", "unknown.pgn"}));
  EXPECT_EQ(count_of(folder.read("out/Cup.pgn"), "1. e4"), 2);

  folder.write("parts/2.pgn", "mine");
  EXPECT_EQ(arbiter({"find", "--split", "4", "--output", "parts", "-"}, games).status, 2);
  EXPECT_EQ(names_in("parts").size(), 1);
  EXPECT_EQ(folder.read("parts/2.pgn"), "mine");
  arbiter({"find", "--split", "4", "--output", "fours", "-"}, games);
  EXPECT_EQ(names_in("fours"), (std::set<std::string>{"1.pgn", "2.pgn", "3.pgn", "4.toguz"}));
  EXPECT_EQ(count_of(folder.read("fours/2.pgn"), "1. e4"), 4);
}

TEST_F(Archive, FindsMaterialInEveryGame) {
  const std::string games =
      "[FEN \"r3k3/8/8/8/8/8/r3P3/R3K3 w - - 0 1\"]\n1. Rxa2 *\n\n[FEN \"r3k3/4p3/8/8/8/8/8/1R2K3 w - - 0 1\"]\n*\n\n"
      "[FEN \"r3k3/8/8/8/8/8/r3P3/R3K3 w - - 0 1\"]\n1. Rb1 (1. Rxa2) *\n\n1. 76(10) 22(10) 2. 43(22) 77X *\n\n"
      "[FEN \"012,.,.,./.,.,.,./.,.,.,./.,.,.,3 1 0\"]\n*\n";
  EXPECT_EQ(numbers({"--material", "KRP-KR"}, games), (Numbers{1, 2}));
  EXPECT_EQ(numbers({"--material", "kr-kpr", "--variations"}, games), (Numbers{1, 2, 3}));
  EXPECT_EQ(numbers({"--material", "S7"}, games), Numbers{4});
  EXPECT_EQ(numbers({"--material", "N3-S7"}, games), Numbers{});
  EXPECT_EQ(numbers({"--material", "3-012"}, games), Numbers{5});
  EXPECT_EQ(arbiter({"find", "--material", "KRX", "-"}, games).status, 2);
}

TEST_F(Archive, RenamesOnlyThePlayerWhoIsMeant) {
  const auto games = [](const std::string& one, const std::string& other) {
    return played(one, "Orlin,V", "1. e4 *", "[Event \"Vera Orlin\"]\n") + played("Orlin, Victor", other, "1. d4 *");
  };
  EXPECT_EQ(
      arbiter({"fmt", "--rename", "Vera Orlin=Vera \"V\" Bek", "-"}, games("orlin, vera", "Vera Orlin")).out + "\n",
      games("Vera \\\"V\\\" Bek", "Vera \\\"V\\\" Bek"));
  EXPECT_EQ(arbiter({"fmt", "--rename", "A=B", "--rename", "B=A", "-"}, games("A", "B")).out + "\n", games("B", "A"));
  for (const char* bad : {"A", "A=", "=B", "A=B\n[C"})
    EXPECT_EQ(arbiter({"fmt", "--rename", bad, "-"}, "*").status, 2) << bad;
  folder.write("a.pgn", games("Bek, Aida", "Aida Bek"));
  EXPECT_THAT(arbiter({"check", "--hints", "--format", "concise", "a.pgn"}).out,
              HasSubstr("a.pgn:8:9: hint[player-spelling]: Other games may have this player as \"Bek, Aida\""));
}

TEST_F(Archive, MergeGraftsAPositionOntoTheLineThatReachesIt) {
  const std::string second =
      "[FEN \"rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 0 1\"]\n1... Nc6 {best} *\n\n";
  const std::string first =
      "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"]\n1... e5 2. Nf3 *\n\n";
  EXPECT_EQ(arbiter({"merge", "-"}, second + first + "1. e4 c5 *").out,
            "[Event \"?\"]\n\n1. e4 c5 (1... e5 2. Nf3 Nc6 {best}) *\n");
  EXPECT_EQ(count_of(arbiter({"merge", "-"}, first + "1. d4 *").out, "[Event"), 2);
  for (const std::string game : {"1. 76(10) 22(10)", "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1"}) {
    const std::string position =
        lines_of(arbiter({"show", "--format", "position", "--at", "1:8", "-"}, game).out).at(0);
    EXPECT_THAT(arbiter({"merge", "-"}, replaced(game + " *\n\n[FEN \"@\"]\n{here} *", "@", position)).out,
                AllOf(HasSubstr("{here}"), Not(HasSubstr("FEN"))));
  }
}

TEST_F(Archive, MergeKeepsTheTagsThatDifferAndAReviewThatCanBeStripped) {
  EXPECT_EQ(
      arbiter({"merge", "-"}, "[Site \"Baku\"]\n[Round \"1\"]\n1. e4 1-0\n\n[Site \"Baku\"]\n[Round \"2\"]\n1. d4 *")
          .out,
      "[Event \"?\"]\n[Site \"Baku\"]\n\n1. e4 {1-0, Round: 1} (1. d4 {Round: 2}) *\n");
  const std::string merged =
      arbiter({"merge", "-"},
              "1. e4 $2 {[%eval 0.1] [%review mistake $2]} e5 {[%eval 0.2] [%review summary 1-2]} *\n\n"
              "1. e4 $4 {[%eval 0.3] [%review blunder $4]} c5 {[%eval 0.4] [%review summary 1-2]} *")
          .out;
  EXPECT_THAT(merged, AllOf(HasSubstr("0.1"), HasSubstr("0.3")));
  EXPECT_EQ(arbiter({"fmt", "--strip", "review", "-"}, merged).out, "[Event \"?\"]\n\n1. e4 e5 (1... c5) *\n");
}

TEST_F(Archive, GamesAreHeldAgainstTheRepertoireOfMyColour) {
  folder.write("black.pgn", "[Repertoire \"Black\"]\n1. e4 c5 (1... f6? 2. d4 g5) 2. Nf3 d6 *");
  folder.write("a.pgn", played("Bek", "Orlin,V", "1. e4 e5 *") + played("Carl", "Vera Orlin", "1. e4 c5 2. c3 *") +
                            played("Vera Orlin", "Dana", "1. e4 e6 *") +
                            played("Emil", "Vera Orlin", "1. e4 f6 2. d4 e6 *"));
  const auto hints = [&](const std::string& settings) {
    folder.write("arbiter.json",
                 R"({"severity": {"player-spelling": "off"}, "repertoire": "black.pgn")" + settings + "}");
    return arbiter({"check", "--hints", "--format", "concise", "a.pgn"}).out;
  };
  EXPECT_EQ(
      hints(R"(, "me": "Orlin, Vera")"),
      "a.pgn:4:7: hint[left-repertoire]: You left your repertoire here: you had prepared c5\n"
      "a.pgn:9:13: hint[left-repertoire]: Your opponent left your repertoire here: a gap to fill. It has only Nf3\n"
      "a.pgn:19:7: hint[left-repertoire]: You left your repertoire here: you had prepared c5\n");
  EXPECT_EQ(count_of(hints(""), "Vera Orlin is taken to be you"), 3);
  EXPECT_EQ(hints(R"(, "me": ["Bek", "Carl"])"), "");
  folder.write("black.pgn", "1. e4 c5 *");
  EXPECT_THAT(arbiter({"check", "a.pgn"}).err,
              HasSubstr("black.pgn is named as a repertoire, but no game in it has a tag"));
}

}  // namespace
}  // namespace arbiter::client
