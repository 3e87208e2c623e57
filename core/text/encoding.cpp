#include "core/text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// The characters of the bytes 0x80 to 0xFF.
using CodePage = std::array<char32_t, 128>;

CodePage load_code_page(const char* name) {
  iconv_t converter = iconv_open("UTF-8", name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::runtime_error(std::string("this system cannot decode ") + name);
  }
  CodePage page{};
  for (std::size_t i = 0; i < page.size(); ++i) {
    auto byte = static_cast<char>(0x80 + i);
    std::array<char, 4> utf8{};
    char* in = &byte;
    char* out = utf8.data();
    std::size_t in_left = 1;
    std::size_t out_left = utf8.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    // A byte that the page leaves undefined keeps its number, so that it survives a rewrite.
    page[i] = in_left == 0 ? first_character({utf8.data(), utf8.size()}).code : static_cast<char32_t>(0x80 + i);
  }
  iconv_close(converter);
  return page;
}

const CodePage& code_page(Charset charset) {
  static const CodePage cyrillic = load_code_page("WINDOWS-1251");
  static const CodePage western = load_code_page("WINDOWS-1252");
  return charset == Charset::Windows1251 ? cyrillic : western;
}

bool starts_with_square(std::string_view text) {
  if (text.starts_with('x') || text.starts_with(':')) text.remove_prefix(1);
  return text.size() > 1 && text[0] >= 'a' && text[0] <= 'h' && text[1] >= '1' && text[1] <= '8';
}

/// Western text has an accented letter here and there among ASCII ones; Cyrillic words are whole runs of high bytes.
bool reads_as_cyrillic(std::string_view bytes) {
  const auto is_high_letter = [](char c) { return static_cast<unsigned char>(c) >= 0xC0; };
  const auto is_latin = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
  std::ptrdiff_t lead = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const std::size_t start = at;
    while (at < bytes.size() && is_high_letter(bytes[at])) ++at;
    if (at == start) continue;
    const std::string_view run = bytes.substr(start, at - start);
    const char before = start > 0 ? bytes[start - 1] : ' ';
    const char after = at < bytes.size() ? bytes[at] : ' ';
    // A Russian piece letter or a look-alike, and not the multiplication sign.
    const bool is_in_move = run != "\xD7" && !is_latin(before) &&
                            (starts_with_square(bytes.substr(at)) ||
                             (!is_latin(after) && (is_digit(before) || is_digit(after) || after == '+')));
    if (run.size() >= 3) {
      lead += static_cast<std::ptrdiff_t>(run.size());
    } else if (is_in_move) {
      ++lead;
    } else if (is_latin(before) || is_latin(after)) {
      --lead;
    }
  }
  return lead > 0;
}

Charset guess_charset(std::string_view bytes) {
  std::size_t sequences = 0;
  std::size_t strays = 0;
  for (std::size_t at = ascii_prefix(bytes); at < bytes.size(); at += ascii_prefix(bytes.substr(at))) {
    const Character next = first_character(bytes.substr(at));
    ++(next.is_stray_byte() ? strays : sequences);
    at += next.size;
  }
  // Legacy text forms a valid sequence only by rare chance.
  if (sequences * 4 >= strays) return Charset::Utf8;
  return reads_as_cyrillic(bytes) ? Charset::Windows1251 : Charset::Windows1252;
}

/// How many bytes at the end may be the start of a UTF-8 character that the next block finishes.
std::size_t unfinished_utf8(std::string_view bytes) {
  for (std::size_t size = 1; size <= std::min<std::size_t>(3, bytes.size()); ++size) {
    const auto byte = static_cast<unsigned char>(bytes[bytes.size() - size]);
    if (byte < 0x80) break;
    if (byte >= 0xC0) return size;
  }
  return 0;
}

