#include "core/text/lines.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

std::uint32_t width_of(Character character, ColumnUnit unit) {
  if (unit == ColumnUnit::Byte) return static_cast<std::uint32_t>(character.size);
  return unit == ColumnUnit::Utf16 && character.code > 0xFFFF ? 2 : 1;
}

std::uint32_t width_of(std::string_view line, ColumnUnit unit) {
  const std::size_t ascii = unit == ColumnUnit::Byte ? line.size() : ascii_prefix(line);
  auto width = static_cast<std::uint32_t>(ascii);
  for (line.remove_prefix(ascii); !line.empty();) {
    const Character next = first_character(line);
    width += width_of(next, unit);
    line.remove_prefix(next.size);
  }
  return width;
}

/// Every byte of every file passes through here, so the inner loop is branch-free, with a fixed length and a byte-wide
/// counter, which the compiler turns into vector code.
std::uint32_t count_line_ends(std::string_view text) {
  if (text.empty()) return 0;
  const auto ends_line = [](const char* at) { return (at[0] == '\n') | ((at[0] == '\r') & (at[1] != '\n')); };
  std::uint32_t count = is_line_end(text.back()) ? 1 : 0;
  const char* at = text.data();
  const char* last = &text.back();
  const auto count_blocks = [&]<std::size_t kBlock>(std::integral_constant<std::size_t, kBlock>, auto is_end) {
    for (; static_cast<std::size_t>(last - at) >= kBlock; at += kBlock) {
      std::uint8_t in_block = 0;
      for (std::size_t i = 0; i < kBlock; ++i) in_block += static_cast<std::uint8_t>(is_end(at + i));
      count += in_block;
    }
  };
  if (text.find('\r') == std::string_view::npos)
    count_blocks(std::integral_constant<std::size_t, 240>(), [](const char* byte) { return *byte == '\n'; });
  count_blocks(std::integral_constant<std::size_t, 240>(), ends_line);
  count_blocks(std::integral_constant<std::size_t, 32>(), ends_line);
  for (; at != last; ++at) count += static_cast<std::uint32_t>(ends_line(at));
  return count;
}

}  // namespace

Point advance(Point start, std::string_view text, ColumnUnit unit) {
  return advance(start, {count_line_ends(text), width_of(text.substr(line_start(text, text.size())), unit)});
}

Point advance(Point start, Point extent) {
  return {start.line + extent.line, extent.line == 0 ? start.column + extent.column : extent.column};
}

std::size_t offset_at(std::string_view text, Point start, Point target, ColumnUnit unit) {
  if (target < start) return 0;
  std::size_t at = 0;
  for (; start.line < target.line && at < text.size(); start = {start.line + 1, 0}) at = next_line_start(text, at);
  for (std::uint32_t column = start.column; at < text.size() && !is_line_end(text[at]);) {
    const Character next = first_character(text.substr(at));
    column += width_of(next, unit);
    if (column > target.column) break;
    at += next.size;
  }
  return at;
}

std::size_t line_start(std::string_view text, std::size_t at) {
  while (at > 0 && !is_line_end(text[at - 1])) --at;
  return at;
}

std::size_t line_end(std::string_view text, std::size_t at) {
  // Eight bytes at a time, as long as none is a control character.
  for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
    std::memcpy(&word, text.data() + at, sizeof word);
    if (((word - 0x0E0E0E0E0E0E0E0EULL) & ~word & 0x8080808080808080ULL) != 0) break;
  }
  while (at < text.size() && !is_line_end(text[at])) ++at;
  return at;
}

std::size_t next_line_start(std::string_view text, std::size_t at) {
  at = line_end(text, at);
  return std::min(text.size(), at + (text.substr(at, 2) == "\r\n" ? 2 : 1));
}

std::string_view line_ending_of(std::string_view text, std::string_view otherwise) {
  const std::size_t end = line_end(text, 0);
  if (end == text.size()) return otherwise;
  if (text[end] == '\n') return "\n";
  return text.substr(end, 2) == "\r\n" ? "\r\n" : "\r";
}

std::string with_line_ending(std::string_view text, std::string_view ending) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); at = next_line_start(text, at)) {
    const std::size_t end = line_end(text, at);
    result.append(text.substr(at, end - at)).append(end < text.size() ? ending : "");
  }
  return result;
}

bool holds_blank_line(std::string_view text) {
  for (std::size_t at = next_line_start(text, 0); at < text.size(); at = next_line_start(text, at)) {
    while (at < text.size() && is_blank(text[at])) ++at;
    if (at < text.size() && is_line_end(text[at])) return true;
  }
  return false;
}

Point PointFinder::at(Offset offset) {
  if (offset < offset_) {
    offset_ = 0;
    point_ = start_;
  }
  point_ = advance(point_, text_.substr(offset_, offset - offset_), unit_);
  offset_ = offset;
  return point_;
}

Range PointFinder::range(Span span) {
  const Point begin = at(span.begin);
  return {begin, advance(begin, span.in(text_), unit_)};
}

}  // namespace arbiter
