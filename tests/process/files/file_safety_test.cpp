// What a command must never read, and never write over.

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

class FileSafety : public Command {
 protected:
  void link(const std::string& name, const std::string& target) const {
    std::filesystem::create_symlink(target, folder.path() / name);
  }
  Outcome export_to(const std::string& format, const std::string& output, const std::string& input) const {
    return arbiter({"export", "--to", format, "--output", output, input});
  }

  const std::string game = "1.e4 e5 *\n";
};

TEST_F(FileSafety, APageNeverReplacesARecord) {
  folder.write("b.pgn", "1. d4 *");
  for (const char* name : {"a.pgn", "a.toguz", "lesson.md", "games.txt", "games"}) {
    folder.write(name, game);
    const Outcome outcome = export_to("html", name, "b.pgn");
    EXPECT_EQ(outcome.status, 2) << name;
    EXPECT_THAT(outcome.err, HasSubstr("is a record"));
    EXPECT_EQ(folder.read(name), game);
  }
  folder.write("page.html", "old words");
  for (int round = 0; round < 2; ++round) EXPECT_EQ(export_to("html", "page.html", "b.pgn").status, 0);
  EXPECT_THAT(folder.read("page.html"), HasSubstr("d4"));
}

TEST_F(FileSafety, APageHoldsNoPictureFromOutsideTheLessonsFolder) {
  const std::filesystem::path secret = folder.write("secret.png", "hush");
  folder.write("club/art/own.png", "open");
  folder.write("club/art/old/deep.png", "deep");
  folder.write("club-two/near.png", "hush");
  link("club/link.png", "../secret.png");
  link("club/up", "..");
  folder.write("club/a.md",
               "![[deep.png]] ![](art/own.png) ![](art/../../secret.png) ![](%2E%2E/secret.png) ![](link.png) "
               "![](up/secret.png) "
               "![](../club-two/near.png) ![](" +
                   secret.string() + ")\n");
  const Outcome outcome = export_to("html", "-", "club/a.md");
  EXPECT_THAT(outcome.out, HasSubstr("base64,b3Blbg=="));
  EXPECT_THAT(outcome.out, HasSubstr("base64,ZGVlcA=="));
  EXPECT_EQ(outcome.out.find("aHVzaA"), std::string::npos);
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 6) << outcome.err;
}

TEST_F(FileSafety, NoOutputReplacesAnInputUnderAnyName) {
  const std::filesystem::path file = folder.write("games/a.pgn", game);
  std::filesystem::create_hard_link(file, folder.path() / "hard");
  link("soft", "games/a.pgn");
  for (const char* output : {"games/a.pgn", "hard", "soft"}) {
    for (const char* input : {"games/a.pgn", "games", "-"}) {
      Launch call = launch({"export", "--to", "pgn", "--output", output, input});
      call.input_file = file;
      EXPECT_THAT(run(call).err, HasSubstr("one of the files to export")) << output << ' ' << input;
      EXPECT_EQ(read_file(file), game);
    }
  }
}

TEST_F(FileSafety, ExportingNothingTouchesNothing) {
  folder.write("t.toguz", "1. 76(10) *");
  folder.write("empty.pgn", "\n");
  folder.write("keep", "words");
  for (const auto& [format, input] : {std::pair("pgn", "t.toguz"), {"pgn", "empty.pgn"}, {"html", "empty.pgn"}}) {
    for (const char* output : {"keep", "new"})
      EXPECT_THAT(export_to(format, output, input).err, HasSubstr("nothing to export"));
  }
  EXPECT_EQ(folder.read("keep"), "words");
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "new"));
}

TEST_F(FileSafety, ACommandNeverReadsItsOwnOutput) {
  // More than is buffered, so that the output has text by the time its turn comes.
  folder.write("a.pgn", repeated(kOperaGame, 500));
  for (const char* command : {"find", "fmt", "merge"}) {
    Launch call = launch({command, "."});
    call.output_file = folder.write("z.pgn", "");
    call.file_size = 1U << 20U;
    const Outcome outcome = run(call);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("z.pgn: the output goes to this file"));
    EXPECT_TRUE(folder.read("z.pgn") == arbiter({command, "a.pgn"}).out) << command;
    call.arguments.back() = "z.pgn";
    EXPECT_EQ(run(call).status, 2);
  }
}

TEST_F(FileSafety, AFolderSearchFollowsOnlyLinksToItsOwnRecords) {
  folder.write("club-private/a.pgn", game);
  folder.write("club/.env", "1. c4 *");
  folder.write("club/.old/b.pgn", "1. d4 *");
  link("club/out.pgn", "../club-private/a.pgn");
  link("club/folder", "../club-private");
  link("club/secret.pgn", ".env");
  link("club/in.pgn", ".old/b.pgn");
  const Outcome outcome = arbiter({"find", "club"});
  EXPECT_EQ(outcome.out, "1. d4 *\n");
  for (const std::string name : {"out.pgn", "folder", "secret.pgn"})
    EXPECT_THAT(outcome.err, HasSubstr(name + ": this link leads to no record inside the folder"));
  EXPECT_EQ(arbiter({"fmt", "--write", "club"}).status, 0);
  EXPECT_EQ(folder.read("club-private/a.pgn"), game);
  for (const char* named : {"club/out.pgn", "club/folder"}) EXPECT_EQ(arbiter({"find", named}).out, game);
}

