#include "core/publish/lesson/obsidian.hpp"

#include <algorithm>
#include <string>

#include "core/publish/html.hpp"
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

/// GitHub's five kinds have a name in each language. Any other is the author's word.
std::string name_of_callout(std::string_view kind, const Catalogue& words) {
  std::string name = capitalised(to_lower(kind));
  for (const Phrase known :
       {phrase("Note"), phrase("Tip"), phrase("Important"), phrase("Warning"), phrase("Caution")}) {
    if (name == known.id) return words(known);
  }
  return name;
}

/// Puts the nodes from `first` up to `end` into one that opens on a click.
void fold(cmark_node* first, cmark_node* end, std::string_view summary) {
  MarkdownTree::wrap(first, end, std::string(kFoldStart) + as_html(summary) + "</summary>", "</details>");
}

/// A quote that starts with "[!tip] A title" gets that title, or else its kind, in bold. "[!tip]-" is folded.
void read_callout(cmark_node* quote, const Catalogue& words) {
  cmark_node* first = cmark_node_first_child(cmark_node_first_child(quote));
  const std::string text = is_text(first) ? cmark_node_get_literal(first) : "";
  const std::size_t end = text.find(']');
  if (!text.starts_with("[!") || end == std::string::npos) return;
  std::string title = text.substr(std::min(text.find_first_not_of("+- ", end + 1), text.size()));
  if (title.empty()) title = name_of_callout(text.substr(2, end - 2), words);
  cmark_node_set_literal(first, "");
  if (text[end + 1] == '-') return fold(quote, cmark_node_next(quote), title);
  cmark_node_insert_before(first, around(CMARK_NODE_STRONG, title));
  if (cmark_node_get_type(cmark_node_next(first)) == CMARK_NODE_SOFTBREAK)
    cmark_node_insert_after(first, cmark_node_new(CMARK_NODE_LINEBREAK));
}

/// "^a1b2" at the end of a paragraph is a name for links to it.
void remove_block_id(cmark_node* paragraph) {
  cmark_node* last = cmark_node_last_child(paragraph);
  const std::string text = is_text(last) ? cmark_node_get_literal(last) : "";
  const std::size_t at = text.find_last_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-");
  if (at != std::string::npos && at + 1 < text.size() && text[at] == '^' && (at == 0 || text[at - 1] == ' '))
    cmark_node_set_literal(last, text.substr(0, at).c_str());
}

}  // namespace

void read_details(cmark_node* root) {
  constexpr std::string_view kClose = "</details>";
  for (cmark_node* node : MarkdownTree::nodes_under(root)) {
    if (cmark_node_get_type(node) != CMARK_NODE_HTML_BLOCK) continue;
    const std::string literal = cmark_node_get_literal(node);
    std::string_view rest = trimmed(literal);
    const auto take = [&](std::string_view tag) {
      return rest.starts_with(tag) && (rest = trimmed(rest.substr(tag.size())), true);
    };
    const std::size_t size = take("<details>") && take("<summary>") ? rest.find("</summary>") : std::string_view::npos;
    if (size == std::string_view::npos) continue;
    const std::string_view summary = rest.substr(0, size);
    rest.remove_prefix(size);
    take("</summary>");
    const bool is_whole = rest.ends_with(kClose);
    const auto html_of = [](cmark_node* block) {
      return cmark_node_get_type(block) == CMARK_NODE_HTML_BLOCK ? trimmed(cmark_node_get_literal(block)) : "";
    };
    cmark_node* end = cmark_node_next(node);
    while (!is_whole && end != nullptr && html_of(end) != kClose && !html_of(end).starts_with("<details>"))
      end = cmark_node_next(end);
    if (!is_whole && html_of(end) == kClose) cmark_node_set_literal(end, "");
    // Words that follow the summary with no blank line are no Markdown.
    cmark_node* words = around(CMARK_NODE_PARAGRAPH, rest.substr(0, rest.size() - (is_whole ? kClose.size() : 0)));
    cmark_node_insert_after(node, words);
    cmark_node_set_literal(node, "");
    fold(words, end, summary);
  }
}

void read_obsidian_forms(cmark_node* root, const Catalogue& words) {
  remove_comments(root);
  for (cmark_node* node : MarkdownTree::nodes_under(root)) {
    if (cmark_node_get_type(node) == CMARK_NODE_BLOCK_QUOTE) read_callout(node, words);
    if (cmark_node_get_type(node) == CMARK_NODE_PARAGRAPH) remove_block_id(node);
  }
  replace_runs(root, "[[", "]]", [](std::string_view inside, std::string_view& before) {
    const bool is_embedded = before.ends_with('!');
    before.remove_suffix(is_embedded ? 1 : 0);
    return Nodes{wiki_link(inside, is_embedded)};
  });
  replace_runs(root, "^[", "]", [](std::string_view note, std::string_view& before) {
    return Nodes{text_node((before.ends_with(' ') ? "(" : " (") + std::string(note) + ")")};
  });
  replace_runs(root, "==", "==", [](std::string_view inside, std::string_view& /*before*/) {
    return trimmed(inside) == inside && !inside.starts_with('=') ? highlight(inside) : Nodes();
  });
}

}  // namespace arbiter
