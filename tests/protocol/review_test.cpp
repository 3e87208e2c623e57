#include "tests/client/editor.hpp"

namespace arbiter::client {
namespace {

constexpr const char* kTakesEdits = R"({"workspace": {"applyEdit": true}, "window": {"workDoneProgress": true}})";
constexpr const char* kGame = "1. [1] b1 ⊕ c3\n2. [01] c‸3 ⊕ d1\n";

void start_review(Editor& editor) {
  editor.request("workspace/executeCommand", item_with(editor.actions(), "title", "Review this game")["command"]);
}

Json next_edit(Editor& editor) {
  return editor.next_where([](const Json& message) { return message.value("method", "") == "workspace/applyEdit"; });
}

void respond(Editor& editor, const Json& request, const char* response) {
  Json message = Json::parse(response);
  message["id"] = request["id"];
  editor.server->write(framed(message.dump()));
}

/// Applies an edit, which must be for the text as it is now.
void accept(Editor& editor, const Json& request) {
  const Json& change = request["params"]["edit"].at("documentChanges").at(0);
  ASSERT_EQ(change["textDocument"], Json({{"uri", editor.uri}, {"version", editor.version}}));
  editor.apply(change["edits"]);
  respond(editor, request, R"({"result": {"applied": true}})");
}

TEST(ReviewInEditor, EndsInOneEditThatGivesAGraph) {
  Editor editor(kTakesEdits);
  editor.open("a.md", "> ```aether\n> 1. [1] b1 ⊕ c3\n> 2. [01] c‸3 ⊕ d1\n> ```\n");
  start_review(editor);
  accept(editor, next_edit(editor));
  EXPECT_THAT(editor.text, HasSubstr("\n> 2. [01] c3 ⊕ d1 $4\n> {[%eval 100.00] [%review blunder $4 #"));
  editor.cursor = editor.text.find("c3 ⊕ d1");
  const std::string reason = "[01] c3 ⊕ d1?? lets Player 1 win with [2] a3 ⊕ d1. Better was ";
  EXPECT_THAT(editor.hover(), HasSubstr(reason));
  EXPECT_THAT(editor.ask("arbiter/board")["comment"], StartsWith(reason));
  EXPECT_THAT(editor.next("window/showMessage")["message"], HasSubstr("Player 2: accuracy 9%, 0 mistakes, 1 blunder"));
  editor.cursor = editor.text.find("b1");
  EXPECT_EQ(each(editor.ask("arbiter/board")["graph"], "fault"), (Strings{"", "blunder"}));
}

TEST(ReviewInEditor, CanBeCancelledAndLeavesAChangedGameAlone) {
  Editor editor(kTakesEdits, R"({"review": {"moveTime": 30}})");
  editor.open("a.toguz", "1. 76(10)‸");
  start_review(editor);
  editor.notify("window/workDoneProgress/cancel", editor.next("window/workDoneProgress/create"));
  editor.next_where(
      [](const Json& message) { return message.value(Json::json_pointer("/params/value/kind"), "") == "end"; });
  start_review(editor);
  editor.type(" 22(10)");
  EXPECT_THAT(editor.next("window/showMessage")["message"], HasSubstr("changed meanwhile"));
  EXPECT_EQ(editor.count_unread("workspace/applyEdit"), 0);
}

TEST(ReviewInEditor, IsWrittenAgainWhenTypingHasOvertakenIt) {
  Editor editor(kTakesEdits);
  editor.open("a.aether", kGame);
  start_review(editor);
  Json edit = next_edit(editor);
  editor.replace(editor.text.find("\n2."), 0, " {mine}");
  respond(editor, edit, R"({"result": {"applied": false}})");
  edit = next_edit(editor);
  // This time the refusal comes before the change, and the same moves now also stand where the game was.
  respond(editor, edit, R"({"result": {"applied": false}})");
  const std::string twin = "[Event \"twin\"]\n" + replaced(kGame, "‸", "") + "*\n\n[Event \"own\"]\n";
  editor.replace(0, 0, twin);
  EXPECT_EQ(editor.count_unread("window/showMessage"), 0);
  accept(editor, next_edit(editor));
  EXPECT_THAT(editor.text, testing::AllOf(StartsWith(twin), HasSubstr("{mine}"), HasSubstr("[%review blunder $4 ")));
  EXPECT_THAT(editor.next("window/showMessage")["message"], HasSubstr("1 blunder"));
}

TEST(ReviewInEditor, TouchesOnlyWhatAReviewWrites) {
  Editor editor(kTakesEdits);
  // A comparison of the texts would take these braces for those of the first note.
  editor.open("a.aether", replaced(kGame, "c3\n", "c3 {}\n"));
  start_review(editor);
  const Json first = next_edit(editor);
  for (const Json& edit : first["params"]["edit"]["documentChanges"][0]["edits"])
    EXPECT_NE(editor.offset(edit["range"]["start"]), editor.text.find('}'));
  accept(editor, first);
  editor.cursor = 0;
  start_review(editor);
  EXPECT_EQ(next_edit(editor)["params"]["edit"]["documentChanges"][0]["edits"], Json::array());
}

TEST(ReviewInEditor, SaysWhyItWasNotWritten) {
  Editor editor(kTakesEdits);
  editor.open("a.aether", kGame);
  const std::string left = "This game is left as it is: ";
  for (const auto& [response, reason] :
       {std::pair{R"({"result": {"applied": false, "failureReason": "Read-only."}})", ". Read-only."},
        {R"({"error": {"code": -32603, "message": "?"}})", ""}}) {
    start_review(editor);
    respond(editor, next_edit(editor), response);
    EXPECT_EQ(editor.next("window/showMessage")["message"], left + "the editor refused the edit" + reason);
  }
  start_review(editor);
  editor.notify("textDocument/didClose", editor.document());
  EXPECT_EQ(editor.next("window/showMessage")["message"], left + "its file has been closed");
}

TEST(ReviewInEditor, IsNotForAClientThatTakesNoEdits) {
  Editor editor;
  editor.open("a.aether", kGame);
  EXPECT_THAT(each(editor.actions(), "title"), Not(Contains("Review this game")));
  editor.request("workspace/executeCommand",
                 {{"command", "arbiter.server.review"}, {"arguments", {editor.uri, editor.position(0)}}});
  EXPECT_THAT(editor.next("window/showMessage")["message"], HasSubstr("takes no edits"));
  EXPECT_EQ(editor.count_unread("workspace/applyEdit"), 0);
}

TEST(ReviewInEditor, ToguzHasAValueALineAndAnArrow) {
  Editor editor("{}", R"({"engine": {"moveTime": 30}})");
  editor.open("a.toguz", "1. 76(10)‸");
  const Json before = editor.ask("arbiter/board", R"({"picture": true})")["svg"];
  const Json evaluation = editor.ask("arbiter/evaluate");
  EXPECT_THAT(evaluation["summary"], HasSubstr("(depth "));
  EXPECT_GT(editor.ask("arbiter/board", R"({"picture": true})")["svg"].dump().size(), before.dump().size());
  editor.apply(evaluation["edits"]);
  EXPECT_EQ(editor.diagnostics(), Json::array());
}

TEST(Publishing, GivesAPageAndTheBlocksOfAPreview) {
  Editor editor;
  editor.open("a.md", "Text\n\n```pgn\n1. e4 Ke6\n```\n\n```aether\n```\n");
  const Json blocks = editor.ask("arbiter/preview");
  ASSERT_EQ(blocks.size(), 2);
  EXPECT_EQ(blocks[0]["line"], 3);
  EXPECT_THAT(blocks[0]["html"], HasSubstr("<mark>Ke6</mark>"));
  EXPECT_THAT(blocks[1]["html"], HasSubstr("<svg"));
  EXPECT_EQ(editor.ask("arbiter/page")["errors"], 1);
}

}  // namespace
}  // namespace arbiter::client
