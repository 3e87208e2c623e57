// Cleaning an archive on the command line, and preparing from it.

#include <fmt/core.h>

#include <set>

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

const std::string kTenMoves =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7";
const std::string kLongGame = kTenMoves + " 11. c4 c6";

std::string played(const std::string& white, const std::string& black, const std::string& moves,
                   const std::string& tags = "") {
  return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n{}\n{}\n\n", white, black, tags, moves);
}

class Archive : public Command {
 protected:
  std::string found(Strings options, const std::string& games) {
    options.insert(options.begin(), {"find", "-"});
    return arbiter(options, games).out;
  }
  /// The numbers of the games, in the order of the output.
  std::vector<int> numbers(Strings options, const std::string& games) {
    options.insert(options.end(), {"--format", "json"});
    std::vector<int> list;
    for (const std::string& line : lines_of(found(options, games))) {
      if (const Json row = Json::parse(line); row["type"] == "game") list.push_back(row["game"]);
    }
    return list;
  }
};
using Numbers = std::vector<int>;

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

TEST_F(Archive, CopiesAgreeInDayAndTime) {
  const auto at = [](const std::string& tag) { return played("Orlin", "Bek", kLongGame + " *", tag + "\n"); };
  EXPECT_EQ(numbers({"--unique"}, at("[Date \"2024.03.05\"]") + at("[Date \"05.03.2024\"]")), Numbers{1});
  EXPECT_EQ(numbers({"--unique"}, at("[Date \"2024.03.07\"]") + at("[Date \"05.03.2024\"]")), (Numbers{1, 2}));
  EXPECT_EQ(numbers({"--unique"}, at("[UTCTime \"10:00:00\"]") + at("[UTCTime \"11:00:00\"]")), (Numbers{1, 2}));
  EXPECT_EQ(numbers({"--unique"}, at("[Time \"13:35:05\"]") + at("[Time \"15:00:00\"]") + at("[Time \"13:35\"]") +
                                      at("[UTCTime \"08:35:05\"]")),
            (Numbers{1, 2, 4}));
  EXPECT_EQ(numbers({"--unique"}, at("[Time \"13:35:05\"]") + at("[UTCTime \"08:35:05\"]")), Numbers{1});
}

TEST_F(Archive, AnyPartOfADateMayBeUnknown) {
  const auto on = [](const std::string& date) {
    return played("Orlin", "Bek", kLongGame + " *", "[Date \"" + date + "\"]\n");
  };
  for (const auto& [one, other, whole] : {std::tuple{"????.03.05", "2024.03.05", "2024.03.05"},
                                          {"2024.??.05", "2024.03.??", "2024.03.05"},
                                          {"????.03.05", "2024", "2024.03.05"},
                                          {"????.03.??", "2024", "2024.03.??"},
                                          {"05.03.2024", "2024.03.05", "2024.03.05"},
                                          {"????.03.05", "05.03.2024", "05.03.2024\"]\n[OtherDate \"????.03.05"},
                                          {"????.03.05", "19??.03.05", "19??.03.05\"]\n[OtherDate \"????.03.05"}}) {
    EXPECT_EQ(found({"--unique"}, on(one) + on(other)) + "\n", on(whole)) << other;
    EXPECT_EQ(found({"--unique"}, on(other) + on(one)) + "\n", on(whole)) << other;
  }
  for (const char* other : {"2024.03.06", "2024.04.??", "07.08.2024"})
    EXPECT_EQ(numbers({"--unique"}, on("????.03.05") + on(other)), (Numbers{1, 2})) << other;
}

TEST_F(Archive, ADisputedResultStaysInSight) {
  const std::string disputed = played("Orlin", "Bek", "1. e4 e5 1-0", "[Result \"0-1\"]\n");
  for (const char* other : {"1. e4 e5 {note} *", "1. e4 e5 {note} 1-0"}) {
    const std::string both = played("Orlin", "Bek", other) + disputed;
    EXPECT_EQ(found({"--unique"}, both) + "\n", both);
  }
  EXPECT_EQ(found({"--unique"}, disputed + disputed + played("Orlin", "Bek", "1. e4 e5 *")) + "\n", disputed);
}

