// Work in the background. Where the order matters, messages are sent in one write, ahead of work that is far longer
// than reading them.

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

constexpr const char* kShowsProgress = R"({"window": {"workDoneProgress": true}})";
constexpr std::size_t kGames = 18'000;

/// About 5 MB, between two faulty games.
std::string archive() { return "1. e‸4 e4 *\n\n" + repeated(kOperaGame, kGames) + "1. d5 *\n"; }

TEST(LargeFile, ReportsProgressAndAnswersMeanwhile) {
  Editor editor(kShowsProgress);
  editor.send_open("big.pgn", archive());
  EXPECT_THAT(editor.hover(), HasSubstr("Black to move"));
  const Json list = editor.diagnostics();
  ASSERT_EQ(list.size(), 2);
  EXPECT_EQ(list[1]["range"]["start"]["line"], 2 + kGames * 9);
  const Json token = editor.next("window/workDoneProgress/create")["token"];
  Json step = editor.next("$/progress");
  EXPECT_EQ(step["value"]["kind"], "begin");
  EXPECT_EQ(step["value"]["cancellable"], true);
  for (int reached = 0; step["value"]["kind"] != "end"; step = editor.next("$/progress")) {
    EXPECT_EQ(step["token"], token);
    EXPECT_LE(reached, step["value"]["percentage"].get<int>());
    reached = step["value"]["percentage"];
  }
}

TEST(LargeFile, EditsDuringTheFirstCheckCount) {
  Editor editor;
  editor.send_open("big.pgn", archive());
  editor.replace(editor.text.find("e4 *"), 2, "e5");
  Json list = editor.diagnostics();
  // The first list may come before the far end is judged.
  if (list.empty()) list = editor.diagnostics();
  ASSERT_EQ(list.size(), 1);
  EXPECT_EQ(list[0]["range"]["start"]["line"], 2 + kGames * 9);
  EXPECT_EQ(editor.count_unread("$/progress"), 0) << "the client did not ask for progress";
}

TEST(LargeFile, TheCheckCanBeCancelled) {
  Editor editor(kShowsProgress);
  // A busy machine may finish a check before the cancellation is read. A whole check is then the right answer.
  for (int attempt = 0; attempt < 20; ++attempt) {
    editor.send_open("big.pgn", archive());
    editor.notify("window/workDoneProgress/cancel", editor.next("window/workDoneProgress/create"));
    const Json list = editor.diagnostics();
    if (list.back()["code"] != "diagnostics-left-out") continue;
    EXPECT_THAT(list.back()["message"], HasSubstr("cancelled"));
    return;
  }
  FAIL() << "no cancellation took effect";
}

/// The error code of a scan of the whole file, with `interruption` sent just behind it.
Json interrupted_scan(Editor& editor, const std::string& interruption) {
  for (int attempt = 0; attempt < 20; ++attempt) {
    editor.server->write(framed_request("scan", "textDocument/references", editor.here()) + interruption);
    const Json response = editor.response_to("scan");
    if (response.contains("error")) return response["error"]["code"];
  }
  return nullptr;
}

TEST(LargeFile, AScanStopsWhenCancelledOrOutdated) {
  Editor editor;
  editor.open("big.pgn", "1. h‸4 *\n\n" + repeated(kOperaGame, kGames));
  EXPECT_EQ(interrupted_scan(editor, framed_notification("$/cancelRequest", {{"id", "scan"}})), kCancelled);
  Json change = editor.here();
  change["contentChanges"] = Json::array({{{"range", change["range"]}, {"text", ""}}});
  EXPECT_EQ(interrupted_scan(editor, framed_notification("textDocument/didChange", change)), kContentModified);

  EXPECT_EQ(editor.ask("textDocument/references", R"({"workDoneToken": "finding"})").size(), 1);
  const Json progress = editor.next("$/progress");
  EXPECT_EQ(progress["token"], "finding");
  EXPECT_EQ(progress["value"]["kind"], "begin");
}

TEST(LargeFile, IsHighlightedByRanges) {
  Editor editor(R"({"textDocument": {"semanticTokens": {"requests": {"range": true}}}})");
  editor.open("big.pgn", archive());
  EXPECT_EQ(
      editor.response_to(editor.send_request("textDocument/semanticTokens/full", editor.document()))["error"]["code"],
      kServerCancelled);
  Json params = editor.here();
  params["range"] =
      Json::parse(R"({"start": {"line": 90002, "character": 0}, "end": {"line": 90003, "character": 0}})");
  EXPECT_EQ(editor.request("textDocument/semanticTokens/range", params)["data"].at(0), 90002);
}

TEST(LargeFile, TheOutlineSaysHowManyGamesItLeavesOut) {
  Editor editor;
  editor.open("many.pgn", repeated("1. e4 *\n", 10'050));
  editor.send_request("textDocument/documentSymbol", editor.here());
  EXPECT_EQ(count_of(editor.next_body(), "\"50 more games\""), 1);
}

}  // namespace
}  // namespace arbiter::client
