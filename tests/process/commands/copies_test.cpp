// Which games `find --unique` leaves out, and what the others get from them.

#include "tests/process/commands/archive.hpp"

namespace arbiter::client {
namespace {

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

TEST_F(Archive, ALessonWithNoPlayersIsNoCopyOfALongerOne) {
  EXPECT_EQ(numbers({"--unique"}, kTenMoves + " *\n\n" + kLongGame + " *\n"), (Numbers{1, 2}));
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
        {"Score", "1.5", "1.05", "1.5", "1.05"},
        {"TimeControl", "40/7200", "40", "40/7200", "40"},
        {"Round", "3.1", "03.?", "3.1", ""},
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
  EXPECT_EQ(found({"--unique"}, won + ended(kLongGame + " *", "Termination \"Unterminated\"")) + "\n", won);
  EXPECT_EQ(found({"--unique"}, won + ended(kTenMoves + " *", "Termination \"Unterminated\"")) + "\n", won);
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

}  // namespace
}  // namespace arbiter::client
