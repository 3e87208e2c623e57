#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace arbiter {

struct Glyph {
  int number;
  std::string_view symbol;
  std::string_view meaning;
};
/// Takes "$14" or its symbol, in Unicode or ASCII.
std::optional<Glyph> find_glyph(std::string_view mark);

struct KnownTag {
  std::string_view name;
  std::string_view meaning;
  /// What a new game's tag block holds; empty for a tag that is not part of it.
  std::string_view blank_value;
  /// The only language in which it is offered; empty for all.
  std::string_view language;
};
std::span<const KnownTag> known_tags();

}  // namespace arbiter
