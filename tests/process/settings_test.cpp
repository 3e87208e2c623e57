// The editor's settings, and arbiter.json in the server and on the command line.

#include "tests/process/fixtures.hpp"

namespace arbiter::process {
namespace {

TEST(EditorSettings, MayBeNestedOrDotted) {
  for (const char* settings :
       {R"({"arbiter": {"inlayHints": {"glyphs": false}}})", R"({"arbiter": {"inlayHints.glyphs": false}})",
        R"({"arbiter.inlayHints.glyphs": false})"}) {
    Editor editor;
    editor.open("a.pgn", "1. e4 $14 *");
    EXPECT_EQ(editor.request("textDocument/inlayHint", editor.everywhere()).size(), 1);
    editor.notify("workspace/didChangeConfiguration", {{"settings", Json::parse(settings)}});
    EXPECT_EQ(editor.request("textDocument/inlayHint", editor.everywhere()).size(), 0) << settings;
  }
}

TEST(EditorSettings, ApplyAtOnceAndKeepWhatIsLeftOutOrMistyped) {
  Editor editor(R"({"workspace": {"inlayHint": {"refreshSupport": true}}})", R"({"format": {"lineWidth": 30}})");
  editor.open("a.pgn", kOperaGame);
  const Json light = editor.ask("arbiter/board", R"({"picture": true})")["svg"];
  editor.configure(R"({"theme": "dark", "format": {"lineWidth": "wide"}, "inlayHints": 5})");
  EXPECT_NE(editor.ask("arbiter/board", R"({"picture": true})")["svg"], light);
  EXPECT_EQ(editor.count_unread("workspace/inlayHint/refresh"), 1);
  editor.apply(editor.request("textDocument/formatting", editor.everywhere()));
  for (const std::string& line : lines_of(editor.text)) EXPECT_LE(line.size(), 30);
}

TEST(SettingsFile, IsFoundUpwardAndReadAgainWhenItChanges) {
  Editor editor;
  editor.folder.write("arbiter.json", R"({"severity": {"wrong-check-mark": "error"}})");
  EXPECT_EQ(editor.open("deep/er/a.pgn", "1. e4+ *").at(0)["severity"], 1);
  editor.folder.write("deep/arbiter.json", R"({"severity": {"wrong-check-mark": "off"}})");
  editor.notify("workspace/didChangeWatchedFiles", Json::parse(R"({"changes": []})"));
  EXPECT_EQ(editor.diagnostics(), Json::array());
}

TEST(SettingsFile, ChoosesTheNotationOfAnEmptyFile) {
  Editor editor;
  editor.folder.write("arbiter.json", R"({"notation": "toguz-tournament"})");
  editor.open("a.toguz", "");
  EXPECT_THAT(each(editor.completions(), "label"), Contains("76(10)"));
}

TEST(SettingsFile, HasItsFaultsPublishedAndWithdrawn) {
  Editor editor;
  editor.folder.write("arbiter.json", "{\n\"severity\": {\"ilegal-move\": \"off\"}}");
  EXPECT_EQ(editor.open("a.pgn", "1. e5 *").size(), 1);
  const Json faults = editor.next("textDocument/publishDiagnostics");
  EXPECT_EQ(faults["uri"], editor.folder.uri("arbiter.json"));
  EXPECT_EQ(faults["diagnostics"].at(0)["range"]["start"]["line"], 1);
  editor.folder.write("arbiter.json", "{}");
  editor.notify("textDocument/didSave", editor.here());
  EXPECT_EQ(editor.next("textDocument/publishDiagnostics")["diagnostics"], Json::array());
}

TEST(SettingsFile, CannotNameAnEngine) {
  Editor editor;
  editor.folder.write("arbiter.json", R"({"engine": {"path": "/bin/cat"}})");
  editor.open("a.pgn", "1. e4");
  EXPECT_EQ(editor.ask("arbiter/board")["evaluates"], false);
  EXPECT_THAT(editor.next("window/showMessage")["message"], HasSubstr("only in your own editor settings"));
}

TEST_F(Command, TheSettingsFileSetsSeverities) {
  folder.write("games/a.pgn", "1. e4+ *\n");
  EXPECT_EQ(arbiter({"check", "games"}).status, 0);
  folder.write("arbiter.json", R"({"severity": {"wrong-check-mark": "error"}})");
  EXPECT_EQ(arbiter({"check", "games"}).status, 1);
  EXPECT_EQ(arbiter({"check", "-"}, "1. e4+ {arbiter: ignore wrong-check-mark} *\n").status, 0);
}

TEST_F(Command, ABadSettingsFileGetsAMessageWithItsLine) {
  const std::map<std::string, std::string> faults{
      {"{\n\"notation\": 5}", R"(:2: "notation" takes a notation in quotes: one of )"},
      {"{\n\n\"notation\": \"togus\"}", R"(:3: There is no notation "togus". Did you mean "toguz"?)"},
      {R"({"severity": {"illegal-move": false}})", R"(:1: "illegal-move" takes a severity in quotes: one of error, )"},
      {R"({"severity": []})", R"(:1: "severity" must map codes)"},
      {R"({"severty": {}})", R"(:1: There is no setting "severty". Did you mean "severity"?)"},
      {"{\n\"severity\": {},\n}", ":3: This is not valid JSON"},
      {R"({"notation": 1e999})", ":1: This is not valid JSON"},
      {"", ":1: This is not valid JSON"},
      {repeated("[", 30'000) + repeated("]", 30'000), ":1: The settings must be a JSON object"},
      {repeated(" ", 70'000), ":1: The file is larger than 64 KiB"}};
  folder.write("a.pgn", "1. e4 *\n");
  for (const auto& fault : faults) {
    folder.write("arbiter.json", fault.first);
    const Outcome outcome = arbiter({"check", "a.pgn"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("arbiter.json" + fault.second));
    EXPECT_THAT(outcome.err, Not(HasSubstr("json.exception")));
  }
}

}  // namespace
}  // namespace arbiter::process
