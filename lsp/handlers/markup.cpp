#include "lsp/handlers/handlers.hpp"

#include <fmt/format.h>

#include "core/text/encoded.hpp"

namespace arbiter::lsp {
namespace {

/// Inside a code span nothing is markup but a backtick. The rest is for clients that are careless about that.
std::string code_span(std::string text) {
  std::ranges::replace(text, '`', '\'');
  for (std::size_t at = 0; (at = text.find('<', at)) != std::string::npos;) text.replace(at, 1, "‹");
  for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos;) text.replace(at, 2, "] (");
  return "`" + text + "`";
}

std::string as_markdown(const Card& card, const Catalogue& words) {
  std::string text =
      (card.subject.empty() ? "" : code_span(card.subject) + " ") + as_plain_text({.caption = card.caption}, words);
  if (!card.fault.empty()) text += (text.empty() ? "" : "\n\n") + code_span(card.fault);
  if (!card.opening.empty()) text += " " + code_span(card.opening);
  if (!card.svg.empty()) {
    text += fmt::format("\n\n![board]({})", data_uri("image/svg+xml", card.svg));
  } else if (!card.text_board.empty()) {
    text += fmt::format("\n\n```text\n{}```", card.text_board);
  }
  return card.position.empty() ? text : text + "\n\n" + code_span(card.position);
}

}  // namespace

protocol::MarkupContent markup(const Card& card, bool is_markdown, const Catalogue& words) {
  return {is_markdown ? "markdown" : "plaintext", is_markdown ? as_markdown(card, words) : as_plain_text(card, words)};
}

}  // namespace arbiter::lsp
