#include "core/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

bool is_unicode_space(char32_t code) {
  return code == U' ' || (code >= U'\t' && code <= U'\r') || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
         code == 0x202F || code == 0x205F || code == 0x3000;
}

bool steers_a_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string_view take_word(std::string_view& text) {
  for (std::size_t size = 0;;) {
    while (size < text.size() && static_cast<signed char>(text[size]) > ' ') ++size;
    const Character next = size == text.size() ? Character{U' ', 0}
                           : text[size] == ' ' ? Character{U' ', 1}
                                               : first_character(text.substr(size));
    if (!is_unicode_space(next.code)) {
      size += next.size;
      continue;
    }
    const std::string_view word = text.substr(0, size);
    text.remove_prefix(size + next.size);
    if (size > 0 || text.empty()) return word;
  }
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::string_view word; !(word = take_word(text)).empty();) words.push_back(word);
  return words;
}

std::string joined(std::span<const std::string_view> words, std::string_view separator) {
  return fmt::format("{}", fmt::join(words, separator));
}

std::string capitalised(std::string_view text) {
  if (text.empty() || first_character(text).is_stray_byte()) return std::string(text);
  std::string result;
  append_character(result, to_upper(first_character(text).code));
  return result.append(text.substr(first_character(text).size));
}

std::string printable(std::string_view text) {
  if (is_printable_ascii(text)) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (next.size == 1 && is_space(text.front())) {
      safe += ' ';
    } else {
      append_character(safe, steers_a_terminal(next.code) ? kReplacementCharacter : next.code);
    }
    text.remove_prefix(next.size);
  }
  return safe;
}

std::string excerpt(std::string_view text, std::size_t most_characters) {
  std::size_t end = 0;
  for (std::size_t count = 0; end < text.size() && count < most_characters && !is_line_end(text[end]); ++count) {
    end += first_character(text.substr(end)).size;
  }
  return printable(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::optional<std::string_view> nearest_word(std::string_view word, const std::vector<std::string_view>& candidates) {
  const std::u32string typed = code_points(to_lower(word.substr(0, 64)));
  std::optional<std::string_view> nearest;
  int least = static_cast<int>(typed.size()) / 3 + 2;
  for (const std::string_view candidate : candidates) {
    const int distance = edit_distance(typed, code_points(to_lower(candidate)));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace arbiter
