#include "core/publish/obsidian.hpp"

#include <algorithm>
#include <string>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::string_view kCommentSign = "%%";

bool is_text(cmark_node* node) { return node != nullptr && cmark_node_get_type(node) == CMARK_NODE_TEXT; }

cmark_node* text_node(std::string_view text) { return MarkdownTree::leaf(CMARK_NODE_TEXT, text); }

using Nodes = std::vector<cmark_node*>;

cmark_node* around(cmark_node_type type, std::string_view text) {
  cmark_node* node = cmark_node_new(type);
  cmark_node_append_child(node, text_node(text));
  return node;
}

void remove_comments(cmark_node* root) {
  const std::vector<cmark_node*> nodes = MarkdownTree::nodes_under(root);
  std::size_t signs = 0;
  for (cmark_node* node : nodes) {
    const std::string_view text = is_text(node) ? cmark_node_get_literal(node) : "";
    for (std::size_t at = 0; (at = text.find(kCommentSign, at)) != std::string_view::npos; at += 2) ++signs;
  }
  // A last sign with no partner is text.
  signs -= signs % 2;
  std::vector<cmark_node*> hidden;
  for (cmark_node* node : nodes) {
    if (!is_text(node)) {
      if (signs % 2 == 1 && cmark_node_get_type(node) != CMARK_NODE_DOCUMENT) hidden.push_back(node);
      continue;
    }
    std::string_view rest = cmark_node_get_literal(node);
    std::string kept;
    for (std::size_t at = 0; signs > 0 && (at = rest.find(kCommentSign)) != std::string_view::npos; --signs) {
      if (signs % 2 == 0) kept += rest.substr(0, at);
      rest.remove_prefix(at + kCommentSign.size());
    }
    cmark_node_set_literal(node, kept.append(signs % 2 == 0 ? rest : "").c_str());
  }
  // Inner nodes first. One in which the comment ends keeps what follows it.
  for (auto node = hidden.rbegin(); node != hidden.rend(); ++node) {
    bool has_words = false;
    for (cmark_node* child = cmark_node_first_child(*node); child != nullptr; child = cmark_node_next(child))
      has_words |= !is_text(child) || *cmark_node_get_literal(child) != '\0';
    if (!has_words && cmark_node_get_type_string(*node) != std::string_view("table_cell")) cmark_node_free(*node);
  }
}

/// "Note#Heading|words" between double brackets. Another note is not on the page, so a link to one is its words.
cmark_node* wiki_link(std::string_view inside, bool is_embedded) {
  const std::string target(trimmed(inside.substr(0, inside.find('|'))));
  const std::string_view alias = inside.substr(std::min(inside.find('|'), inside.size() - 1) + 1);
  const std::string_view words =
      !alias.empty() && !is_embedded ? alias : std::string_view(target).substr(target.starts_with('#') ? 1 : 0);
  if (!is_embedded && !target.starts_with('#')) return text_node(words);
  cmark_node* link = around(is_embedded ? CMARK_NODE_IMAGE : CMARK_NODE_LINK, words);
  cmark_node_set_url(link, target.c_str());
  return link;
}

Nodes highlight(std::string_view words) {
  return {MarkdownTree::leaf(CMARK_NODE_HTML_INLINE, "<mark>"), text_node(words),
          MarkdownTree::leaf(CMARK_NODE_HTML_INLINE, "</mark>")};
}

/// Replaces each run between two signs by `make(inside, text before)`, which may shorten that text, or give no node.
template <class Make>
void replace_runs(cmark_node* root, std::string_view open, std::string_view close, Make make) {
  for (cmark_node* node : MarkdownTree::nodes_under(root)) {
    const std::string text = is_text(node) ? cmark_node_get_literal(node) : "";
    std::string_view rest = text;
    for (std::size_t begin = 0, end = 0; (begin = rest.find(open)) != std::string_view::npos &&
                                         (end = rest.find(close, begin + open.size() + 1)) != std::string_view::npos;
         rest.remove_prefix(end + close.size())) {
      std::string_view before = rest.substr(0, begin);
      const Nodes made = make(rest.substr(begin + open.size(), end - begin - open.size()), before);
      cmark_node_insert_before(node, text_node(!made.empty() ? before : rest.substr(0, end + close.size())));
      for (cmark_node* part : made) cmark_node_insert_before(node, part);
    }
    if (rest.size() < text.size()) cmark_node_set_literal(node, std::string(rest).c_str());
  }
}

/// A quote that starts with "[!tip] A title" gets that title, or else its kind, in bold.
void read_callout(cmark_node* quote) {
  cmark_node* first = cmark_node_first_child(cmark_node_first_child(quote));
  const std::string text = is_text(first) ? cmark_node_get_literal(first) : "";
  const std::size_t end = text.find(']');
  if (!text.starts_with("[!") || end == std::string::npos) return;
  const std::string_view title =
      std::string_view(text).substr(std::min(text.find_first_not_of("+- ", end + 1), text.size()));
  cmark_node* heading =
      around(CMARK_NODE_STRONG, title.empty() ? capitalised(to_lower(text.substr(2, end - 2))) : std::string(title));
  cmark_node_insert_before(first, heading);
  cmark_node_set_literal(first, "");
  if (cmark_node_get_type(cmark_node_next(first)) == CMARK_NODE_SOFTBREAK)
    cmark_node_insert_after(first, cmark_node_new(CMARK_NODE_LINEBREAK));
}

}  // namespace

void read_obsidian_forms(cmark_node* root) {
  remove_comments(root);
  for (cmark_node* node : MarkdownTree::nodes_under(root)) {
    if (cmark_node_get_type(node) == CMARK_NODE_BLOCK_QUOTE) read_callout(node);
  }
  replace_runs(root, "[[", "]]", [](std::string_view inside, std::string_view& before) {
    const bool is_embedded = before.ends_with('!');
    before.remove_suffix(is_embedded ? 1 : 0);
    return Nodes{wiki_link(inside, is_embedded)};
  });
  replace_runs(root, "==", "==", [](std::string_view inside, std::string_view& /*before*/) {
    return trimmed(inside) == inside && !inside.starts_with('=') ? highlight(inside) : Nodes();
  });
}

}  // namespace arbiter
