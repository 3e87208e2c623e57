#include <gtest/gtest.h>

#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "workspace/files/encoding.hpp"

namespace arbiter {
namespace {

using namespace std::string_literals;

std::string encoded(std::string_view text, const std::string& old_bytes, const std::string& named = "") {
  Decoder whole(named);
  std::string old_text = old_bytes;
  whole.decode(old_text, 0, true);
  Decoder again(named);
  Encoder encoder(whole, again);
  again.decode(old_text = old_bytes, 0, true);
  std::string bytes;
  encoder.encode(old_text.size(), text, bytes);
  return bytes;
}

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
      {"{Caf\xE9} {Café Алматы ½}", "{Café} {Café Алматы ½}"},
      {"{\xC5\xB8 \xF5\xEE\xE4} {\xCD\xB3!} {ход Қ.}", "{Её ход} {Ні!} {ход Қ.}"},
      {"{Алмат\xD1}", "{Алмат\xD1}"},
  };
  for (const auto& file : files) {
    Decoder decoder;
    std::string text = file.first;
    decoder.decode(text, 0, true);
    EXPECT_EQ(text, file.second);
    EXPECT_EQ(encoded(text, file.first), file.first);
  }
}

TEST(Encoding, ACharacterMayStraddleTwoBlocks) {
  for (const std::string& bytes : {"ab→😀c"s, encoded("ab→😀c", "\xFF\xFE")}) {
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

TEST(Encoding, TheShapeOfUtf8IsToldWhereverACharacterStands) {
  // The check goes by blocks of 256 bytes, and skips ASCII.
  for (std::size_t at = 0; at < 600; ++at) {
    for (const std::string& before : {std::string(at, 'a'), "é" + std::string(at, 'a')}) {
      for (const std::string& after : {""s, std::string(300, 'a')}) {
        const auto has_shape = [&](const char* middle) {
          return has_utf8_shape(std::string(before).append(middle).append(after));
        };
        for (const char* sound : {"é", "⊕", "😀"}) ASSERT_TRUE(has_shape(sound)) << at << sound;
        for (const char* broken : {"\xC3", "\xE2\x8A", "\xF0\x9F\x98", "\x95", "é\x95"})
          ASSERT_FALSE(has_shape(broken)) << at;
      }
    }
  }
}

TEST(Encoding, ANamedOneTakesThePlaceOfTheGuess) {
  const std::vector<std::array<std::string, 3>> files{
      {"KZ-1048", "{\x8D\xE0\xEB\xE0}", "{Қала}"},
      {"kz-1048", "\x8D\x8E\x9D\x9E\xA1\xA2\xA3\xA5\xAA\xAF\xB3\xB4\xBA\xBC\xBD\xBE\xBF", "ҚҺқһҰұӘӨҒҮіөғәҢңү"},
      {"KOI8-R", "\xC8\xCF\xC4", "ход"},
      {"windows-1250",
       "{\xA3\xF3"
       "d\x9F}",
       "{Łódź}"},
      {"windows-1250", "{Łódź}", "{Łódź}"},
      {"windows-1250",
       "P\xD3\xA3"
       "FINA\xA3 ",
       "PÓŁFINAŁ "},
      {"windows-1258", "L\xEA Tr\xE2n", "Lê Trân"},
      {"UTF-16LE", "{\0\x16\x04}\0"s, "{Ж}"},
      {"Shift_JIS", "{\x95\x5C}", "{表}"}};
  for (const auto& [name, bytes, expected] : files) {
    std::string text = bytes;
    Decoder(name).decode(text, 0, true);
    EXPECT_EQ(text, expected);
    EXPECT_EQ(encoded(text, bytes, name), bytes);
  }
  EXPECT_FALSE(is_known_encoding("klingon"));
  EXPECT_FALSE(is_known_encoding("ascii//IGNORE"));
}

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
