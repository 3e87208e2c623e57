// The two commands that replace files.

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <csignal>

#include "tests/process/command.hpp"

namespace arbiter::client {
namespace {

TEST_F(Command, FormatPrintsChecksOrWrites) {
  folder.write("a.pgn", "1.e4   e5 2.♘f3 *");
  EXPECT_EQ(arbiter({"fmt", "a.pgn"}).out, "1. e4 e5 2. Nf3 *\n");
  const Outcome untidy = arbiter({"fmt", "--check", "."});
  EXPECT_EQ(untidy.status, 1);
  EXPECT_THAT(untidy.out, HasSubstr("a.pgn"));
  EXPECT_EQ(folder.read("a.pgn"), "1.e4   e5 2.♘f3 *");
  EXPECT_EQ(arbiter({"fmt", "--write", "missing.pgn", "a.pgn"}).status, 2);
  EXPECT_EQ(folder.read("a.pgn"), "1. e4 e5 2. Nf3 *\n");
  EXPECT_EQ(arbiter({"fmt", "--check", "."}).status, 0);
}

TEST_F(Command, FormatKeepsTheGamesOfSeveralFilesApart) {
  folder.write("a.pgn", "1. e4 e5");
  folder.write("b.pgn", "[Result \"1-0\"]\n\n1. d4 ; resigns");
  folder.write("c.pgn", "e4 *\n");
  EXPECT_EQ(arbiter({"fmt", "a.pgn", "b.pgn", "c.pgn", "a.pgn"}).out,
            "1. e4 e5\n*\n\n[Result \"1-0\"]\n\n1. d4 ; resigns\n1-0\n\n1. e4 *\n\n1. e4 e5\n");
}

TEST_F(Command, FormatTakesALayout) {
  EXPECT_THAT(arbiter({"fmt", "--indent-variations", "-"}, "1. e4 (1. d4) e5 *").out,
              testing::ContainsRegex("\n +\\(1\\. d4\\)\n"));
  EXPECT_THAT(lines_of(arbiter({"fmt", "--width", "20", "-"}, kOperaGame).out),
              testing::Each(testing::SizeIs(testing::Le(20))));
}

TEST_F(Command, FixMendsOnlyWhatCannotChangeThePlay) {
  folder.write("a.pgn", "1. e4+   e5 5. Nf3 (5. Ke3+) *\n1. e4+ e5 5. Nf3 Nc5 *\n");
  EXPECT_EQ(arbiter({"check", "--fix", "a.pgn"}).status, 1);
  EXPECT_EQ(folder.read("a.pgn"), "1. e4   e5 2. Nf3 (5. Ke3+) *\n1. e4+ e5 5. Nf3 Nc5 *\n");
}

class Rewrite : public Command, public testing::WithParamInterface<std::string> {
 protected:
  [[nodiscard]] Launch rewriting(const std::string& name) const {
    return launch({GetParam(), GetParam() == "fmt" ? "--write" : "--fix", name});
  }
  [[nodiscard]] auto file_count() const {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
  }

