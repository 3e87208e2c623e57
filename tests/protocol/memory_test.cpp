// Work that needs too much memory ends in an error, and the server goes on.

#include "tests/protocol/in_process.hpp"
#include "workspace/files/file_reader.hpp"

namespace arbiter::client {
namespace {

TEST(Memory, ASearchThatRunsOutFailsAlone) {
  Editor editor;
  editor.folder.write("arbiter.json", R"({"collection": "base"})");
  editor.folder.write("base/" + std::string(kTooLargeForMemory) + ".pgn", "1. e4 e5 *");
  editor.folder.write("base/z.pgn", "1. e4 c5 *");
  editor.open("a.pgn", "1. e4‸");
  const int first = editor.send_request("textDocument/references", editor.here());
  const Json next = editor.ask("arbiter/explore");
  EXPECT_EQ(editor.response_to(first)["error"]["message"], "there is not enough memory");
  EXPECT_EQ(each(next["moves"], "text"), Strings{"c5"});
  EXPECT_EQ(next["notes"], Json({"1 file is left out. too-large.pgn: there is not enough memory"}));
}

TEST(Memory, ShortGamesCountForMoreThanTheirText) {
  Editor editor;
  auto& files = dynamic_cast<FileSystem&>(editor.folder);
  SettingsCache settings(files);
  const auto fits_in_a_megabyte = [&](const std::string& text) {
    FileReader reader(files, settings, files.list(editor.folder.write("a.pgn", text)).at(0));
    try {
      return reader.step(1U << 20U);
    } catch (const std::runtime_error&) {
      return false;
    }
  };
  EXPECT_TRUE(fits_in_a_megabyte(repeated(kOperaGame, 1'000)));
  EXPECT_FALSE(fits_in_a_megabyte(repeated("1. e4 *\n", 20'000)));
}

TEST(Memory, ARepertoireHasALimit) {
  Editor editor;
  editor.folder.write("arbiter.json", R"({"repertoire": "mine.pgn"})");
  editor.folder.write("mine.pgn", repeated("[Repertoire \"White\"]\n1. e4 {" + repeated("x", 60'000) + "} *\n\n", 300));
  editor.open("a.pgn", "1. e4‸ *");
  EXPECT_THAT(editor.next("window/showMessage")["message"], StartsWith("The repertoire is not checked: it is larger"));
  EXPECT_EQ(editor.ask("textDocument/references").size(), 1);
}

}  // namespace
}  // namespace arbiter::client
