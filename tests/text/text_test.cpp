#include <gtest/gtest.h>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

using namespace std::string_literals;

TEST(Encoding, EachCharsetIsFoundAndWrittenBackAsItWas) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"\xEF\xBB\xBF{é}", "{é}"},
      {"\xFF\xFE{\0\x3D\xD8\x00\xDE}\0"s, "{😀}"},
      {"\xFE\xFF\0{\x04\x16\0}"s, "{Ж}"},
      {"{\xF5\xEE\xF0\xEE\xF8\xE8\xE9 \xF5\xEE\xE4}", "{хороший ход}"},
      {"1. \xCA"
       "f3",
       "1. Кf3"},
      {"{R\xE9ti \x96 M\xFCller}", "{Réti – Müller}"},
  };
  for (const auto& file : files) {
    Decoder decoder;
    std::string text = file.first;
    decoder.decode(text, 0, true);
    EXPECT_EQ(text, file.second);
    EXPECT_EQ(encode(text, decoder.encoding()), file.first);
  }
}

TEST(Encoding, ACharacterMayStraddleTwoBlocks) {
  for (const std::string& bytes : {"ab→😀c"s, *encode("ab→😀c", {Charset::Utf16Little, true})}) {
    for (std::size_t cut = 3; cut < bytes.size(); ++cut) {
      Decoder decoder;
      std::string text = bytes.substr(0, cut);
      decoder.decode(text, 0, false);
      const std::size_t from = text.size();
      decoder.decode(text.append(bytes, cut), from, true);
      EXPECT_EQ(text, "ab→😀c") << cut;
    }
  }
}

TEST(Encoding, RefusesWhatACodePageCannotHold) { EXPECT_FALSE(encode("⊕", {Charset::Windows1252})); }

TEST(Lines, ColumnsCountInEachUnit) {
  constexpr std::string_view kText = "a\r\nb\rc\n→Ж😀";
  EXPECT_EQ(advance({}, kText, ColumnUnit::Byte), (Point{3, 9}));
  EXPECT_EQ(advance({}, kText, ColumnUnit::Utf16), (Point{3, 4}));
  EXPECT_EQ(advance({}, kText, ColumnUnit::CodePoint), (Point{3, 3}));
}

TEST(Lines, PointsPastTheEndAreClamped) {
  EXPECT_EQ(offset_at("ab\r\ncd", {}, {0, 99}, ColumnUnit::Utf16), 2U);
  EXPECT_EQ(offset_at("ab\r\ncd", {}, {99, 0}, ColumnUnit::Utf16), 6U);
}

TEST(Words, ControlCharactersNeverReachATerminal) {
  EXPECT_EQ(printable("a\x1B[31m\u009B\n").find_first_of("\x1B\n"), std::string::npos);
  EXPECT_EQ(printable("\u009B").find("\u009B"), std::string::npos);
}

}  // namespace
}  // namespace arbiter
