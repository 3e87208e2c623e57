#pragma once

#include <cstddef>

#include "core/text/span.hpp"

namespace arbiter {

constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool is_continuation_byte(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

struct Character {
  char32_t code;
  std::size_t size;
  [[nodiscard]] bool is_stray_byte() const { return code == kReplacementCharacter && size == 1; }
};

Character first_character_beyond_ascii(std::string_view text);
/// The first character of non-empty UTF-8 text. A stray byte reads as one replacement character.
inline Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  return lead < 0x80 ? Character{lead, 1} : first_character_beyond_ascii(text);
}
void append_character(std::string& text, char32_t code);

/// How many bytes at the start of the text are ASCII.
std::size_t ascii_prefix(std::string_view text);

/// Each lead byte has its continuation bytes, and there are no others.
bool has_utf8_shape(std::string_view text);

std::u32string code_points(std::string_view text);

/// A text without its zero-width characters and soft hyphens, which count for nothing even inside a move.
class VisibleText {
 public:
  /// The spans of `verbatim`, in order, are copied as they are.
  explicit VisibleText(std::string_view source, const std::vector<Span>& verbatim = {});

  [[nodiscard]] std::string_view text() const { return text_; }
  /// Where a part of the visible text stands in the source.
  [[nodiscard]] Span in_source(Span span) const;

 private:
  std::string text_;
  /// For each character that was left out: its place in the visible text, and the bytes left out up to its end.
  std::vector<std::pair<Offset, Offset>> gaps_;
};

/// Replaces each stray byte with a question mark, which keeps columns right in every unit.
void repair_utf8(std::string& text);

/// Or a combining mark, which belongs to one.
bool is_letter_or_digit(char32_t code);
char32_t to_lower(char32_t code);
std::string to_lower(std::string_view text);
char32_t to_upper(char32_t code);
/// In cells.
std::size_t terminal_width(std::string_view text);

/// The Latin letter that a Cyrillic one looks like, or the character itself.
char32_t latin_look_alike(char32_t code);
std::string with_latin_letters(std::string_view text);

/// Insertions, deletions, substitutions and swaps of neighbours that turn one text into the other.
int edit_distance(std::u32string_view a, std::u32string_view b);

}  // namespace arbiter