TEST_F(Archive, NotesThatFitTwoGamesGoToNeither) {
  const std::string two = played("Orlin, Vera", "Bek", "1. e4 1-0") + played("Orlin, Victor", "Bek", "1. e4 1-0");
  const std::string vague = played("Orlin", "Bek", "1. e4 {note} *");
  EXPECT_EQ(found({"--unique"}, vague + two + vague + two) + "\n", vague + two);
  EXPECT_EQ(found({"--unique"}, two + played("Orlin", "Bek", "1. e4 *")) + "\n", two);
  const auto in_round = [](const std::string& round, const std::string& moves) {
    return played("Orlin", "Bek", moves, "[Round \"" + round + "\"]\n");
  };
  EXPECT_EQ(numbers({"--unique"}, in_round("1", kLongGame + " 1-0") + in_round("2", kLongGame + " 0-1") +
                                      in_round("?", kTenMoves + " {note} *") + in_round("2", kTenMoves + " {note} *")),
            (Numbers{1, 2, 3}));
}

TEST_F(Archive, TagsThatFitTwoGamesGoToNeither) {
  const std::string two = played("Orlin, Vera", "Bek", "1. e4 *") + played("Orlin, Victor", "Bek", "1. e4 *");
  for (const std::string& vague :
       {played("Orlin", "Bek", "1. e4 *", "[WhiteElo \"2100\"]\n"),
        played("Orlin", "Bek", "1. e4 *", "[Date \"2024.03.05\"]\n"), played("Orlin", "Bek", "1. e4 1-0")}) {
    const std::string all = two + vague;
    EXPECT_EQ(found({"--unique"}, all + vague) + "\n", all);
    EXPECT_EQ(found({"--unique"}, vague + two) + "\n", vague + two);
  }
}

