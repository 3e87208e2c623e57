// What is particular to arbiter.exe. `./dev smoke windows` runs these under Wine, whose drive Z: is this machine's
// root.

#include <csignal>
#include <fstream>
#include <thread>

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

class Windows : public Command {
  void SetUp() override {
    if (std::getenv("ARBITER_WINDOWS_ENGINE") == nullptr) GTEST_SKIP() << "This is not the Windows program";
  }

 protected:
  /// The first diagnostic of a text that is sound only with the folder's settings, or null.
  [[nodiscard]] Json diagnostic_under(const std::string& root) const {
    folder.write("мои игры/arbiter.json", R"({"letters": "de"})");
    Client client(program());
    client.initialize();
    const std::string uri = root + folder.path().string() + "/%D0%BC%D0%BE%D0%B8%20%D0%B8%D0%B3%D1%80%D1%8B/a/b.pgn";
    client.notify("textDocument/didOpen", {{"textDocument", {{"uri", uri}, {"text", "1. Sf3\r\nd5 *\r\n"}}}});
    Json published = client.next("textDocument/publishDiagnostics");
    EXPECT_EQ(published["uri"], uri);
    EXPECT_EQ(client.shut_down().status, 0);
    return published["diagnostics"][0];
  }
};

TEST_F(Windows, ExpandsWildcardsInAnyScript) {
  folder.write("игры/партия 1.pgn", "1. e5 *");
  folder.write("игры/ойын 🙂.pgn", "1. e4 *");
  folder.write("игры/old.pgn-copy", "1. e6 *");
  const Outcome outcome = arbiter({"check", "--format", "json", "игры\\*.pgn"});
  EXPECT_EQ(Json::parse(lines_of(outcome.out).front())["path"], "игры\\партия 1.pgn");
  EXPECT_EQ(summary(outcome)["files"], 2);
  EXPECT_THAT(arbiter({"check", "--format", "github", "."}).out, HasSubstr("file=игры/партия 1.pgn,"));
  EXPECT_THAT(arbiter({"check", "*.toguz"}).err, StartsWith("arbiter: *.toguz: No such file or directory"));
}

TEST_F(Windows, ALeadingSlashStartsAPathAndNoOption) {
  folder.write("a.pgn", "1. e4 *");
  for (const std::string root : {"", "//arbiter-test/root"})
    EXPECT_EQ(summary(arbiter({"check", "--format", "json", root + (folder.path() / "a.pgn").string()}))["games"], 1);
}

TEST_F(Windows, FollowsNoLinkToAFolder) {
  folder.write("a/b.pgn", "1. e4 *");
  std::filesystem::create_directory_symlink(folder.path(), folder.path() / "loop");
  EXPECT_EQ(summary(arbiter({"check", "--format", "json", "."}))["files"], 1);
}

TEST_F(Windows, StandardStreamsAreBinary) {
  EXPECT_EQ(arbiter({"fmt", "-"}, "1.e4 {a\x1A\nb} e5\n").out, "1. e4 {a\x1A\nb} 1... e5\n");
  EXPECT_EQ(arbiter({"fmt", "-"}, "1.e4 e5\r\n").out, "1. e4 e5\r\n");
}

TEST_F(Windows, RewritesAFileInItsCodePageAndLeavesNothingElse) {
  folder.write("партия 1.pgn", "1.e4   {\xA3\xE0\xE7\xE0\xED}\r\n");
  EXPECT_EQ(arbiter({"fmt", "--write", "--encoding", "KZ-1048", "партия 1.pgn"}).status, 0);
  EXPECT_EQ(folder.read("партия 1.pgn"), "1. e4 {\xA3\xE0\xE7\xE0\xED}\r\n");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Windows, FindsTheSettingsOfADriveAndOfAShare) {
  EXPECT_EQ(diagnostic_under("file:///z%3A"), nullptr);
  EXPECT_EQ(diagnostic_under("file:///Z:"), nullptr);
  EXPECT_EQ(diagnostic_under("file://arbiter-test/root"), nullptr);
  EXPECT_EQ(diagnostic_under("file://arbiter-test/other")["code"], "wrong-piece-letter");
}

TEST_F(Windows, AKilledReviewLeavesNoEngineRunning) {
  const auto engine_runs = [name = folder.path().filename().string()] {
    return std::ranges::any_of(std::filesystem::directory_iterator("/proc"), [&](const auto& process) {
      std::string program;
      std::getline(std::ifstream(process.path() / "cmdline"), program, '\0');
      return program.find(name) != std::string::npos;
    });
  };
  const auto wait_until = [](const auto& holds) {
    for (int tries = 0; tries < 600 && !holds(); ++tries) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return holds();
  };
  std::filesystem::copy(std::getenv("ARBITER_WINDOWS_ENGINE"), folder.path() / "движок.exe");
  folder.write("a.pgn", "1. e4 *\n");
  Child review(launch({"review", "--time", "60000", "--engine", "./движок.exe", "a.pgn"}));
  ASSERT_TRUE(wait_until([&] { return std::filesystem::exists(folder.path() / "thinking"); }));
  ASSERT_TRUE(engine_runs());
  ::kill(review.id(), SIGKILL);
  EXPECT_TRUE(wait_until([&] { return !engine_runs(); }));
}

TEST_F(Windows, NeitherReadsItsOutputNorReplacesItsInput) {
  // Wine cannot tell which file a descriptor from Unix stands for, so its own shell redirects.
  std::filesystem::copy(std::getenv("ARBITER_WINDOWS_PROGRAM"), folder.path() / "arbiter.exe");
  const auto in_shell = [&](const std::string& line) {
    return run({"/usr/bin/env", {"wine", "cmd", "/c", ".\\arbiter.exe " + line}, folder.path()}).err;
  };
  const std::filesystem::path game = folder.write("a.pgn", "1.e4 *\n");
  EXPECT_THAT(in_shell("find . > z.pgn"), HasSubstr("z.pgn: the output goes to this file"));
  EXPECT_THAT(in_shell("export --to pgn --output a.pgn - < a.pgn"), HasSubstr("one of the files to export"));
  EXPECT_EQ(read_file(game), "1.e4 *\n");
}

TEST_F(Windows, KeepsSettingsInsideTheirRepository) {
  folder.write("клуб/.git/HEAD", "");
  folder.write("клуб/a.pgn", "1. e4 *");
  folder.write("жеке/b.pgn", "[Opening \"Secret\"]\n1. e4 *");
  folder.write("клуб/arbiter.json", R"({"openings": "../жеке"})");
  EXPECT_THAT(arbiter({"show", "клуб/a.pgn"}).out, Not(HasSubstr("Secret")));
  EXPECT_THAT(arbiter({"show", "--allow-folder", "жеке", "клуб/a.pgn"}).out, HasSubstr("Secret"));
}

TEST_F(Windows, TalksToAnEngine) {
  Editor editor;
  std::filesystem::copy(std::getenv("ARBITER_WINDOWS_ENGINE"), editor.folder.path() / "мой движок.exe");
  editor.configure(Json{{"engine.path", "Z:" + (editor.folder.path() / "мой движок.exe").string()}}.dump());
  editor.open("a.pgn", "1. e4‸ e5 *\n");
  EXPECT_EQ(editor.ask("arbiter/evaluate")["line"], "1... c5 2. Nf3");
}

}  // namespace
}  // namespace arbiter::client
