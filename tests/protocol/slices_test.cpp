// With one thread, as in WebAssembly, long work must leave room for the messages that follow.

#include "tests/protocol/in_process.hpp"

namespace arbiter::client {
namespace {

TEST(Slices, AHoverOvertakesAScanThatHasBegun) {
  Editor editor;
  std::string games;
  while (games.size() < 600'000) games += kOperaGame;
  editor.open("a.pgn", "1. e4‸ *\n\n" + games);
  Json params = editor.here();
  params["workDoneToken"] = "scan";
  const int scan = editor.send_request("textDocument/references", params);
  editor.next("$/progress");

  EXPECT_THAT(editor.hover(), HasSubstr("e4"));
  editor.notify("$/cancelRequest", {{"id", scan}});
  EXPECT_EQ(editor.response_to(scan)["error"]["code"], kCancelled);
  EXPECT_EQ(editor.ask("textDocument/references").size(), 1 + games.size() / kOperaGame.size());
}

TEST(Slices, ALargeDocumentOpensWhileOthersAreServed) {
  Editor editor;
  editor.open("small.pgn", "1. d4‸ *");
  const Json in_small = editor.here();
  editor.send_open("large.pgn", repeated(kOperaGame, 5'000) + "1. e4 e4‸ *");
  editor.replace(editor.cursor - 1, 1, "5");
  const int waiting = editor.send_request("textDocument/hover", editor.here());
  const int passing = editor.send_request("textDocument/hover", in_small);
  EXPECT_EQ(editor.next_where([](const Json& message) { return message.contains("result"); })["id"], passing);
  EXPECT_THAT(editor.response_to(waiting)["result"]["contents"]["value"], HasSubstr("4p3/4P3"));
  EXPECT_EQ(editor.diagnostics(), Json::array());
}

TEST(Slices, AHoverDoesNotWaitForALargeBook) {
  Editor editor;
  editor.folder.write("arbiter.json", R"({"openings": "book.pgn"})");
  editor.folder.write("book.pgn", repeated(kOperaGame, 5'000) + "[Opening \"Last in the book\"]\n1. e4 *");
  editor.open("a.pgn", "1. e4‸");
  EXPECT_THAT(editor.hover(), Not(HasSubstr("Last in the book")));
  while (editor.server->read_more()) {
  }
  EXPECT_THAT(editor.hover(), HasSubstr("Last in the book"));
}

}  // namespace
}  // namespace arbiter::client
