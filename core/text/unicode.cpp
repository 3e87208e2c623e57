#include "core/text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <iterator>
#include <numeric>

namespace arbiter {

Character first_character_beyond_ascii(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (size < 0) return {kReplacementCharacter, 1};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

void append_character(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(reinterpret_cast<const char*>(bytes.data()),
              utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data()));
}

std::size_t ascii_prefix(std::string_view text) {
  constexpr std::size_t kStride = 64;
  std::size_t at = 0;
  for (; at + kStride <= text.size(); at += kStride) {
    std::uint64_t any = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kStride; i += sizeof any) {
      std::uint64_t word = 0;
      std::memcpy(&word, text.data() + at + i, sizeof word);
      any |= word;
    }
    if ((any & 0x8080808080808080ULL) != 0) break;
  }
  while (at < text.size() && static_cast<unsigned char>(text[at]) < 0x80) ++at;
  return at;
}

bool has_utf8_shape(std::string_view text) {
  constexpr std::size_t kBlock = 256;
  constexpr std::size_t kLookBack = 3;
  // With a fixed length and no branch, the compiler turns this loop into vector code.
  const auto is_sound = [](const char* block) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(block) - kLookBack;
    std::uint8_t faults = 0;
    for (std::size_t i = 0; i < kBlock; ++i) {
      // The top bit says that a continuation byte is due, and that there is one.
      const auto from = [](std::uint8_t byte, std::uint8_t lead) {
        return static_cast<std::uint8_t>(std::max<std::uint8_t>(byte, lead - 0x80) - (lead - 0x80));
      };
      const std::uint8_t due = from(bytes[i + 2], 0xC0) | from(bytes[i + 1], 0xE0) | from(bytes[i], 0xF0);
      faults |= due ^ (bytes[i + 3] & ~static_cast<std::uint8_t>(bytes[i + 3] + bytes[i + 3]));
    }
    return faults < 0x80;
  };
  for (std::size_t at = 0; at <= text.size(); at += kBlock) {
    // What the bytes before a block call for may lie in ASCII, so they are not skipped.
    if (at >= kLookBack) at += std::max(ascii_prefix(text.substr(at - kLookBack)), kLookBack) - kLookBack;
    if (at >= kLookBack && at + kBlock <= text.size()) {
      if (!is_sound(text.data() + at)) return false;
      continue;
    }
    std::array<char, kLookBack + kBlock> padded{};
    const std::size_t back = std::min(at, kLookBack);
    text.copy(&padded[kLookBack - back], back + kBlock, at - back);
    if (!is_sound(&padded[kLookBack])) return false;
  }
  return true;
}

VisibleText::VisibleText(std::string_view source, const std::vector<Span>& verbatim) {
  auto kept = verbatim.begin();
  for (std::size_t at = 0; at < source.size();) {
    while (kept != verbatim.end() && kept->end <= at) ++kept;
    const auto [code, size] = first_character(source.substr(at));
    const bool is_invisible = code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
                              (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
                              code == 0xFEFF;
    if (is_invisible && (kept == verbatim.end() || at < kept->begin)) {
      gaps_.emplace_back(text_.size(), at + size - text_.size());
    } else {
      text_.append(source, at, size);
    }
    at += size;
  }
}

Span VisibleText::in_source(Span span) const {
  const auto shift_before = [&](Offset at) {
    const auto gap = std::ranges::lower_bound(gaps_, at, {}, &std::pair<Offset, Offset>::first);
    return gap == gaps_.begin() ? 0 : std::prev(gap)->second;
  };
  const Offset end = span.end + shift_before(span.end);
  return {span.empty() ? end : span.begin + shift_before(span.begin + 1), end};
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    const Character next = first_character(text);
    codes += next.code;
    text.remove_prefix(next.size);
  }
  return codes;
}

void repair_utf8(std::string& text) {
  const std::string_view view = text;
  for (std::size_t at = ascii_prefix(view); at < view.size(); at += ascii_prefix(view.substr(at))) {
    const Character next = first_character(view.substr(at));
    if (next.is_stray_byte()) text[at] = '?';
    at += next.size;
  }
}

bool is_letter_or_digit(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NL;
}

char32_t to_lower(char32_t code) { return utf8proc_tolower(static_cast<utf8proc_int32_t>(code)); }
char32_t to_upper(char32_t code) { return utf8proc_toupper(static_cast<utf8proc_int32_t>(code)); }

std::size_t terminal_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t code : code_points(text)) width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
  return width;
}

char32_t latin_look_alike(char32_t code) {
  constexpr std::u32string_view kCyrillic = U"асеԁһхорАВСЕКОТХРН";
  constexpr std::u32string_view kLatin = U"acedhxopABCEKOTXPH";
  if (code < 0x80) return code;
  const std::size_t found = kCyrillic.find(code);
  return found == std::u32string_view::npos ? code : kLatin[found];
}

std::string with_latin_letters(std::string_view text) {
  std::string latin;
  for (const char32_t code : code_points(text)) append_character(latin, latin_look_alike(code));
  return latin;
}

std::string to_lower(std::string_view text) {
  std::string lowered;
  for (const char32_t code : code_points(text)) append_character(lowered, to_lower(code));
  return lowered;
}

int edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<int> above = row;
  std::vector<int> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::swap(two_above, above);
    std::swap(above, row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace arbiter
