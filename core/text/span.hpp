#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

/// A byte offset inside one segment. Segments are far smaller than 4 GiB (see core/record/limits.hpp).
using Offset = std::uint32_t;

/// The bytes from `begin` up to, but not including, `end`.
struct Span {
  Offset begin = 0;
  Offset end = 0;

  [[nodiscard]] constexpr Offset size() const { return end - begin; }
  [[nodiscard]] constexpr bool empty() const { return begin == end; }
  /// A cursor at either edge touches the span.
  [[nodiscard]] constexpr bool touches(Offset at) const { return begin <= at && at <= end; }
  [[nodiscard]] constexpr bool touches(Span other) const { return begin <= other.end && other.begin <= end; }
  [[nodiscard]] constexpr bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
  [[nodiscard]] constexpr std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
  bool operator==(const Span&) const = default;
};

/// Where `part`, a view into `text`, lies.
inline Span span_of(std::string_view part, std::string_view text) {
  const auto begin = static_cast<Offset>(part.data() - text.data());
  return {begin, begin + static_cast<Offset>(part.size())};
}

/// The place one step to the left of `at`, where a character and a CRLF are each one step.
Offset step_back(std::string_view text, Offset at);

struct Edit {
  Span span;
  std::string text;
  bool operator==(const Edit&) const = default;
};

/// Orders edits by place and drops each one that overlaps an earlier one.
std::vector<Edit> without_overlaps(std::vector<Edit> edits);

std::string apply_edits(std::string_view text, std::vector<Edit> edits);

/// The one edit that turns `before` into `after`. It never cuts a character or a CRLF in two.
Edit difference(std::string_view before, std::string_view after);

}  // namespace arbiter
