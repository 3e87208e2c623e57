#pragma once

#include <string>
#include <vector>

namespace arbiter::lsp {

/// What a hover or a completion preview shows.
struct Card {
  /// May be text from the file.
  std::string subject;
  /// Written by Arbiter, and so safe as Markdown.
  std::vector<std::string> caption;
  std::string text_board;
  /// Shown in place of the text board where it is not empty.
  std::string svg;
  std::string position;
};

std::string as_markdown(const Card& card);
std::string as_plain_text(const Card& card);

}  // namespace arbiter::lsp
