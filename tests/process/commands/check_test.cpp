// `arbiter check`: its formats, and the files that it is given.

#include <zlib.h>
#include <zstd.h>

#include <random>

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSlip = "[Event \"Ж\"]\n\n1. e4 {→😀} e5 2. Nf3 Nc6 3. Bb6 a6 *\n";

std::string gzipped(const Folder& folder, const std::string& text) {
  gzFile file = gzopen((folder.path() / "packing").c_str(), "wb1");
  gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
  gzclose(file);
  return folder.read("packing");
}

std::string zstd_packed(const std::string& text) {
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), 1));
  return bytes;
}

TEST_F(Command, CheckPrintsJsonLinesWithColumnsInCodePoints) {
  folder.write("a.pgn", kSlip);
  const Outcome outcome = arbiter({"check", "--format", "json", "a.pgn"});
  const Strings lines = lines_of(outcome.out);
  EXPECT_EQ(outcome.status, 1);
  ASSERT_EQ(lines.size(), 2);
  EXPECT_THAT(lines[0],
              StartsWith(R"({"type":"diagnostic","path":"a.pgn","line":3,"column":29,"endLine":3,"endColumn":32,)"
                         R"("severity":"error","code":"illegal-move","message":"Bb6 is illegal)"));
  EXPECT_EQ(Json::parse(lines[0])["text"], "Bb6");
  EXPECT_EQ(lines[1], R"({"type":"summary","files":1,"games":1,"moves":4,"errors":1,"warnings":0})");
}

TEST_F(Command, CheckPrintsOneLineADiagnosticForPrograms) {
  folder.write("a.pgn", kSlip);
  EXPECT_THAT(arbiter({"check", "--format", "concise", "a.pgn"}).out,
              testing::MatchesRegex("a.pgn:3:29: error\\[illegal-move\\]: Bb6 [^\n]+\n"));
  EXPECT_THAT(arbiter({"check", "--format", "github", "a.pgn"}).out,
              testing::MatchesRegex(
                  "::error file=a.pgn,line=3,col=29,endLine=3,endColumn=32,title=illegal-move::Bb6 [^\n]+\n"));
}

TEST_F(Command, CheckSaysWhatItPassedOverOrCannotUnpack) {
  folder.write("a.pgn", kSlip);
  folder.write("b.txt", kSlip);
  folder.write("c.zip", "PK\3\4");
  const Outcome search = arbiter({"check", "--format", "github", "."});
  EXPECT_THAT(search.out, StartsWith("::error file=a.pgn,"));
  EXPECT_THAT(search.err, HasSubstr("2 "));
  EXPECT_THAT(arbiter({"check", "c.zip"}).err, HasSubstr("packed with zip"));
}

TEST_F(Command, CheckReadsPaddedGzipAndZstdWithASkippableFrame) {
  const std::string skippable("\x50\x2A\x4D\x18\1\0\0\0x", 9);
  for (const std::string& packed : {gzipped(folder, kSlip) + std::string(512, '\0'), skippable + zstd_packed(kSlip)})
    EXPECT_EQ(summary(arbiter({"check", "--format", "json", "-"}, packed))["moves"], 4);
}

TEST_F(Command, CheckShowsTheLineTheBoardAndASuggestion) {
  const std::string report = arbiter({"check", "-"}, "1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Bxc6 *\n").out;
  EXPECT_THAT(report, StartsWith("error[illegal-move]: Bb6"));
  EXPECT_THAT(report, HasSubstr("1 | 1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Bxc6 *\n  |                        ^^^\n"));
  EXPECT_THAT(report, testing::ContainsRegex("a +b +c +d +e +f +g +h"));
  EXPECT_THAT(report, testing::ContainsRegex("help: [^\n]*Bb5"));
  EXPECT_THAT(report, testing::EndsWith("1 error, 0 warnings.\n"));
}

TEST_F(Command, CheckUsesColourOnlyOnATerminalThatWantsIt) {
  Launch check = launch({"check", "-"});
  check.environment = {"TERM=xterm", "NO_COLOR"};
  EXPECT_THAT(run(check, kSlip).out, Not(HasSubstr("\x1B")));
  check.terminal = true;
  EXPECT_THAT(run(check, kSlip).out, HasSubstr("\x1B[1;31merror"));
  check.environment.emplace_back("NO_COLOR=1");
  EXPECT_THAT(run(check, kSlip).out, StartsWith("error"));
}

TEST_F(Command, LongWorkShowsItsProgressOnATerminalAndWipesIt) {
  Launch check = launch({"check", "-"});
  check.errors_to_terminal = true;
  Child child(check);
  const std::string megabyte = repeated("1. e4 e5 *\n\n", 84'000);
  for (int sent = 0; sent < 2000 && child.err.empty(); ++sent) child.write(megabyte);
  child.close_input();
  const Outcome outcome = child.wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::ContainsRegex("^\r[0-9]+ MB"));
  EXPECT_THAT(outcome.err, testing::EndsWith(" MB\r\x1B[K"));
}

TEST_F(Command, WarningsAndHintsDoNotFailACheck) {
  const std::string game = "1. e4+ (1. d4) e5 2. ♘f3 *\n";
  const Outcome plain = arbiter({"check", "--format", "json", "-"}, game);
  EXPECT_EQ(plain.status, 0);
  EXPECT_EQ(summary(plain)["warnings"], 1);
  EXPECT_EQ(summary(plain)["moves"], 4);
  EXPECT_THAT(plain.out, Not(HasSubstr("hint")));
  EXPECT_THAT(arbiter({"check", "--hints", "-"}, game).out, HasSubstr("hint[nonstandard-spelling]"));
}

TEST_F(Command, TextFromAFileStaysText) {
  const std::string name = "a\x1B[2J,b\n::error::x.pgn";
  folder.write(name,
               "[Date \"\x1B]0;x\a%0A::stop\"]\n\n1. e4 {\x1B[31m\xC2\x9B\xE2\x80\xAE} \x1B[2J##[error]%0A *\n\n1. e4 "
               "{\r::error::x\n");
  for (const char* format : {"text", "concise", "json", "github"}) {
    const Outcome outcome = arbiter({"check", "--format", format, name, "missing\x1B[2J"});
    for (const char* control : {"\x1B", "\a", "\r", "\xC2\x9B", "\xE2\x80\xAE", "\n::error::"})
      EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr(control))) << format;
    EXPECT_THAT(outcome.out, HasSubstr("unreadable-move"));
  }
  for (const std::string& line : lines_of(arbiter({"check", "--format", "github", name}).out)) {
    EXPECT_THAT(line, testing::MatchesRegex("::(error|warning) file=[^,:]+,line=[^:]+::.*"));
    EXPECT_EQ(count_of(line, "##[") + count_of(line, "%0A"), 0) << line;
  }
}

