// The life of the real server, and its frames.

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

Json error_code(Client& client, const std::string& method, const Json& params) {
  return client.response_to(client.send_request(method, params))["error"]["code"];
}

TEST(Lifecycle, ExitsWithZeroOnlyAfterShutdown) {
  Client orderly(program());
  orderly.initialize();
  EXPECT_EQ(orderly.shut_down().status, 0);

  Client abrupt(program());
  abrupt.initialize();
  abrupt.notify("exit", nullptr);
  EXPECT_EQ(abrupt.child().wait().status, 1);
}

TEST(Lifecycle, RefusesRequestsOutsideItsWorkingLife) {
  Client client(program());
  EXPECT_EQ(error_code(client, "textDocument/hover", Json::object()), kNotInitialized);
  client.notify("textDocument/didOpen", Json::parse(R"({"textDocument": {"uri": "untitled:early", "text": "1. e5"}})"));
  client.initialize();
  EXPECT_EQ(error_code(client, "initialize", Json::object()), kInvalidRequest);
  EXPECT_EQ(client.request("shutdown", nullptr), nullptr);
  EXPECT_EQ(error_code(client, "textDocument/hover", Json::object()), kInvalidRequest);
  EXPECT_TRUE(client.unread.empty()) << "a notification before initialize is dropped";
}

TEST(Lifecycle, AcceptsTheArgumentsThatClientsPass) {
  for (const Strings& arguments :
       {Strings{"lsp", "--stdio", "--clientProcessId=1"}, {"lsp", "--clientProcessId", "1"}}) {
    Client client(Launch{program(), arguments});
    EXPECT_EQ(client.request("initialize", Json::object())["serverInfo"]["name"], "arbiter");
    EXPECT_EQ(client.shut_down().status, 0);
  }
}

TEST(Lifecycle, EndsWhenItsEditorDies) {
  Client editor(program());
  Client client(program());
  client.request("initialize", {{"processId", editor.child().id()}});
  editor.notify("exit", nullptr);
  editor.child().wait();
  EXPECT_EQ(client.child().wait().status, 1);
}

TEST(Lifecycle, ReadsAWholeSessionFromAFile) {
  const Folder folder;
  const std::string session =
      framed_request(1, "initialize", Json::object()) +
      framed_notification(
          "textDocument/didOpen",
          Json::parse(
              R"({"textDocument": {"uri": "untitled:a", "languageId": "pgn", "version": 1, "text": "1. e4"}})")) +
      framed_notification(
          "textDocument/didChange",
          Json::parse(
              R"({"textDocument": {"uri": "untitled:a", "version": 2}, "contentChanges": [{"text": "1. e5"}]})")) +
      framed_request(2, "shutdown", nullptr) + framed_notification("exit", nullptr);
  const Outcome outcome =
      run({.program = program(), .arguments = {"lsp"}, .input_file = folder.write("session", session)});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("illegal-move"));
}

TEST(Lifecycle, StopsWhenTheClientVanishesDuringWork) {
  for (const char* last_words : {"", "Content-Len", "Content-Length: 100\r\n\r\n{"}) {
    Editor editor;
    editor.send_open("a.pgn", repeated(kOperaGame, 3000));
    editor.send_request("textDocument/documentSymbol", editor.here());
    editor.server->write(last_words);
    editor.child().close_output();
    editor.child().close_input();
    const Outcome outcome = editor.child().wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(Lifecycle, StopsWhenNobodyReadsItsAnswers) {
  Client client(Launch{.program = program(), .arguments = {"lsp"}, .output_closed = true});
  client.send_request("initialize", Json::object());
  client.notify("initialized", Json::object());
  EXPECT_EQ(client.child().wait().status, 1);
}

TEST(Frames, MayArriveSplitOrJoined) {
  Editor editor;
  for (const char byte : framed_request("→ split", "no/such", nullptr)) editor.server->write({&byte, 1});
  EXPECT_EQ(editor.response_to("→ split")["error"]["code"], kMethodNotFound);
  editor.server->write(framed_request(70, "no/such", nullptr) + framed_request("70", "$/no/such", nullptr) +
                       framed_request(9007199254740993, "no/such", nullptr));
  EXPECT_EQ(Json::parse(editor.next_body())["id"].dump(), "70");
  EXPECT_EQ(Json::parse(editor.next_body())["id"].dump(), "\"70\"");
  EXPECT_EQ(Json::parse(editor.next_body())["id"].dump(), "9007199254740993");
}

TEST(Frames, TakeOtherHeadersInAnyCase) {
  Editor editor;
  editor.server->write(
      "Content-Type: application/vscode-jsonrpc; charset=utf-8\r\ncontent-length:22\r\n\r\n"
      R"({"id":77,"method":"x"})");
  EXPECT_EQ(editor.response_to(77)["error"]["code"], kMethodNotFound);
}

TEST(Frames, BrokenOnesGetAnErrorAndTheNextIsRead) {
  const std::vector<std::pair<std::string, int>> cases{
      {"Content-Length: many\r\n\r\n", kParseError},
      {"Content-Length: -5\r\n\r\n", kParseError},
      {"Content-Length: 99999999999999999999\r\n\r\n", kParseError},
      {"Content-Length: 1000000000\r\n\r\n{}", kParseError},
      {"Content-Type: text\r\n\r\n{}", kParseError},
      {framed(""), kParseError},
      {framed("{\"id\": 1,"), kParseError},
      {framed("{\"id\": \"never closed"), kParseError},
      {framed(R"({"id": "\q"})"), kParseError},
      {framed(R"({"id": 1e999})"), kParseError},
      {framed(repeated("[", 100'000) + repeated("]", 100'000)), kParseError},
      {framed("[]"), kInvalidRequest},
      {framed("7"), kInvalidRequest},
      {framed(R"({"method": 7})"), kInvalidRequest},
      {framed(R"({"id": [], "method": "shutdown"})"), kInvalidRequest},
  };
  Editor editor;
  editor.open("a.pgn", "1. e‸4");
  for (const auto& broken : cases) {
    SCOPED_TRACE(broken.first.substr(0, 60));
    editor.server->write(broken.first);
    EXPECT_EQ(editor.response_to(nullptr)["error"]["code"], broken.second);
    EXPECT_THAT(editor.hover(), HasSubstr("Black to move"));
    EXPECT_TRUE(editor.unread.empty());
  }
}

}  // namespace
}  // namespace arbiter::client