  /// Both commands mend the number and nothing else.
  const std::string before = "[Event \"NAME\"]\n\n1. e4 e5 7. Nf3 *\n";
  const std::string after = replaced(before, "7.", "2.");
};
INSTANTIATE_TEST_SUITE_P(Files, Rewrite, testing::Values("fmt", "check"), [](const auto& test) { return test.param; });

std::string as_utf16(const std::string& ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST_P(Rewrite, KeepsTheEncodingAndTheLineEnds) {
  const std::vector<std::function<std::string(const std::string&)>> encodings{
      [](const std::string& text) { return replaced(text, "NAME", "Алматы 😀"); },
      [](const std::string& text) { return "\xEF\xBB\xBF" + text; },
      [](const std::string& text) { return replaced(text, "NAME", "Caf\xE9 \x96 Paris"); },
      [](const std::string& text) { return replaced(text, "NAME", "\xC0\xEB\xEC\xE0\xF2\xFB"); },
      [](const std::string& text) { return as_utf16(text, false); },
      [](const std::string& text) { return as_utf16(text, true); }};
  for (const auto& encode : encodings) {
    for (const char* ending : {"\n", "\r\n", "\r"}) {
      folder.write("a.pgn", encode(replaced(before, "\n", ending)));
      EXPECT_EQ(run(rewriting("a.pgn")).status, 0);
      EXPECT_EQ(folder.read("a.pgn"), encode(replaced(after, "\n", ending)));
    }
  }
}

TEST_P(Rewrite, FollowsALinkAndKeepsThePermissions) {
  const std::filesystem::path target = folder.write("real/a.pgn", before);
  const auto mode = static_cast<std::filesystem::perms>(0750);
  std::filesystem::permissions(target, mode);
  std::filesystem::create_symlink("real/a.pgn", folder.path() / "link.pgn");
  EXPECT_EQ(run(rewriting("link.pgn")).status, 0);
  EXPECT_TRUE(std::filesystem::is_symlink(folder.path() / "link.pgn"));
  EXPECT_EQ(read_file(target), after);
  EXPECT_EQ(std::filesystem::status(target).permissions(), mode);
}

TEST_P(Rewrite, KeepsHardLinks) {
  std::filesystem::create_hard_link(folder.write("a.pgn", replaced(before, "7.", "777.")), folder.path() / "other");
  run(rewriting("a.pgn"));
  EXPECT_EQ(folder.read("a.pgn"), after);
  EXPECT_EQ(folder.read("other"), after);
  EXPECT_EQ(file_count(), 2);
}

TEST_P(Rewrite, KeepsExtendedAttributesAndTheAccessList) {
  using namespace std::string_literals;
  // The owner and user 1234 may write, and the group may only read.
  const std::string list =
      "\2\0\0\0\1\0\6\0\xFF\xFF\xFF\xFF\2\0\6\0\xD2\4\0\0\4\0\4\0\xFF\xFF\xFF\xFF"
      "\x10\0\6\0\xFF\xFF\xFF\xFF\x20\0\0\0\xFF\xFF\xFF\xFF"s;
  for (const auto& [name, value] : {std::pair("user.origin", "club"s), {"system.posix_acl_access", list}}) {
    const std::filesystem::path file = folder.write(name + ".pgn"s, before);
    if (::setxattr(file.c_str(), name, value.data(), value.size(), 0) != 0) GTEST_SKIP() << "no " << name << " here";
    EXPECT_EQ(run(rewriting(file)).status, 0);
    EXPECT_EQ(read_file(file), after);
    std::string kept(value.size(), ' ');
    ::getxattr(file.c_str(), name, kept.data(), kept.size());
    EXPECT_EQ(kept, value);
  }
}

TEST_P(Rewrite, KeepsTheOwnerAndTheGroupOfSomeoneElsesFile) {
  const std::filesystem::path file = folder.write("a.pgn", before);
  if (::geteuid() != 0 || ::chown(file.c_str(), 1234, 4321) != 0) GTEST_SKIP() << "only root can give a file away";
  std::filesystem::permissions(folder.path(), std::filesystem::perms::all);
  std::filesystem::permissions(file, static_cast<std::filesystem::perms>(0666));
  Launch ordinary = rewriting("a.pgn");
  ordinary.unprivileged = true;
  EXPECT_EQ(run(ordinary).status, 0);
  struct stat status {};
  ::stat(file.c_str(), &status);
  EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(1234U, 4321U));
  EXPECT_EQ(folder.read("a.pgn"), after);
}

TEST_P(Rewrite, AnInterruptLeavesNoTemporaryFile) {
  const std::string comment = "{" + repeated("words ", 1'000'000) + "}\n";
  folder.write("a.pgn", before + comment);
  Child child(rewriting("a.pgn"));
  const auto size = std::filesystem::file_size(folder.path() / "a.pgn");
  while (file_count() == 1 && std::filesystem::file_size(folder.path() / "a.pgn") == size &&
         folder.read("a.pgn").starts_with(before)) {
  }
  ::kill(child.id(), SIGINT);
  child.wait();
  EXPECT_EQ(file_count(), 1);
  const std::string left = folder.read("a.pgn");
  EXPECT_TRUE(left == before + comment || left.starts_with(after));
}

TEST_P(Rewrite, KeepsEachPartOfAJoinedFileInItsEncoding) {
  const auto joined = [](const std::string& game) {
    return replaced(game, "NAME", "Caf\xE9") + "\n" + repeated(kOperaGame, 1000) +
           replaced(game, "NAME", "Café Алматы");
  };
  folder.write("a.pgn", joined(before));
  EXPECT_THAT(arbiter({"fmt", "a.pgn"}).out, testing::AllOf(HasSubstr("\"Café\""), HasSubstr("\"Café Алматы\"")));
  EXPECT_TRUE(arbiter({"encoding", "--text", "a.pgn"}).out == replaced(joined(before), "\xE9", "é"));
  EXPECT_EQ(run(rewriting("a.pgn")).status, 0);
  EXPECT_TRUE(folder.read("a.pgn").starts_with(replaced(after, "NAME", "Caf\xE9")));
  EXPECT_TRUE(folder.read("a.pgn").ends_with(replaced(after, "NAME", "Café Алматы")));
}

TEST_P(Rewrite, TakesTheEncodingAndWhatIsSilencedFromTheSettings) {
  folder.write("arbiter.json", R"({"encoding": "KZ-1048", "severity": {"wrong-move-number": "off"}})");
  const std::string game = replaced(before, "NAME", "\x8D\xE0\xEB\xE0");
  folder.write("a.pgn", replaced(game, "e4", "e4+"));
  EXPECT_EQ(arbiter({"encoding", "a.pgn"}).out, "kz-1048\n");
  EXPECT_THAT(arbiter({"fmt", "a.pgn"}).out, HasSubstr("Қала"));
  EXPECT_THAT(arbiter({"fmt", "--encoding", "windows-1251", "a.pgn"}).out, HasSubstr("Ќала"));
  EXPECT_THAT(arbiter({"fmt", "--encoding", "klingon", "a.pgn"}).err, HasSubstr("there is no encoding \"klingon\""));
  EXPECT_EQ(run(rewriting("a.pgn")).status, 0);
  EXPECT_EQ(folder.read("a.pgn"), game);
}

TEST_P(Rewrite, LeavesACleanFileUntouched) {
  std::filesystem::create_hard_link(folder.write("a.pgn", after), folder.path() / "old");
  EXPECT_EQ(run(rewriting("a.pgn")).status, 0);
  EXPECT_EQ(std::filesystem::hard_link_count(folder.path() / "a.pgn"), 2);
}

TEST_P(Rewrite, LeavesTheOriginalWholeWhenTheDiskFillsUp) {
  const std::string games = repeated(before + "\n", 50);
  folder.write("a.pgn", games);
  Launch cramped = rewriting("a.pgn");
  cramped.file_size = games.size() / 2;
  const Outcome outcome = run(cramped);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("a.pgn: it is left as it is"));
  EXPECT_EQ(folder.read("a.pgn"), games);
  EXPECT_EQ(file_count(), 1);
}

TEST_P(Rewrite, RespectsAReadOnlyFile) {
  std::filesystem::permissions(folder.path(), std::filesystem::perms::all);
  std::filesystem::permissions(folder.write("a.pgn", before), static_cast<std::filesystem::perms>(0444));
  Launch ordinary = rewriting("a.pgn");
  ordinary.unprivileged = true;
  EXPECT_THAT(run(ordinary).err, HasSubstr("Permission denied"));
  EXPECT_EQ(folder.read("a.pgn"), before);
}

TEST_P(Rewrite, LosesNoStrayByte) {
  const std::string stray = "Алматы Алматы \xFF";
  folder.write("a.pgn", replaced(before, "NAME", stray));
  run(rewriting("a.pgn"));
  EXPECT_THAT(folder.read("a.pgn"), HasSubstr(stray));
}

TEST_P(Rewrite, LeavesTheProseOfMarkdownAlone) {
  const std::string prose = "#  Notes \n\n7.   Nf3  \n\n```pgn\n";
  folder.write("a.md", prose + before + "```\n");
  EXPECT_EQ(run(rewriting("a.md")).status, 0);
  EXPECT_EQ(folder.read("a.md"), prose + after + "```\n");
}

}  // namespace
}  // namespace arbiter::client
