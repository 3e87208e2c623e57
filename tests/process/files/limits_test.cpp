// Text far outside real use gets a verdict in bounded memory, and spares the games around it.

#include <random>

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

struct Excess {
  std::string name;
  std::string (*text)();
};
void PrintTo(const Excess& excess, std::ostream* out) { *out << excess.name; }

std::string random_bytes() {
  std::mt19937 random(1);
  std::string bytes(1'000'000, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

class Limits : public Command, public testing::WithParamInterface<Excess> {
 protected:
  [[nodiscard]] Launch capped(const Strings& arguments) const {
    Launch result = launch(arguments);
    // A sanitizer reserves terabytes.
    if (!ARBITER_SANITIZED) result.address_space = std::size_t{2} << 30U;
    return result;
  }
};

INSTANTIATE_TEST_SUITE_P(
    Input, Limits,
    testing::Values(Excess{"Parentheses", [] { return "1. e4 " + repeated("(", 1'000'000); }},
                    Excess{"NestedVariations", [] { return "1. e4 " + repeated("(1. d4 ", 200'000); }},
                    Excess{"Brackets", [] { return repeated("[", 20'000'000); }},
                    Excess{"Digits", [] { return repeated("7", 20'000'000); }},
                    Excess{"RandomBytes", [] { return repeated(kOperaGame, 40) + random_bytes(); }},
                    Excess{"HugeNumbers",
                           [] {
                             return replaced(
                                 "N. e4 $N e5 *\n\n[FEN \"8/8/N/8/8/8/8/8 w - - N N\"]\n\n*\n\nSN:N -> N6 xN K+N "
                                 "*\n\n1. 76(N) *\n\nN\nPe2-e4 *",
                                 "N", repeated("9", 400));
                           }},
                    Excess{"FaultyGamesOnOneLine", [] { return repeated("1. e5 * ", 100'000); }}),
    testing::PrintToStringParamName());

TEST_P(Limits, CheckGivesAVerdictAndGoesOn) {
  folder.write("a.pgn", GetParam().text() + "\n\n[Event \"last\"]\n\n1. e4 Ke7 *\n");
  const Outcome outcome = run(capped({"check", "a.pgn"}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "");
  EXPECT_GT(count_of(outcome.out, "error[") + count_of(outcome.out, "warning["), 1);
  EXPECT_THAT(outcome.out.substr(outcome.out.rfind("error[")), StartsWith("error[illegal-move]: Ke7"));
}

TEST_P(Limits, FormatAndShowEndInOrder) {
  folder.write("a.pgn", GetParam().text());
  EXPECT_THAT(run(capped({"fmt", "--check", "a.pgn"})).status, testing::AnyOf(0, 1));
  EXPECT_THAT(run(capped({"show", "--format", "position", "a.pgn"})).status, testing::AnyOf(0, 1));
}

TEST_P(Limits, TheServerAnswers) {
  Client client(capped({"lsp"}));
  client.initialize();
  // Built by hand, since the JSON library is slow without optimisation and refuses stray bytes.
  std::string text = GetParam().text();
  for (const char* special : {"\\", "\""}) text = replaced(text, special, std::string("\\") + special);
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' ' && c != '\n'; }, ' ');
  client.server->write(framed(R"({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": "untitled:a",
      "languageId": "pgn", "version": 1, "text": ")" +
                              replaced(text, "\n", "\\n") + "\"}}}"));
  EXPECT_THAT(client.next_body().substr(0, 200), HasSubstr("\"diagnostics\":[{"));
  const Json params = Json::parse(R"({"textDocument": {"uri": "untitled:a"}, "position": {"line": 0, "character": 9000},
      "positions": [{"line": 0, "character": 9000}],
      "range": {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 9000}}})");
  for (const std::string method : {"hover", "completion", "codeAction", "documentSymbol", "foldingRange",
                                   "selectionRange", "semanticTokens/range", "inlayHint", "definition"}) {
    client.send_request("textDocument/" + method, params);
    EXPECT_THAT(client.next_body().substr(0, 200), HasSubstr("\"result\":")) << method;
  }
  EXPECT_EQ(client.shut_down().status, 0);
}

TEST_F(Command, ManyJobsFitInACappedAddressSpace) {
  if (ARBITER_SANITIZED) GTEST_SKIP() << "A sanitizer reserves terabytes";
  folder.write("a.pgn", repeated(kOperaGame, 100'000));
  Launch check = launch({"check", "--jobs", "256", "a.pgn"});
  check.address_space = std::size_t{2} << 30U;
  const Outcome outcome = run(check);
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, HasSubstr("no errors"));
}

}  // namespace
}  // namespace arbiter::client
