// The pipeline under the commands that take game after game.

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

/// Over a megabyte, with what makes a guess at a boundary wrong: a comment full of tags, and a game larger than a
/// chunk.
std::string awkward_archive(const std::string& line_end) {
  const std::string games =
      "[Event \"A\"]\n1.e4 e5 2.Qh5 Nc6 3.Bc4 Nf6 4.Qxf7 1-0\n{mate}\n\n1. d4 d5 2. c4 *\n" + std::string(kOperaGame);
  return replaced(repeated(games, 700) + "1. e4 {" + repeated("text\n\n[Event \"B\"]\n\n1. d4 ", 2'000) + "} e5 *\n\n" +
                      repeated(games, 500) + "1. e4 {" + repeated("a long comment\n", 40'000) +
                      "} e5 2. Nf4 Nc6 3. Nxe5 *\n\n" + repeated(games, 700) + "1. e4 Ke6 *\n",
                  "\n", line_end);
}

TEST_F(Command, EveryCommandGivesTheSameBytesForAnyNumberOfJobs) {
  folder.write("a.pgn", awkward_archive("\r\n"));
  for (Strings command : std::vector<Strings>{{"fmt"},
                                              {"convert", "--to", "coordinate"},
                                              {"mend"},
                                              {"export", "--to", "pgn"},
                                              {"find", "--unique"},
                                              {"merge"}}) {
    command.insert(command.end(), {"a.pgn", "--jobs", "1"});
    const Outcome one = arbiter(command);
    command.back() = "5";
    const Outcome five = arbiter(command);
    EXPECT_THAT(one.out, HasSubstr("a long comment")) << command.front();
    EXPECT_TRUE(one.out == five.out && one.err == five.err && one.status == five.status) << command.front();
  }
}

TEST_F(Command, AStreamedRewriteIsThatOfTheEditor) {
  const std::string text = awkward_archive("\n");
  folder.write("a.pgn", text);
  Editor editor;
  editor.open("b.pgn", text);
  std::vector<std::size_t> lines{0};
  for (const std::string& line : lines_of(text)) lines.push_back(lines.back() + line.size() + 1);
  const auto offset = [&](const Json& place) {
    return lines.at(place["line"]) + place["character"].get<std::size_t>();
  };
  std::string formatted;
  std::size_t copied = 0;
  for (const Json& edit : editor.request("textDocument/formatting", editor.document())) {
    formatted += text.substr(copied, offset(edit["range"]["start"]) - copied) + edit["newText"].get<std::string>();
    copied = offset(edit["range"]["end"]);
  }
  EXPECT_EQ(arbiter({"fmt", "--write", "a.pgn"}).status, 0);
  EXPECT_TRUE(copied > 0 && folder.read("a.pgn") == formatted + text.substr(copied));
}

TEST_F(Command, PlacesAreRightFarIntoAFile) {
  for (const std::string line_end : {"\n", "\r\n", "\r"}) {
    const std::string text = awkward_archive(line_end);
    const std::string place = "-:" + std::to_string(count_of(text, line_end)) + ":7: ";
    EXPECT_THAT(arbiter({"check", "--format", "concise", "-"}, text).out, HasSubstr(place));
    EXPECT_THAT(arbiter({"convert", "--to", "coordinate", "-"}, text).err, HasSubstr(place));
    EXPECT_THAT(arbiter({"mend", "-"}, text).err, HasSubstr(replaced(place, ":7: ", ":1: ")));
  }
}

TEST_F(Command, BlocksThatContinueOneAnotherAreOneGameEverywhere) {
  folder.write("a.md",
               "```pgn\n[White \"Aida\"]\n1. e4 e5 2. Nf3 *\n```\n\n```toguz\n1. 76(10)\n```\n\n> ```pgn\n> 2... Nc6 "
               "{usual} 3. Bb5 1-0\n> ```\n\n"
               "```pgn\n2. f4 ; bold\n```\n\n```pgn\n2... exf4\n```\n\n```pgn\n1. d4\n```\n");
  EXPECT_EQ(summary(arbiter({"check", "--format", "json", "a.md"}))["games"], 3);
  EXPECT_EQ(lines_of(arbiter({"show", "--format", "position", "a.md"}).out).size(), 3);
  EXPECT_THAT(arbiter({"show", "--game", "1", "--format", "position", "a.md"}).out,
              StartsWith("r1bqkbnr/pppp1ppp/2n5/1B2p3/"));
  EXPECT_EQ(arbiter({"find", "--player", "Aida", "--moves", "e4 e5 Nf3 Nc6 Bb5", "--format", "list", "a.md"}).out,
            "a.md:2: Aida – ?, 1-0\n");
  const std::string moves = "1. e4 e5 2. Nf3 (2. f4 {bold} 2... exf4) 2... Nc6 {usual} 3. Bb5 1-0\n";
  EXPECT_THAT(arbiter({"export", "--to", "pgn", "a.md"}).out, HasSubstr(moves));
  EXPECT_THAT(arbiter({"merge", "-"}, arbiter({"find", "--player", "Aida", "a.md"}).out).out, HasSubstr(moves));
}

TEST_F(Command, WhatIsHeldWholeIsRefusedPastItsLimit) {
  std::string games;
  for (int game = 0; game < 340; ++game)
    games += "1. e4 {" + std::to_string(game) + std::string(100'000, 'x') + "} *\n\n";
  folder.write("a.pgn", games);
  for (const Outcome& outcome : {arbiter({"merge", "a.pgn"}), arbiter({"export", "--to", "html", "a.pgn"}),
                                 arbiter({"export", "--to", "html", "-"}, games)}) {
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("with `arbiter find`"));
  }
}

std::string lesson(const Strings& blocks) {
  std::string text;
  for (const std::string& block : blocks) text += "```pgn\n" + block + "\n```\n\n";
  return text;
}

TEST_F(Command, ABlockThatRepeatsTheLastMovesGoesOnFromThem) {
  folder.write("a.md", lesson({"1. e4 e5 2. Nf3 Nc6", "2. Nf3 Nc6 {again} 3. Bb5 a6 1-0", "2... d6", "3. Bc4"}));
  EXPECT_THAT(arbiter({"export", "--to", "pgn", "a.md"}).out,
              HasSubstr("\n1. e4 e5 2. Nf3 Nc6 (2... d6 3. Bc4) {again} 3. Bb5 a6 1-0\n"));
}

TEST_F(Command, ALessonIsConvertedOrMendedWholeOrNotAtAll) {
  folder.write("a.md", lesson({"[Letters \"ru\"]\n1. e4 e5", "2. Ke2"}));
  EXPECT_EQ(arbiter({"convert", "--to", "pgn", "a.md"}).out, lesson({"1. e4 e5", "2. Ne2"}));
  const std::string faulty = lesson({"1. e4 e5 2. Nf3", "2... Nc6 3. Bb6"});
  folder.write("b.md", faulty);
  EXPECT_EQ(arbiter({"convert", "--to-letters", "de", "b.md"}).out, faulty);
  const std::string sideline = lesson({"1. e4 e5 2. Nf3 Nc6 3. Nf3 Nc6", "4. Bb5 a6", "4. Bc4 Bc5", "5. c3"});
  folder.write("c.md", sideline);
  const Outcome mended = arbiter({"mend", "c.md"});
  EXPECT_EQ(mended.out,
            lesson({"1. e4 e5 2. Nf3 Nc6 {written, not played: 3. Nf3 Nc6}", "3. Bb5 a6", "3. Bc4 Bc5", "4. c3"}));
  EXPECT_EQ(mended.status, 0);
}

TEST_F(Command, StripLeavesOutOnlyWhatItIsAskedTo) {
  const std::string game =
      "1. e4! {[%clk 0:05:00] best} e5 {written e6; a guess, or 1... c5} (1... c5 {[%emt 0:01]}) 2. Nf3 {written by "
      "Tal} *\n";
  const auto stripped = [&](const std::string& kinds) {
    return arbiter({"fmt", "--width", "200", "--strip", kinds, "-"}, game).out;
  };
  EXPECT_EQ(stripped("clocks,mending"), "1. e4! {best} 1... e5 (1... c5) 2. Nf3 {written by Tal} *\n");
  EXPECT_EQ(stripped("comments"), "1. e4! e5 (1... c5) 2. Nf3 *\n");
  EXPECT_EQ(stripped("all"), "1. e4 e5 2. Nf3 *\n");
  EXPECT_EQ(arbiter({"fmt", "--strip", "all", "-"}, "1. Bb6 {so played. arbiter: ignore illegal-move} *\n").out,
            "1. Bb6 {arbiter: ignore illegal-move} *\n");
  EXPECT_EQ(arbiter({"fmt", "--strip", "moves", "-"}, game).status, 2);
  EXPECT_EQ(arbiter({"fmt", "--strip", "all", "-"}, "1. e4! ? 2. Nf3 {c} *\n").out, "1. e4! ? 2. Nf3 *\n");
}

TEST_F(Command, StripKeepsWhatOnlyLooksLikeItsKind) {
  const auto stripped = [&](const std::string& kinds, const std::string& game) {
    return arbiter({"fmt", "--width", "200", "--strip", kinds, "-"}, game).out;
  };
  EXPECT_EQ(stripped("variations", "1. d4 (1. e4 {arbiter: ignore illegal-move}) d5 2. Ke3 *\n"),
            "{arbiter: ignore illegal-move} 1. d4 d5 2. Ke3 *\n");
  EXPECT_EQ(stripped("comments", "1. e4 e5; 2. Nf3 Nc6\n*\n"), "1. e4 e5 ; 2. Nf3 Nc6\n*\n");
  const std::string own = "1. e4 {the other sheet has a coffee stain here} *\n";
  EXPECT_EQ(stripped("mending", own), own);
  EXPECT_EQ(stripped("clocks", "1. e4 (1:30) e5 {calm} 2. Nf3 1:21 *\n"), "1. e4 e5 {calm} 2. Nf3 *\n");
}

TEST_F(Command, AFileWithTwoNamesIsRewrittenForAnyJobs) {
  const std::string path = folder.write("a.pgn", "1.e4   e5 *\n").string();
  std::filesystem::create_hard_link(path, std::filesystem::path(path).replace_filename("b.pgn"));
  const auto run = arbiter({"fmt", "--write", "--jobs", "2", "a.pgn", "b.pgn"});
  EXPECT_EQ(run.err, "");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(folder.read("a.pgn"), "1. e4 e5 *\n");
}

TEST_F(Command, AReviewIsWrittenIntoBlocksThatContinueOneAnother) {
  folder.write("a.md", "```aether\n1. [1] b1 ⊕ c3\n```\n\nThen:\n\n```aether\n2. [01] c3 ⊕ d1\n```\n");
  EXPECT_EQ(arbiter({"review", "--write", "a.md"}).status, 0);
  EXPECT_THAT(folder.read("a.md"), HasSubstr("[%review blunder"));
}

}  // namespace
}  // namespace arbiter::client