TEST_F(Archive, AGameThatGetsItsResultIsNoLongerUnterminated) {
  EXPECT_EQ(found({"--unique"}, played("Orlin", "Bek", "1. e4 {note} *", "[Termination \"Unterminated\"]\n") +
                                    played("Orlin", "Bek", "1. e4 1-0", "[Termination \"Time forfeit\"]\n")) +
                "\n",
            played("Orlin", "Bek", "1. e4 {note} 1-0", "[Termination \"Time forfeit\"]\n"));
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

TEST_F(Archive, ALessonWithNoPlayersIsNoCopyOfALongerOne) {
  EXPECT_EQ(numbers({"--unique"}, kTenMoves + " *\n\n" + kLongGame + " *\n"), (Numbers{1, 2}));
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

TEST_F(Archive, CopiesMayHaveLooseNamesOrBeCutShort) {
  const std::string whole = played("Orlin, Vera", "Müller", kLongGame + " 1-0");
  const auto is_copy = [&](const std::string& other) { return numbers({"--unique"}, whole + other) == Numbers{1}; };
  EXPECT_TRUE(is_copy(played("Орлин", "Mueller", kLongGame + " 1-0")));
  EXPECT_TRUE(is_copy(played("V. Orlin", "NN", kTenMoves + " *")));
  EXPECT_FALSE(is_copy(played("Orlin, Victor", "Müller", kLongGame + " 1-0")));
  EXPECT_FALSE(is_copy(played("Orlin", "Müller", kTenMoves + " 0-1")));
  EXPECT_FALSE(is_copy(played("Orlin", "Müller", kTenMoves + " 11. Nbd2 *")));
  EXPECT_FALSE(is_copy(played("Orlin", "Müller", "1. e4 e5 *")));
  EXPECT_FALSE(is_copy(kTenMoves + " *"));
  // A lone surname is a copy of one of them, and does not make them one.
  EXPECT_EQ(numbers({"--unique"}, played("Orlin", "Müller", kLongGame + " 1-0") + whole +
                                      played("Orlin, Victor", "Müller", kLongGame + " 1-0"))
                .size(),
            2);

  const std::string both = played("Orlin", "Müller", kTenMoves + " *") + whole;
  EXPECT_EQ(found({"--unique"}, both) + "\n", whole);
  EXPECT_EQ(found({"--duplicates", "--format", "list"}, both),
            "-:1: Orlin – Müller, *. A copy of the game at -:6, cut short\n");
  EXPECT_THAT(found({"--duplicates", "--format", "json"}, both),
              HasSubstr(R"("copyOf":{"path":"-","game":2,"line":6},"reason":"cut-short")"));
  EXPECT_EQ(arbiter({"find", "--duplicates", "-"}, whole).status, 1);
}

TEST_F(Archive, TheGameThatStaysGetsWhatOnlyItsCopiesHave) {
  EXPECT_EQ(found({"--unique"},
                  "1. e4 {mine} e5 (1... c5 2. c3) * \n\n1. e4! {yours} e5 {[%clk 0:01:00]} (1... c5) (1... e6) *"),
            "1. e4! {mine} {yours} e5 {[%clk 0:01:00]} (1... c5) (1... e6) (1... c5 2. c3) *\n");
  EXPECT_EQ(found({"--unique"},
                  played("Orlin", "Bek", "1. e4 {a} *", "[Date \"????.??.??\"]\n") +
                      played("Orlin, Vera", "Bek", "1. e4 1-0", "[Date \"2024.05.01\"]\n[WhiteElo \"1800\"]\n")) +
                "\n",
            played("Orlin, Vera", "Bek", "1. e4 {a} 1-0", "[Date \"2024.05.01\"]\n[WhiteElo \"1800\"]\n"));
  EXPECT_EQ(found({"--unique"}, "1. e4 {a} *\n\n[Date \"2024\"]\n[Round \"3\"]\n1. e4 *"),
            "[Date \"2024\"]\n[Round \"3\"]\n\n1. e4 {a} *\n");
  EXPECT_EQ(found({"--unique"}, "1. e4 *\n\n1. e4 *\nLost on time\n"), "1. e4 *\nLost on time\n");
  // The notes of a copy in another notation are written in that of the game.
  EXPECT_THAT(found({"--unique"}, "[Letters \"de\"]\n1. e4 (1. Sf3) *\n\n1. e4! {a} {b} {c} {d} *"),
              HasSubstr("{d} (1. Nf3) *"));
  folder.write("a.aether", "1. [1] b1 ⊕ c3 {a}\n*\n\n1. [1] b1 ⊕ c3 {b}\n*\n");
  folder.write("a.toguz", "1. 76(10) {c} (1. 98(10)) *\n\n1. 76(10) (1. 65(10)) *\n");
  const std::string both = arbiter({"find", "--unique", "."}).out;
  EXPECT_THAT(both, AllOf(HasSubstr("c3 {b} {a}"), HasSubstr("1. 76(10) {c} (1. 98(10)) (1. 65(10)) *")));
  // What an unclosed comment has swallowed cannot be told from a note.
  EXPECT_EQ(numbers({"--unique"}, "1. e4 {a} {b} *\n\n1. e4 {c *").size(), 2);
}

TEST_F(Archive, ACopyThatDiffersOnlyInItsHeaderGivesItsTags) {
  const std::string moves = kLongGame + " 1-0";
  const std::string kept = played("Orlin", "Bek", moves, "[Site \"Baku\"]\n[Round \"3\"]\n[ECO \"C95\"]\n");
  const std::string whole =
      played("Orlin, Vera", "Bek", moves,
             "[Site \"Baku\"]\n[Round \"3\"]\n[ECO \"C95\"]\n[OtherSite \"AZE\"]\n[Source \"\\\"64\\\"\"]\n");
  EXPECT_EQ(found({"--unique"}, kept + played("Orlin, Vera", "Bek", moves, "[Site \"AZE\"]\n") +
                                    played("Orlin", "Bek", moves, "[Source \"\\\"64\\\"\"]\n[PlyCount \"22\"]\n")) +
                "\n",
            whole);
  EXPECT_THAT(found({"--unique"}, kept + "White: Orlin, Vera\nBlack: Bek\n\n" + moves),
              AllOf(HasSubstr("[White \"Orlin, Vera\"]"), Not(HasSubstr("White:"))));
  // Its place in the order is that of the tags that it ends with.
  EXPECT_EQ(numbers({"--unique", "--sort", "Date"}, played("Carl", "Dana", moves, "[Date \"2024\"]\n") + kept +
                                                        played("Orlin", "Bek", moves, "[Date \"2023\"]\n")),
            (Numbers{2, 1}));
}

TEST_F(Archive, AValueThatDisagreesStaysBesideTheGamesOwn) {
  const auto with = [](const std::string& tags) { return "[Event \"Cup\"]\n" + tags + "\n\n" + kLongGame + " *\n\n"; };
  const auto by = [&](const std::string& name) { return with("[Annotator \"" + name + "\"]"); };
  const std::string three = with("[Annotator \"Aida\"]\n[OtherAnnotator \"Timur\"]\n[OtherAnnotator_2 \"Dana\"]");
  EXPECT_EQ(found({"--unique"}, by("Aida") + by("Timur") + by("Dana") + by("TIMUR")) + "\n", three);
  // An archive that has been cleaned meets its downloads again, and another such archive.
  EXPECT_EQ(found({"--unique"}, by("Dana") + three + by("Timur")) + "\n", three);
  EXPECT_EQ(found({"--unique"}, with("[Annotator \"Aida\"]\n[OtherAnnotator \"Timur\"]") +
                                    with("[Annotator \"Timur\"]\n[OtherAnnotator \"Dana\"]")) +
                "\n",
            three);
  EXPECT_THAT(found({"--unique"}, three + with("[Annotator \"Aida\"]\n[Annotator \"Emil\"]")),
              HasSubstr("[OtherAnnotator_3 \"Emil\"]"));

  for (const auto& [tag, own, other, value, beside] :
       {std::tuple{"Site", "Baku, AZE", "baku", "Baku, AZE", ""},
        {"Site", "Bakuriani", "Baku", "Bakuriani", "Baku"},
        {"WhiteElo", "2100", "210", "2100", "210"},
        {"WhiteElo", "-", "2100", "2100", ""},
        {"WhiteElo", "2100", "-", "2100", ""},
        {"WhiteElo", "0", "2100", "2100", ""},
        {"White", "Orlin, Vera I.", "Орлин, Вера Ивановна", "Orlin, Vera I.", "Орлин, Вера Ивановна"},
        {"White", "Polgar,Ju", "Polgar, Judit", "Polgar, Judit", ""},
        {"White", "Polgar, Judit", "Polgar,Ju", "Polgar, Judit", ""},
        {"White", "Orlin, Vera", "WFM Orlin, Vera", "Orlin, Vera", "WFM Orlin, Vera"},
        {"EventDate", "2024.03.01", "2024.??.??", "2024.03.01", ""},
        {"Date", "2024", "Spring 2024", "2024", "Spring 2024"},
        {"Round", "03", "3.1", "3.1", ""},
        {"Round", "3", "3.a", "3", "3.a"},
        {"Time", "13:35", "13:35:05", "13:35:05", ""},
        {"White", "Orlin, Vera", "Орлин", "Orlin, Vera", ""},
        {"White", "Orlin, V. I.", "Orlin, Vera", "Orlin, Vera", "Orlin, V. I."}}) {
    const auto line = [&tag = tag](const char* prefix, const char* text) {
      return fmt::format("[{}{} \"{}\"]\n", prefix, tag, text);
    };
    const auto game = [&](const std::string& lines) { return with(lines + "[Black \"Bek\"]"); };
    EXPECT_THAT(found({"--unique"}, replaced(game(line("", own)), " *", " {It stays} *") + game(line("", other))),
                ::testing::StartsWith(fmt::format("[Event \"Cup\"]\n{}[Black \"Bek\"]\n{}\n1. e4", line("", value),
                                                  *beside == '\0' ? "" : line("Other", beside))));
  }
  const std::string mate = "[FEN \"7k/8/6K1/8/8/8/8/R7 w - -@\"]\n\n1. Ra8# 1-0\n\n";
  EXPECT_THAT(found({"--unique"}, replaced(mate, "@", " 0 1") + replaced(mate, "@", " id \\\"7\\\";")),
              HasSubstr(" id "));
}

TEST_F(Archive, HowACopyEndsIsNotTakenForHowTheGameDoes) {
  const auto ended = [](const std::string& moves, const std::string& tags) {
    return played("Orlin", "Bek", moves, tags.empty() ? "" : "[" + tags + "]\n");
  };
  const std::string won = ended(kLongGame + " {a} 1-0", "");
  for (const std::string& moves : {kLongGame, kTenMoves})
    EXPECT_EQ(found({"--unique"}, won + ended(moves + " *", "Termination \"Unterminated\"")) + "\n", won);
  EXPECT_EQ(found({"--unique"}, won + ended(kTenMoves + " 1-0", "Termination \"Time forfeit\"")) + "\n",
            ended(kLongGame + " {a} 1-0", "OtherTermination \"Time forfeit\""));
  EXPECT_EQ(found({"--unique"}, ended("1. e4 {a} *", "") + ended("1. e4 *", "Result \"+:-\"")) + "\n",
            ended("1. e4 {a} *", "Result \"+:-\""));
}

TEST_F(Archive, ATypedHeaderBecomesTagsWhereACopyGivesItSome) {
  const std::string typed = "White: Orlin, Vera\nBlack: Bek\nDate: 2024.??.??\n\n" + kTenMoves + " {a} *\n\n";
  const std::string tags = "[Date \"2024.??.??\"]\n";
  EXPECT_EQ(found({"--unique"}, played("Orlin", "Bek, Aida", kTenMoves + " *", "[Event \"Cup\"]\n") + typed) + "\n",
            played("Orlin, Vera", "Bek, Aida", kTenMoves + " {a} *", tags + "[Event \"Cup\"]\n"));
  EXPECT_EQ(found({"--unique"}, typed + played("Orlin", "Bek", kTenMoves + " *")) + "\n",
            played("Orlin, Vera", "Bek", kTenMoves + " {a} *", tags));
  EXPECT_EQ(found({"--unique"}, typed + replaced(typed, " {a}", "")) + "\n", typed);
}

TEST_F(Archive, AGameWithNoMovesIsKnownAgainAfterACleaning) {
  folder.write("a.pgn", "[Event \"Cup\"]\n[Result \"1-0\"]\n");
  folder.write("b.pgn", "[Event \"Open\"]\n\n1. e4 *\n");
  const std::string cleaned = arbiter({"find", "--unique", "a.pgn", "b.pgn"}).out;
  EXPECT_EQ(arbiter({"find", "--unique", "-", "a.pgn", "b.pgn"}, cleaned).out, cleaned);
  EXPECT_EQ(numbers({"--unique"}, "[Event \"Cup\"]\n*\n\n[Event \"Cup\"]\n1-0\n"), (Numbers{1, 2}));
}

TEST_F(Archive, CopiesStayWhereTheirTagsAreTooManyForOneGame) {
  std::string games;
  for (int number = 0; number < 1500; ++number)
    games += played("Orlin", "Bek", "1. e4 *", fmt::format("[Site \"Room {}\"]\n", number));
  EXPECT_EQ(count_of(found({"--unique"}, games), "Room"), 1500);
}

TEST_F(Archive, TheGameThatStaysGetsTheDiagramsOfItsCopies) {
  const auto game = [](const std::string& between) {
    return "[Size \"3\"]\n\n1. [0] a1 ⊕ b2" + between + "\n2. [1] b1 ⊕ c3\n*\n\n";
  };
  const std::string right = "\n\n   a    b    c\n1  .   [1]  [2]\n2 [1]  [02] [0]\n3 [2]  [0]  [1]\n";
  for (const std::string& diagram : {right, replaced(right, "[02]", "[01]")}) {
    const std::string whole = game(" {a} {b}" + diagram);
    EXPECT_EQ(found({"--unique"}, game(" {a} {b}") + game(diagram)) + "\n", whole);
    EXPECT_EQ(found({"--unique"}, whole + game(diagram)) + "\n", whole);
  }
  const std::string move = "[Size \"3\"]\n\n1. [0] a1 ⊕ b2";
  const std::string noted = move + " {a} {b}";
  EXPECT_EQ(found({"--unique"}, noted + " *\n\n" + move + right), noted + right + "*\n");
  EXPECT_EQ(found({"--unique"}, noted + "\n\n" + move + right), noted + right);
}

TEST_F(Archive, EachGameGetsWhatItsOwnCopiesHaveInManyFiles) {
  constexpr int kSources = 6;
  std::array<std::string, kSources> files;
  std::string whole;
  for (int number = 0; number < 1000; ++number) {
    const auto game = [&](const std::string& tags, const std::string& note) {
      return played(fmt::format("Player {}", number), "Bek", kLongGame + note + " 1-0", "[Result \"1-0\"]\n" + tags);
    };
    // The first file's games stay, and one in three needs nothing.
    std::string tags = "[Site \"Baku\"]\n";
    const std::string note = number % 3 == 2 ? " {Own}" : "";
    files[0] += game(tags, note);
    for (int source = 1; source < kSources && number % 3 != 0; ++source) {
      const std::string tag = fmt::format("[Source{} \"{}\"]\n", source, number);
      const std::string copy = game(tag, source == 1 && !note.empty() ? " {Other}" : "");
      files[source].insert(source % 2 == 0 ? 0 : files[source].size(), copy);
      tags += tag;
    }
    whole += game(tags, note.empty() ? "" : " {Other}" + note);
  }
  for (int source = 0; source < kSources; ++source) folder.write(fmt::format("{}.pgn", source), files[source]);
  EXPECT_EQ(lines_of(arbiter({"find", "--unique", "."}).out + "\n"), lines_of(whole));
}

TEST_F(Archive, WhatACopyGivesGoesWhereItIsReadAsBefore) {
  const auto joined = [&](const std::string& kept, const std::string& copy) {
    return found({"--unique"}, kept + "\n\n" + copy + "\n");
  };
  const std::string cup = "[Event \"Cup\"]\n";
  EXPECT_EQ(joined(cup + "\n1. e4 {a}", cup + "\n1. e4 *\nLost on time"), cup + "\n1. e4 {a}\n*\nLost on time\n");
  EXPECT_EQ(joined(cup + "\n1. e4 {a}", cup + "\n1. e4 *\n[1] On time"), cup + "\n1. e4 {a}\n*\n[1] On time\n");
  folder.write("a.pgn", "1. e4\n");
  folder.write("b.pgn", "[1] Lessons\n\n1. d4 *\n");
  EXPECT_EQ(arbiter({"find", "--unique", "."}).out, "1. e4\n*\n\n[1] Lessons\n\n1. d4 *\n");
  const std::string won = cup + "[Result \"1-0\"]\n\n";
  for (const char* end : {"1-0", "*"})
    EXPECT_EQ(joined(cup + "\n1. e4 {a} " + end, won + "1. e4 1-0"), won + "1. e4 {a} 1-0\n");
  EXPECT_EQ(joined("; saved\n" + cup + "\n1. e4 {a} *", cup + "[ECO \"B00\"]\n\n{b} 1. e4 *"),
            "; saved\n" + cup + "[ECO \"B00\"]\n\n{b}\n1. e4 {a} *\n");
}

TEST_F(Archive, FindsACopyAmongThousandsOfGamesWithItsMoves) {
  std::string games = played("Bek", "Халифман", kLongGame + " *") + played("Müller, Hans", "NN", kLongGame + " *") +
                      played("Chigorin", "Bek", kLongGame + " *");
  for (int number = 0; number < 1000; ++number) {
    const std::string other = fmt::format("Player {}", number);
    games += played("Bek", other, kLongGame + " *") + played(other, "Bek", kLongGame + " *");
  }
  games += played("Bek", "Halifman", kLongGame + " *") + played("Mueller, H.", "Orlin", kLongGame + " *") +
           played("Tschigorin", "?", kTenMoves + " *");
  EXPECT_EQ(numbers({"--duplicates"}, games), (Numbers{2004, 2005, 2006}));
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