TEST(ServerSearch, FollowsOnlyLinksToTheRecordsOfItsFolder) {
  Editor editor;
  const Folder elsewhere;
  editor.folder.write("arbiter.json", R"({"collection": "."})");
  editor.folder.write("own.pgn", "1. e4 c5 *");
  std::filesystem::create_symlink(elsewhere.write("a.pgn", "1. e4 e5 *"), editor.folder.path() / "out.pgn");
  editor.open("a.pgn", "1. e4‸");
  const Json found = editor.ask("arbiter/explore");
  EXPECT_EQ(found["count"], 1);
  EXPECT_THAT(found["notes"].dump(), HasSubstr("out.pgn: this link leads to no record inside the folder"));
}

TEST_F(FileSafety, SettingsInARepositoryNameNothingOutsideItUnlessTheUserAllows) {
  const std::string secret =
      folder.write("private/a.pgn", "[Repertoire \"White\"]\n[Opening \"Secret\"]\n1. e4 e5 2. Nc3 *").string();
  folder.write("club/games/a.pgn", "1. e4 e5 2. Nc3 *\n\n1. e4 e5 2. Nf3 *");
  link("club/door", "../private");
  const auto output_for = [&](const std::string& path, const Strings& options = {}) {
    folder.write("club/games/arbiter.json", Json{{"repertoire", path}, {"openings", path}}.dump());
    std::string output;
    for (Strings call : {Strings{"check", "--hints"}, {"show", "--game", "1"}}) {
      call.insert(call.end(), options.begin(), options.end());
      call.emplace_back("club/games/a.pgn");
      const Outcome outcome = arbiter(call);
      EXPECT_EQ(outcome.status, 0);
      output += outcome.out + outcome.err;
    }
    return output;
  };
  const auto is_read = testing::AllOf(HasSubstr("left-repertoire"), HasSubstr("Secret"), Not(HasSubstr("outside")));
  EXPECT_THAT(output_for(secret), is_read);
  folder.write("club/.git/HEAD", "ref: refs/heads/main\n");
  for (const std::string& path : Strings{secret, "../../private", "../door/a.pgn", "../../*/a.pgn", "*/../../door"}) {
    EXPECT_THAT(output_for(path), testing::AllOf(HasSubstr("is outside this Git repository"),
                                                 Not(HasSubstr("left-repertoire")), Not(HasSubstr("Secret"))));
    EXPECT_THAT(output_for(path, {"--allow-folder", "."}), is_read) << path;
  }
  EXPECT_THAT(output_for("../**/a.pgn"), Not(HasSubstr("Secret")));
  folder.write("club/books/a.pgn", read_file(secret));
  EXPECT_THAT(output_for("../books"), is_read);
  folder.write("private/keys.json", R"({"Secret": 1})");
  link("club/books/arbiter.json", "../../private/keys.json");
  EXPECT_THAT(arbiter({"check", "club/books"}).err, HasSubstr("\"arbiter.json\" is outside this Git repository"));
}

TEST_F(Command, EveryCommandNamesAGuessedEncodingOnce) {
  folder.write("a.pgn", "{\x96} " + repeated("1. e4 {Dvo\xF8\xE1k} *\n", 2));
  const std::string note =
      "a.pgn:1:1: information[guessed-encoding]: The encoding is taken to be windows-1252, which reads \"Dvoøák\". If "
      "that is wrong, name another with --encoding or in arbiter.json\n";
  for (Strings call : std::vector<Strings>{{"fmt"},
                                           {"find"},
                                           {"merge"},
                                           {"mend", "--format", "text"},
                                           {"show"},
                                           {"moves"},
                                           {"encoding"},
                                           {"convert", "--to", "coordinate"},
                                           {"export", "--to", "pgn"}}) {
    call.emplace_back("a.pgn");
    EXPECT_EQ(arbiter(call).err, note) << call.front();
    call.insert(call.end(), {"--encoding", "windows-1250"});
    EXPECT_EQ(arbiter(call).err, "") << call.front();
  }
  const Outcome checked = arbiter({"check", "--format", "concise", "a.pgn"});
  EXPECT_EQ(checked.out, note);
  EXPECT_EQ(checked.status, 0);
  folder.write("arbiter.json", R"({"severity": {"guessed-encoding": "off"}})");
  EXPECT_EQ(arbiter({"fmt", "a.pgn"}).err, "");
}

}  // namespace
}  // namespace arbiter::client
