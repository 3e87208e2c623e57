#include "core/publish/lesson.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "core/document/markdown_tree.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// The new node takes over the children of the old one.
cmark_node* replace(cmark_node* old, cmark_node_type type) {
  cmark_node* node = cmark_node_new(type);
  while (cmark_node* child = cmark_node_first_child(old)) cmark_node_append_child(node, child);
  cmark_node_replace(old, node);
  cmark_node_free(old);
  return node;
}

/// HTML is shown as it is written, but for its comments. Words that share a line with one are a paragraph.
void show_as_text(cmark_node* html) {
  const std::string literal = cmark_node_get_literal(html);
  std::string_view rest = literal;
  for (std::size_t end = 0; trimmed(rest).starts_with("<!--") && (end = rest.find("-->")) != std::string_view::npos;)
    rest.remove_prefix(end + 3);
  if (trimmed(rest).empty()) return;
  if (cmark_node_get_type(html) == CMARK_NODE_HTML_INLINE || rest.size() == literal.size()) {
    const bool is_block = cmark_node_get_type(html) == CMARK_NODE_HTML_BLOCK;
    cmark_node_set_literal(replace(html, is_block ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_TEXT), literal.c_str());
    return;
  }
  std::string words;
  for (std::size_t begin = 0, end = 0; (end = rest.find("-->", begin = rest.find("<!--"))) != std::string_view::npos;
       rest.remove_prefix(end + 3))
    words += rest.substr(0, begin);
  cmark_node* text = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(text, std::string(trimmed(words.append(rest))).c_str());
  cmark_node_append_child(replace(html, CMARK_NODE_PARAGRAPH), text);
}

/// Note-taking tools keep their own settings between two rules at the top. Its lines stay, so that the others count on.
std::string without_front_matter(std::string_view markdown) {
  std::string text = with_line_ending(markdown, "\n");
  const std::size_t end = text.starts_with("---\n") ? text.find("\n---\n") : std::string::npos;
  if (end != std::string::npos && text.substr(4, line_end(text, 4) - 4).find(':') != std::string::npos)
    std::replace_if(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end) + 4, std::not_fn(is_line_end), ' ');
  return text;
}

}  // namespace

Lesson render_lesson(std::string_view markdown, const std::map<std::uint32_t, std::string>& blocks) {
  const std::string text = without_front_matter(markdown);
  const MarkdownTree tree(text, MarkdownTree::Inlines::Parsed);
  Lesson lesson;
  for (cmark_node* node : MarkdownTree::nodes_under(tree.root())) {
    const cmark_node_type type = cmark_node_get_type(node);
    const auto block = type == CMARK_NODE_CODE_BLOCK ? blocks.find(MarkdownTree::line_of(node)) : blocks.end();
    if (block != blocks.end()) {
      cmark_node_set_on_enter(replace(node, CMARK_NODE_CUSTOM_BLOCK), block->second.c_str());
    } else if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
      show_as_text(node);
    } else if (type == CMARK_NODE_IMAGE) {
      const std::string address = cmark_node_get_url(node);
      cmark_node_set_url(replace(node, CMARK_NODE_LINK), address.c_str());
    } else if (type == CMARK_NODE_HEADING && lesson.title.empty()) {
      for (cmark_node* part : MarkdownTree::nodes_under(node))
        lesson.title += cmark_node_get_literal(part) == nullptr ? "" : cmark_node_get_literal(part);
    }
  }
  const std::unique_ptr<char, decltype(&std::free)> html(cmark_render_html(tree.root(), CMARK_OPT_DEFAULT, nullptr),
                                                         std::free);
  lesson.html = html.get();
  return lesson;
}

}  // namespace arbiter
