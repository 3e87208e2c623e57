#include "tests/client/editor.hpp"

namespace arbiter::client {
namespace {

TEST(Actions, FixAllLeavesThePlayAlone) {
  Editor editor;
  editor.open("a.pgn", "1. e4+ e5 3. Nf3 *\n\n1. d5 *\n");
  const Json actions = editor.ask("textDocument/codeAction", R"({"context": {"only": ["source.fixAll"]}})");
  ASSERT_EQ(each(actions, "kind"), Strings{"source.fixAll.arbiter"});
  editor.apply_action(actions[0]);
  EXPECT_EQ(editor.text, "1. e4 e5 2. Nf3 *\n\n1. d5 *\n");
}

TEST(Actions, AGameCanBeConverted) {
  Editor editor;
  editor.open("a.toguz", "1. 7‸6(10) 22(10) *\n");
  editor.apply_action(item_with(editor.actions(), "title", "Convert this game to toguz-arena"));
  EXPECT_THAT(editor.text, HasSubstr("N2:10 -> S2 x10 K+10"));
}

TEST(Actions, ADiagramCanBeInserted) {
  Editor editor("{}", R"({"solver.enabled": false})");
  editor.open("a.aether", "1. [1] b1 ⊕ c3‸\n");
  editor.apply_action(item_with(editor.actions(), "title", "Insert a diagram"));
  EXPECT_GE(lines_of(editor.text).size(), 5);
  EXPECT_EQ(editor.diagnostics(), Json::array());
}

TEST(Actions, OnlyFixesAreOfferedUnasked) {
  Editor editor;
  const std::string automatic = R"({"context": {"diagnostics": [], "triggerKind": 2}})";
  editor.open("a.pgn", "1. e‸4 e5");
  EXPECT_EQ(editor.ask("textDocument/codeAction", automatic), Json::array());
  editor.open("a.pgn", "1. e4‸+ e5");
  EXPECT_EQ(each(editor.ask("textDocument/codeAction", automatic), "kind"), Strings(2, "quickfix"));
}

TEST(Actions, TheCursorFollowsIntoTheNewGame) {
  Editor editor(R"({"window": {"showDocument": {"support": true}}})");
  editor.open("a.pgn", "1. e‸4 e5 *\n");
  const Json action = item_with(editor.actions(), "title", "Start a new game");
  editor.apply_action(action);
  editor.request("workspace/executeCommand", action["command"]);
  const Json shown = editor.next("window/showDocument");
  EXPECT_EQ(shown["uri"], editor.uri);
  EXPECT_EQ(editor.offset(shown["selection"]["start"]), editor.text.rfind('*'));
}

TEST(Actions, TheClientCopiesAndSavesIfItCan) {
  Editor editor("{}", R"({"clientCommands": true})");
  editor.open("a.pgn", "1. e‸4");
  const Json copy = item_with(editor.actions(), "title", "Copy")["command"];
  EXPECT_EQ(copy["command"], "arbiter.copyPosition");
  EXPECT_EQ(copy["arguments"][0], editor.ask("arbiter/board")["position"]);
  EXPECT_THAT(item_with(editor.actions(), "title", "Save")["command"]["arguments"][0], StartsWith("<svg"));
}

TEST(Actions, OtherwiseTheServerDoesAndOverwritesNothing) {
  Editor editor;
  editor.open("a.pgn", "1. e‸4");
  editor.request("workspace/executeCommand", item_with(editor.actions(), "title", "Show the position")["command"]);
  EXPECT_EQ(editor.next("window/showMessage")["message"], editor.ask("arbiter/board")["position"]);
  editor.folder.write("a-1.svg", "mine");
  editor.request("workspace/executeCommand", item_with(editor.actions(), "title", "Save")["command"]);
  EXPECT_EQ(editor.folder.read("a-1.svg"), "mine");
  EXPECT_THAT(editor.folder.read("a-2.svg"), StartsWith("<svg"));
}

}  // namespace
}  // namespace arbiter::client