/// Appends the text and returns the number of bytes that it used.
std::size_t decode_utf16(std::string_view bytes, bool little, bool last, std::string& text) {
  const auto unit_at = [&](std::size_t at) {
    return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + (little ? 1 : 0)]) << 8U |
                                 static_cast<unsigned char>(bytes[at + (little ? 0 : 1)]));
  };
  std::size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if ((code & 0xFC00U) == 0xD800U) {
      if (at + 4 > bytes.size() && !last) return at;
      if (at + 4 <= bytes.size() && (unit_at(at + 2) & 0xFC00U) == 0xDC00U) {
        at += 2;
        code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
      }
    }
    append_character(text, code >= 0xD800 && code <= 0xDFFF ? kReplacementCharacter : code);
  }
  if (last && at < bytes.size()) append_character(text, kReplacementCharacter);
  return at;
}

std::string encode_utf16(std::string_view text, bool little) {
  std::string bytes;
  const auto put = [&](char32_t unit) {
    bytes += static_cast<char>(little ? unit : unit >> 8U);
    bytes += static_cast<char>(little ? unit >> 8U : unit);
  };
  put(0xFEFF);
  for (const char32_t code : code_points(text)) {
    if (code > 0xFFFF) put(0xD800 + ((code - 0x10000) >> 10U));
    put(code > 0xFFFF ? 0xDC00 + (code & 0x3FFU) : code);
  }
  return bytes;
}

bool is_utf16(Charset charset) { return charset == Charset::Utf16Little || charset == Charset::Utf16Big; }

}  // namespace

void Decoder::read_byte_order_mark(std::string& buffer, std::size_t from) {
  const std::string_view bytes = std::string_view(buffer).substr(from);
  if (bytes.starts_with("\xFF\xFE")) {
    encoding_.charset = Charset::Utf16Little;
  } else if (bytes.starts_with("\xFE\xFF")) {
    encoding_.charset = Charset::Utf16Big;
  } else if (!bytes.starts_with(kUtf8Mark)) {
    return;
  }
  buffer.erase(from, is_utf16(encoding_.charset) ? 2 : kUtf8Mark.size());
  encoding_.byte_order_mark = decided_ = true;
}

void Decoder::decode(std::string& buffer, std::size_t from, bool last) {
  buffer.insert(from, held_back_);
  held_back_.clear();
  const auto hold_back = [&](std::size_t count) {
    held_back_ = buffer.substr(buffer.size() - count);
    buffer.resize(buffer.size() - count);
  };
  if (!started_) {
    if (!last && buffer.size() - from < kUtf8Mark.size()) return hold_back(buffer.size() - from);
    started_ = true;
    read_byte_order_mark(buffer, from);
  }
  if (!decided_) {
    if (!last) hold_back(unfinished_utf8(std::string_view(buffer).substr(from)));
    const std::string_view bytes = std::string_view(buffer).substr(from);
    if (ascii_prefix(bytes) == bytes.size()) return;
    encoding_.charset = guess_charset(bytes);
    decided_ = true;
  }
  if (encoding_.charset == Charset::Utf8) return;

  const std::string bytes = buffer.substr(from);
  buffer.resize(from);
  if (is_utf16(encoding_.charset)) {
    held_back_ = bytes.substr(decode_utf16(bytes, encoding_.charset == Charset::Utf16Little, last, buffer));
    return;
  }
  const CodePage& page = code_page(encoding_.charset);
  for (std::string_view rest = bytes; !rest.empty(); rest.remove_prefix(1)) {
    const std::size_t ascii = ascii_prefix(rest);
    buffer.append(rest.substr(0, ascii));
    rest.remove_prefix(ascii);
    if (rest.empty()) break;
    append_character(buffer, page[static_cast<unsigned char>(rest.front()) - 0x80]);
  }
}

std::optional<std::string> encode(std::string_view text, Encoding encoding) {
  if (encoding.charset == Charset::Utf8) return std::string(encoding.byte_order_mark ? kUtf8Mark : "").append(text);
  if (is_utf16(encoding.charset)) return encode_utf16(text, encoding.charset == Charset::Utf16Little);
  const CodePage& page = code_page(encoding.charset);
  std::string bytes;
  for (const char32_t code : code_points(text)) {
    if (code < 0x80) {
      bytes += static_cast<char>(code);
      continue;
    }
    const auto* found = std::find(page.begin(), page.end(), code);
    if (found == page.end()) return std::nullopt;
    bytes += static_cast<char>(0x80 + (found - page.begin()));
  }
  return bytes;
}

}  // namespace arbiter
