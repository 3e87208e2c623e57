// The writer behind --write, piece by piece.

#include <gmock/gmock.h>

#ifdef __linux__
#include <sys/resource.h>
#endif

#include "tests/client/folder.hpp"
#include "tests/client/text.hpp"
#include "workspace/files/rewrite.hpp"

namespace arbiter::client {
namespace {

using namespace std::string_literals;
using ::testing::HasSubstr;

class PieceByPiece : public ::testing::Test {
 protected:
  Input input(std::string_view bytes) const { return {folder.write("a.pgn", bytes).string()}; }
  [[nodiscard]] auto file_count() const {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
  }
  /// Why a rewrite in one piece is refused. The file must be as it was.
  std::string refusal(const std::string& bytes, std::string_view old_text, std::string_view new_text) const {
    try {
      FileRewrite rewrite(input(bytes));
      rewrite.write(old_text, new_text);
      rewrite.commit();
    } catch (const Failure& failure) {
      EXPECT_EQ(folder.read("a.pgn"), bytes);
      EXPECT_EQ(file_count(), 1);
      return failure.what();
    }
    return "";
  }

  Folder folder;
};

TEST_F(PieceByPiece, EachWordOfALongMixedFileKeepsItsEncoding) {
  constexpr int kPairs = 30'000;
  const std::string legacy = "{\xF5\xEE\xE4}";
  FileRewrite rewrite(input(repeated(legacy + " {ход} ", kPairs)));
  // The first half fills several blocks, which are copied once a piece differs.
  for (int piece = 0; piece < 2 * kPairs; ++piece) rewrite.write("{ход} ", piece < kPairs ? "{ход} " : "{ход}\n");
  EXPECT_TRUE(rewrite.commit());
  EXPECT_TRUE(folder.read("a.pgn") ==
              repeated(legacy + " {ход} ", kPairs / 2) + repeated(legacy + "\n{ход}\n", kPairs / 2));
  EXPECT_EQ(file_count(), 1);
}

TEST_F(PieceByPiece, NothingIsTouchedWithoutACommitOrAChange) {
  FileRewrite(input("1. e4")).write("1. e4", "1. d4");
  EXPECT_EQ(folder.read("a.pgn"), "1. e4");
  FileRewrite same(input("1. e4"));
  same.write("1. e4", "1. e4");
  EXPECT_EQ(file_count(), 1);
  EXPECT_FALSE(same.commit());
}

TEST_F(PieceByPiece, WhatWouldBeLostIsRefused) {
  EXPECT_THAT(refusal("\xE9", "é", "é ⊕"), HasSubstr("its code page cannot hold"));
  // One letter alone would be read in the other code page.
  EXPECT_THAT(refusal("\xF5\xEE\xE4 \xE8", "ход и", "и"), HasSubstr("its code page cannot hold"));
  EXPECT_THAT(refusal("\xFF\xFE\x00\xDC{\0"s, "\uFFFD{", "\uFFFD}"), HasSubstr("bytes that a rewrite would lose"));
  EXPECT_THAT(refusal("1. d4", "1. e4", "1. e4 *"), HasSubstr("it has changed"));
  EXPECT_THAT(refusal("1. e4 e5", "1. e4", "1. e4 *"), HasSubstr("it has changed"));
  EXPECT_THAT(refusal("1.", "1. e4", "1. e4 *"), HasSubstr("it has changed"));
}

TEST_F(PieceByPiece, AChangeBehindTheWriterIsNoticed) {
  const Input file = input("1. e4");
  FileRewrite rewrite(file);
  rewrite.write("1. e4", "1. e4 *");
  const auto time = std::filesystem::last_write_time(file.path);
  std::filesystem::last_write_time(folder.write("a.pgn", "1. d4"), time + std::chrono::seconds(2));
  EXPECT_THROW(rewrite.commit(), Failure);
  EXPECT_EQ(folder.read("a.pgn"), "1. d4");
  EXPECT_EQ(file_count(), 1);
}

#ifdef __linux__
TEST_F(PieceByPiece, AWriteInPlaceThatStopsHalfWayKeepsTheCopyAndNamesIt) {
  const std::filesystem::path file = folder.write("a.pgn", "old old old");
  std::filesystem::create_hard_link(file, folder.path() / "other");
  system::ignore_write_signals();
  rlimit limit{};
  ::getrlimit(RLIMIT_FSIZE, &limit);
  std::string message;
  try {
    system::Replacement replacement(file);
    replacement.append("new new new");
    const rlimit cramped{4, limit.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &cramped);
    replacement.commit();
  } catch (const system::PartlyWritten& failure) {
    message = failure.what();
  }
  ::setrlimit(RLIMIT_FSIZE, &limit);
  EXPECT_EQ(read_file(file), "new old old");
  ASSERT_THAT(message, HasSubstr("All of its new text is in /"));
  EXPECT_EQ(read_file(message.substr(message.find('/'))), "new new new");
}
#endif

}  // namespace
}  // namespace arbiter::client
