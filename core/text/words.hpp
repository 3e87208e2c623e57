#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return is_blank(c) || is_line_end(c); }

/// Only blanks stand before the offset on its line.
constexpr bool starts_its_line(std::string_view text, std::size_t at) {
  while (at > 0 && is_blank(text[at - 1])) --at;
  return at == 0 || is_line_end(text[at - 1]);
}

/// No byte is a control character or a part of a longer one, so the text is one line of as many columns.
inline bool is_printable_ascii(std::string_view text) {
  std::uint64_t odd = 0;
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    odd |= (word + 0x0101010101010101ULL) | (word - 0x2020202020202020ULL);
  }
  for (const char byte : text) odd |= static_cast<std::uint8_t>((byte + 1) | (byte - ' '));
  return (odd & 0x8080808080808080ULL) == 0;
}

std::string_view trimmed(std::string_view text);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Takes the first run between spaces, Unicode ones included, off the text. Empty where there is none.
std::string_view take_word(std::string_view& text);
/// All of those.
std::vector<std::string_view> split_words(std::string_view text);
/// Nothing unless the text is all digits and at most `largest`.
constexpr std::optional<int> parse_count(std::string_view text, int largest) {
  std::int64_t value = 0;
  for (const char digit : text) {
    value = value * 10 + (digit - '0');
    if (!is_digit(digit) || value > largest) return std::nullopt;
  }
  return text.empty() ? std::nullopt : std::optional(static_cast<int>(value));
}

std::string joined(std::span<const std::string_view> words, std::string_view separator = ", ");
std::string capitalised(std::string_view text);

/// Text from a file, made safe for one line of a terminal: control characters, direction overrides and stray bytes
/// each become one visible character.
std::string printable(std::string_view text);
/// The start of `text` for a message: printable, on one line, and cut short with an ellipsis.
std::string excerpt(std::string_view text, std::size_t most_characters = 40);

/// The candidate that `word` is most likely a misspelling of.
std::optional<std::string_view> nearest_word(std::string_view word, const std::vector<std::string_view>& candidates);

}  // namespace arbiter