TEST_F(Command, AFolderIsSearchedInOrderForRecords) {
  for (const char* name : {"b.pgn", "a/z.chess", "a/y.PGN", "notes.txt", ".git/x.pgn", "node_modules/x.pgn"})
    folder.write(name, "1. e5 *\n");
  folder.write("c.toguz.zst", zstd_packed("S7:9 -> N5\n"));
  folder.write("d.aether", "1. [0] a1 ⊕ b2\n");
  folder.write("e.md", "```pgn\n1. e5\n```\n");
  fs::create_directory_symlink(folder.path(), folder.path() / "loop");
  Strings paths;
  for (const std::string& line : lines_of(arbiter({"check", "--format", "concise", "."}).out))
    paths.push_back(line.substr(0, line.find(':')));
  EXPECT_EQ(paths, (Strings{"./a/y.PGN", "./a/z.chess", "./b.pgn", "./c.toguz.zst", "./d.aether", "./e.md"}));
}

TEST_F(Command, TheNotationComesFromTheOptionOrTheMoves) {
  folder.write("playok.txt", "1. 76(10) 22(10) *\n");
  EXPECT_EQ(arbiter({"check", "playok.txt"}).status, 0);
  EXPECT_EQ(arbiter({"check", "--notation", "toguz", "playok.txt"}).status, 0);
  EXPECT_EQ(arbiter({"check", "--notation", "aether", "playok.txt"}).status, 1);
  EXPECT_THAT(arbiter({"check", "-"}, "Dear diary\n").out, HasSubstr("--notation"));
  folder.write("notes.md", "Ke3\n\n```\n1. 25 30\n```\n");
  EXPECT_EQ(arbiter({"check", "notes.md"}).status, 0);
  EXPECT_THAT(arbiter({"check", "--notation", "toguz", "notes.md"}).out, HasSubstr("notes.md:4:"));
}

TEST_F(Command, PackedFilesReadAsPlainOnes) {
  const std::string half = repeated(kOperaGame, 2000) + kSlip + "\n";
  const Outcome plain = arbiter({"check", "--format", "json", "-"}, half + half);
  ASSERT_EQ(summary(plain)["errors"], 2);
  for (const std::string& packed : {gzipped(folder, half + half), zstd_packed(half + half),
                                    repeated(gzipped(folder, half), 2), repeated(zstd_packed(half), 2)})
    EXPECT_EQ(arbiter({"check", "--format", "json", "-"}, packed).out, plain.out);
}

