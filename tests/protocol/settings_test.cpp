// The editor's settings, and arbiter.json.

#include "tests/client/editor.hpp"

namespace arbiter::client {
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

TEST(SettingsFile, NamesAFileOutsideItsRepositoryOnlyOnceTheUserAllowsIt) {
  Editor editor;
  editor.folder.write("private/a.pgn", "[Opening \"Secret\"]\n1. e4 *");
  editor.folder.write("club/.git", "gitdir: elsewhere");
  editor.folder.write("club/arbiter.json", R"({"openings": "../private"})");
  editor.open("club/a.pgn", "1. e4‸ *");
  EXPECT_EQ(editor.ask("arbiter/board")["opening"], "");
  editor.configure(Json{{"allowedFolders", {(editor.folder.path() / "private").string()}}}.dump());
  EXPECT_EQ(editor.ask("arbiter/board")["opening"], "Secret");
}

TEST(SettingsFile, IsWatchedWhereTheClientCanAndNotReadAfterEachEdit) {
  Editor editor(R"({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}})");
  EXPECT_THAT(editor.next("client/registerCapability").dump(),
              ::testing::AllOf(HasSubstr("**/arbiter.json"), HasSubstr("**/*.chess"), HasSubstr("**/*.aether")));
  editor.open("a.pgn", "1. e4+ ‸");
  editor.folder.write("arbiter.json", R"({"severity": {"wrong-check-mark": "off"}})");
  editor.type("*");
  EXPECT_EQ(editor.diagnostics().size(), 1);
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
  EXPECT_THAT(faults["uri"], testing::EndsWith("/memory/arbiter.json"));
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

}  // namespace
}  // namespace arbiter::client
