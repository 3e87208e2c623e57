#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/text/words.hpp"

namespace arbiter {

/// Text that stays text, between tags and in an attribute. It is on one line.
inline std::string as_html(std::string_view text) {
  const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '<' && c != '>' && c != '&' && c != '"'; };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string html;
  for (const char c : printable(joined(split_words(text), " "))) {
    const std::string_view entity = c == '<'   ? "&lt;"
                                    : c == '>' ? "&gt;"
                                    : c == '&' ? "&amp;"
                                    : c == '"' ? "&quot;"
                                               : "";
    entity.empty() ? html += c : html += entity;
  }
  return html;
}

}  // namespace arbiter
