#include "tests/client/editor.hpp"

namespace arbiter::client {
namespace {

constexpr const char* kRound = R"([White "Орлин, Вера"]
[Black "Tal"]

1. e4 e5 1-0

[White "Tal"]
[Black "Keres"]

1. e4 Ke7 *

[White "Keres"]
[Black "Orlin"]

1. d4 d5 2. Nf3 {written ?; a guess, or 2. Nh3} *

[Event "Toguz"]

1. 76(10) 22(10) *
)";

TEST(GameList, CountsWhatNeedsALook) {
  Editor editor;
  editor.open("a.pgn", kRound);
  const Json games = editor.ask("arbiter/games");
  std::vector<std::array<int, 2>> counts;
  for (const Json& game : games) counts.push_back({game["errors"].get<int>(), game["doubts"].get<int>()});
  EXPECT_EQ(Json(counts).dump(), "[[0,0],[1,0],[0,1],[0,0]]");
  EXPECT_EQ(each(games, "score"), (Strings{"1-0", "", "", ""}));
  EXPECT_EQ(each(games, "extension"), (Strings{".pgn", ".pgn", ".pgn", ".toguz"}));
  EXPECT_EQ(editor.text_in(games[3]["range"]), "[Event \"Toguz\"]\n\n1. 76(10) 22(10) *");
}

TEST(GameList, FindsAPlayerInAnyScriptAndKeepsTheNumbers) {
  Editor editor;
  editor.open("a.pgn", kRound);
  const Json games = editor.ask("arbiter/games", R"({"player": "orlin"})");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0]["number"], 1);
  EXPECT_EQ(games[1]["number"], 3);
  EXPECT_EQ(editor.ask("arbiter/games", R"({"player": "Toguz"})"), Json::array());
}

}  // namespace
}  // namespace arbiter::client
