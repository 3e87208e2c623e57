#include "tests/client/editor.hpp"

namespace arbiter::client {
namespace {

/// An editor whose folder is its workspace.
struct InWorkspace : Editor {
  explicit InWorkspace(const char* capabilities = "{}") : Editor(capabilities) {
    notify("workspace/didChangeWorkspaceFolders", {{"event", {{"added", {{{"uri", folder.uri("")}}}}}}});
  }
  /// The next list that is not empty, or that is.
  Json diagnostics_once(bool are_there) {
    Json list = diagnostics();
    while (list.empty() == are_there) list = diagnostics();
    return list;
  }
};

TEST(Explorer, CountsTheOtherGamesAsTheyStand) {
  InWorkspace editor;
  editor.folder.write("old/a.pgn",
                      "[White \"Aida\"]\n1. d4 d5 2. Nf3 e6 1-0\n\n1. Nf3 d5 2. d4 Nf6 0-1\n\n1. d4 Ke6 *");
  editor.folder.write("b.pgn", "1. d4 d5 2. Nf3 c5 *");
  editor.open("b.pgn", "1. d4 d5 2. Nf3 Nf6 1/2-1/2");
  editor.open("new.pgn", "1. d4 d5 2. Nf3‸ c6");
  const Json found = editor.ask("arbiter/explore");
  EXPECT_EQ(each(found["moves"], "text"), (Strings{"Nf6", "e6"}));
  EXPECT_EQ(found["moves"][0]["draws"], 1);
  EXPECT_EQ(found["moves"][0]["secondWins"], 1);
  EXPECT_EQ(item_with(found["games"], "title", "Aida")["range"]["start"], Json({{"line", 1}, {"character", 12}}));
  EXPECT_EQ(found["notes"], Json({"1 game could not be followed this far"}));
  EXPECT_EQ(editor.ask("textDocument/references").size(), 4);

  editor.folder.write("old/a.pgn", "1. d4 d5 2. Nf3 g6 *\n\n1. d4 d5 2. Nf3 g6 *");
  editor.open("new.pgn", "1. d4 d5 2. Nf3 ‸");
  const Json items = editor.completions();
  EXPECT_EQ(items[0]["label"], "g6");
  EXPECT_THAT(items[0]["detail"], StartsWith("2 games: "));
  EXPECT_EQ(items[1]["label"], "Nf6");
  editor.open("new.pgn", "1. a3 *\n\n‸");
  EXPECT_THAT(each(editor.ask("arbiter/explore")["moves"], "text"), Contains("a3"));
}

TEST(Explorer, ALessonIsOneGame) {
  InWorkspace editor;
  editor.folder.write("lesson.md", "```pgn\n1. d4 d5\n```\n\nThen\n\n```pgn\n2. c4 e6 1-0\n```\n");
  editor.open("new.pgn", "1. d4 d5‸");
  const Json found = editor.ask("arbiter/explore");
  EXPECT_EQ(found["count"], 1);
  EXPECT_EQ(each(found["moves"], "text"), Strings{"c4"});
  EXPECT_EQ(found["moves"][0]["firstWins"], 1);
  editor.type(" 2. c4");
  EXPECT_EQ(editor.ask("arbiter/explore")["games"].at(0)["range"]["start"], Json({{"line", 7}, {"character", 3}}));
}

TEST(Explorer, SearchesWhatTheSettingsNameInEveryGame) {
  Editor editor;
  editor.folder.write("arbiter.json", R"({"collection": ["base/*.toguz", "base/a.aether"]})");
  editor.folder.write("base/a.toguz", "[White \"Әлібек\"]\n[Event \"Cup\"]\n1. 76(10) 22(10) 1-0");
  editor.folder.write("base/deeper/b.toguz", "1. 76(10) 33(10) 1-0");
  editor.folder.write("base/a.aether", "1. [1] b1 ⊕ c3\n2. [01] c3 ⊕ d1");
  editor.open("a.toguz", "S7:9 -> N6 x10 K+10‸");
  EXPECT_EQ(each(editor.ask("arbiter/explore")["moves"], "text"), Strings{"N2:10 -> S2 x10 K+10"});
  editor.open("a.aether", "1. [1] b1 ⊕ c3‸");
  EXPECT_EQ(each(editor.ask("arbiter/explore")["moves"], "text"), Strings{"[01] c3 ⊕ d1"});
  EXPECT_EQ(each(editor.request("workspace/symbol", {{"query", "cup alib"}}), "name"), Strings{"Әлібек – ?, Cup"});
}

TEST(Explorer, ALargeSearchLetsOtherWorkInAndCanBeCancelled) {
  InWorkspace editor;
  std::string games;
  while (games.size() < 600'000) games += kOperaGame;
  editor.folder.write("large.pgn", games);
  editor.open("a.pgn", "1. e4‸");
  const int search = editor.send_request("arbiter/explore", editor.here());
  EXPECT_THAT(editor.hover(), HasSubstr("Black to move"));
  editor.notify("$/cancelRequest", {{"id", search}});
  EXPECT_EQ(editor.response_to(search)["error"]["code"], kCancelled);
  EXPECT_EQ(editor.ask("arbiter/explore")["count"], games.size() / kOperaGame.size());
}

TEST(Repertoire, AConflictPointsAtTheOtherMoveInAnyFile) {
  InWorkspace editor;
  editor.folder.write("b.pgn", "[Repertoire \"White\"]\n1. Nf3 d5 2. d4 Nf6 3. g3 *");
  editor.send_open("a.pgn",
                   "[Repertoire \"White\"]\n[FEN \"rnbqkb1r/ppp1pppp/5n2/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R w KQkq - 2 "
                   "3\"]\n3. c4 (3. g4?) e6 (3... c6) *");
  const Json list = editor.diagnostics_once(true);
  EXPECT_EQ(editor.underlined(list), Strings{"repertoire-conflict: c4"});
  EXPECT_EQ(list[0]["message"], "The repertoire also has g3 in this position, at b.pgn:2:24");
  EXPECT_THAT(list[0]["relatedInformation"][0]["location"]["uri"], testing::EndsWith("/b.pgn"));
  editor.folder.write("b.pgn", "");
  editor.notify("workspace/didChangeWatchedFiles", {{"changes", Json::array()}});
  editor.diagnostics_once(false);
}

TEST(Repertoire, AHintMarksWhereAGameLeftIt) {
  InWorkspace editor;
  editor.folder.write("arbiter.json", R"({"repertoire": "mine"})");
  editor.folder.write("mine/a.pgn", "[Repertoire \"Black\"]\n1. d4 (1. Nf3 d5 2. d4) d5 2. Nf3 Nf6 3. c4 e6 *");
  editor.send_open("a.pgn", "1. Nf3 Nf6 2. d4 d5 3. c4 c6 4. e3 *\n\n1. d4 d5 2. Nf3 Nf6 3. c4 e6 4. g3 *");
  EXPECT_EQ(editor.underlined(editor.diagnostics_once(true)), Strings{"left-repertoire: c6"});
}

TEST(Repertoire, AnActionAddsTheMoveAndAMissingOneIsReported) {
  InWorkspace editor;
  editor.folder.write("arbiter.json", R"({"repertoire": ["mine.toguz", "gone"], "me": "Aida"})");
  editor.folder.write("mine.toguz", "[Repertoire \"South\"]\n1. 76(10) 22(10) *");
  editor.send_open("a.toguz", "[South \"Aida\"]\n1. 76(10) 33‸(10) *");
  EXPECT_THAT(editor.diagnostics_once(true)[0]["message"], StartsWith("Your opponent left"));
  const Json action = item_with(editor.actions(), "title", "Add 33(10) to the repertoire");
  EXPECT_EQ(action["edit"]["changes"][editor.folder.uri("mine.toguz")][0]["newText"], " (1... 33(10))");
  EXPECT_EQ(editor.count_unread("window/showMessage"), 1);
}

TEST(Explorer, CanBeNarrowedToAPlayerASideAndYears) {
  InWorkspace editor;
  editor.folder.write(
      "a.pgn",
      "[White \"Orlin, Vera\"]\n[Date \"2019.01.01\"]\n1. e4 *\n\n[White \"Орлин\"]\n[Date \"2024\"]\n1. d4 *\n\n"
      "[Black \"Orlin\"]\n1. c4 *\n\n[White \"Bek\"]\n1. f4 *");
  editor.open("new.pgn", "‸");
  const auto moves = [&](const std::string& filter) {
    return each(editor.ask("arbiter/explore", filter)["moves"], "text");
  };
  EXPECT_EQ(moves(R"({"player": "orlin"})"), (Strings{"e4", "d4", "c4"}));
  EXPECT_EQ(moves(R"({"player": "orlin", "side": "second"})"), Strings{"c4"});
  EXPECT_EQ(moves(R"({"player": "orlin", "years": "2020-"})"), Strings{"d4"});
  EXPECT_EQ(moves(R"({"years": "2019"})"), Strings{"e4"});
  EXPECT_THAT(editor.ask("arbiter/explore", R"({"years": "last"})")["notes"][0], StartsWith("Write the years"));
}

TEST(Archive, ACopyLeadsToTheOtherAndCanBeRemoved) {
  InWorkspace editor;
  editor.folder.write("b.pgn", "\n\n[Event \"Cup\"]\n1. d4 {a} {b} *\n");
  editor.send_open("a.pgn",
                   "[Event ‸\"Cup\"]\n1. d4 {c} *\n\n[Event \"Cup\"]\n1. e4 {d} *\n\n[Event \"Cup\"]\n1. e4! *\n");
  const Json hints = editor.diagnostics_once(true);
  ASSERT_EQ(each(hints, "code"), (Strings{"duplicate-game", "duplicate-game"}));
  EXPECT_EQ(hints[0]["relatedInformation"][0]["location"]["uri"], editor.folder.uri("b.pgn"));
  const Json all = item_with(editor.actions(), "title", "Remove all 2 copies");
  EXPECT_EQ(all["edit"]["changes"][editor.folder.uri("b.pgn")][0]["newText"], " {c}");
  editor.apply_action(all);
  EXPECT_EQ(editor.text, "[Event \"Cup\"]\n1. e4 $1 {d} *\n\n");
}

TEST(Archive, ACopyCanBeRemovedFromOverATypedHeader) {
  InWorkspace editor;
  const std::string next = "Event: Open\nWhite: Bek\n\n1. d4 *\n";
  editor.send_open("a.pgn", "[Event \"Cup\"]\n1. e4 {a}\n\n[Ev‸ent \"Cup\"]\n1. e4 *\n\n" + next);
  for (Strings codes; std::ranges::count(codes, "duplicate-game") == 0;) codes = each(editor.diagnostics(), "code");
  editor.apply_action(item_with(editor.actions(), "title", "Remove 1 copy"));
  EXPECT_EQ(editor.text, "[Event \"Cup\"]\n1. e4 {a}\n\n" + next);
}

TEST(Archive, ASecondSpellingGetsAHintWithAFix) {
  InWorkspace editor;
  editor.folder.write("b.toguz", "[South \"Orlin, Vera\"]\n1. 76(10) *");
  editor.send_open("a.pgn", "[White \"Ор‸лин\"]\n1. e4 *\n\n[Black \"Орлин\"]\n1. d4 *");
  EXPECT_EQ(editor.underlined(editor.diagnostics_once(true)),
            (Strings{"player-spelling: Орлин", "player-spelling: Орлин"}));
  editor.apply_action(item_with(editor.actions(), "title", "Change to Orlin, Vera in the whole file"));
  EXPECT_EQ(count_of(editor.text, "\"Orlin, Vera\""), 2);
}

TEST(Archive, APlayerIsRenamedInEveryFileThatCanBeEdited) {
  InWorkspace editor;
  editor.folder.write("lesson.md", "> ```pgn\n> [Black \"orlin vera\"]\n> 1. e4\n> ```\n");
  editor.folder.write("other.pgn", "[White \"Orlin, Victor\"]\n1. e4 *");
  editor.folder.write("old.pgn", "[White \"Orlin, Vera\"]\n[Black \"M\xFCller\"]\n1. e4 *");
  editor.open("a.aether", "[P1 \"Vera‸ Orlin\"]\n1. [1] b1 ⊕ c3");
  EXPECT_EQ(editor.ask("textDocument/prepareRename")["placeholder"], "Vera Orlin");
  const Json changes = editor.ask("textDocument/rename", R"({"newName": "Bek, Vera"})")["changes"];
  EXPECT_EQ(changes.size(), 2);
  EXPECT_EQ(changes[editor.folder.uri("lesson.md")][0]["range"]["start"], Json({{"line", 1}, {"character", 10}}));
  EXPECT_EQ(editor.count_unread("window/showMessage"), 1);
  editor.apply(changes[editor.uri]);
  EXPECT_THAT(editor.text, StartsWith("[P1 \"Bek, Vera\"]"));
}

TEST(Archive, TagsCompleteFromOtherGames) {
  InWorkspace editor;
  editor.folder.write(
      "b.pgn",
      "[Event \"Cup\"]\n[White \"Bek\"]\n[Black \"Orlin, Vera\"]\n1. e4 *\n\n[White \"Orlin, Vera\"]\n1. d4 *");
  editor.open("a.pgn", "[Black \"‸?\"]\n*");
  EXPECT_EQ(each(editor.completions(), "label"), (Strings{"Orlin, Vera", "Bek"}));
  editor.open("a.pgn", "[White \"вер‸\n1. e4 *");
  editor.apply(Json::array({editor.completions().at(0)["textEdit"]}));
  EXPECT_EQ(editor.text, "[White \"Orlin, Vera\"]\n1. e4 *");
  editor.open("a.pgn", "[Event \"c‸\"]\n*");
  EXPECT_EQ(each(editor.completions(), "label"), Strings{"Cup"});
}

TEST(Openings, AreNamedByPosition) {
  Editor editor(R"({"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": true}}})");
  editor.folder.write("arbiter.json", R"({"openings": "book.toguz"})");
  editor.folder.write("book.toguz", "[Opening \"Seventh pit\"]\n[Variation \"Reply\"]\n1. 76(10) 22(10) *");
  editor.open("a.toguz", "S7:9 -> N6 x10 K+10\nN2:10 -> S2 x10 K+10\nS‸4:10 -> N4 x12 K+22");
  EXPECT_THAT(editor.hover(), HasSubstr("Seventh pit: Reply"));
  EXPECT_EQ(editor.ask("arbiter/board")["opening"], "Seventh pit: Reply");
  EXPECT_EQ(editor.ask("textDocument/documentSymbol")[0]["detail"], "Seventh pit: Reply");
  editor.cursor = 1;
  EXPECT_EQ(editor.ask("arbiter/board")["opening"], "");
}

}  // namespace
}  // namespace arbiter::client
