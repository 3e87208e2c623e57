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

/// Those that are not empty, as one line of a header.
inline std::string dotted(std::initializer_list<std::string_view> facts) {
  std::string line;
  for (const std::string_view fact : facts) line.append(line.empty() || fact.empty() ? "" : " · ").append(fact);
  return line;
}

inline std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos; text.remove_prefix(at + old.size()))
    result.append(text.substr(0, at)).append(fresh);
  return result.append(text);
}

/// The ids in an SVG count for the whole page. Those of the page's own start with a capital, as no heading's does.
inline std::string with_id_prefix(std::string svg, const std::string& prefix) {
  for (const std::string mention : {" id=\"", "href=\"#", "url(#"})
    svg = replaced(svg, mention, std::string(mention).append(prefix));
  return svg;
}

}  // namespace arbiter