TEST_F(Command, AFileThatCannotBeReadIsNamedAndTheOthersAreChecked) {
  const std::string games = repeated(kOperaGame, 2000);
  const std::string gzip = gzipped(folder, games);
  const std::string zstd = zstd_packed(games);
  folder.write("cut.pgn.gz", gzip.substr(0, gzip.size() / 2));
  folder.write("cut.pgn.zst", zstd.substr(0, zstd.size() - 3));
  folder.write("bad.pgn.gz", gzip.substr(0, 10) + repeated("\xFF", 100));
  folder.write("binary.pgn", repeated(std::string("\x7F"
                                                  "ELF\0\1\2\0",
                                                  8),
                                      100));
  fs::permissions(folder.write("secret.pgn", games), fs::perms::none);
  fs::permissions(folder.write("slip.pgn", kSlip), fs::perms::others_read, fs::perm_options::add);
  const std::map<std::string, std::string> causes{{"cut.pgn.gz", "cut short"},         {"cut.pgn.zst", "cut short"},
                                                  {"bad.pgn.gz", "archive is broken"}, {"binary.pgn", "binary"},
                                                  {"secret.pgn", "Permission denied"}, {"missing.pgn", "No such file"}};
  for (const auto& cause : causes) {
    Launch check = launch({"check", "--format", "concise", cause.first, "slip.pgn"});
    check.unprivileged = cause.first == "secret.pgn";
    const Outcome outcome = run(check);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::MatchesRegex("arbiter: " + cause.first + ": [^\n]*" + cause.second + "[^\n]*\n"));
    EXPECT_THAT(outcome.out, testing::MatchesRegex("slip.pgn:3:29[^\n]*\n"));
  }
}

TEST_F(Command, AClosedPipeOrAFullDiskEndsTheRunWithAMessage) {
  folder.write("a.pgn", repeated("1. e5 *\n", 100'000));
  Launch check = launch({"check", "--format", "concise", "--jobs", "3", "a.pgn"});
  check.output_closed = true;
  const Outcome closed = run(check);
  EXPECT_EQ(closed.status, 2);
  EXPECT_EQ(closed.err, "arbiter: cannot write the output: Broken pipe\n");
  check.output_file = folder.write("report", "");
  check.file_size = 100;
  const Outcome full = run(check);
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, StartsWith("arbiter: cannot write the output"));
}

/// Text in which most guesses at a game's start are wrong, and some games are longer than a chunk.
std::string misleading_archive(unsigned seed) {
  const std::string false_starts = "\n\n[Event \"quoted\"]\n\n1. e4 e5\n";
  const Strings games{kOperaGame,
                      kSlip,
                      "1. e4 e5 2. Ke3 * ",
                      "[Event \"open\"]\r\n\r\n1. e4 (1. d4\r\n\r\n",
                      "[Event \"open\"]\n\n1. e4 {never closed\n\n",
                      "1. 76(10) 22(11) *\n\n",
                      "1. [0] a1 ⊕ b2\n\n",
                      "[Event \"quoting\"]\n\n1. d4 {" + repeated(false_starts, 400) + "} d4 *\n\n"};
  std::mt19937 random(seed);
  std::string text;
  while (text.size() < 2'000'000) text += games[random() % games.size()];
  text.insert(text.find(kOperaGame, random() % 1'000'000),
              "[Event \"long\"]\n\n1. e4 {" + repeated("Ж\n\n1. prose\n", 90'000) + "} e4 *\n\n");
  return text;
}

TEST_F(Command, NeitherJobsNorChunkBoundariesChangeTheOutput) {
  for (unsigned seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    folder.write("a.pgn", misleading_archive(seed));
    // `show` reads the file whole, with no chunks.
    const std::string whole = arbiter({"show", "--format", "position", "a.pgn"}).err;
    ASSERT_GT(count_of(whole, "\n"), 300);
    const std::string one_job = arbiter({"check", "--format", "json", "--jobs", "1", "a.pgn", "a.pgn"}).out;
    for (const char* jobs : {"2", "7"})
      EXPECT_TRUE(arbiter({"check", "--format", "json", "--jobs", jobs, "a.pgn", "a.pgn"}).out == one_job) << jobs;
    std::string errors;
    for (const std::string& line : lines_of(arbiter({"check", "--format", "concise", "a.pgn"}).out))
      errors += line.find(": error[") == std::string::npos ? "" : line + "\n";
    EXPECT_TRUE(errors == whole);
  }
}

}  // namespace
}  // namespace arbiter::client
