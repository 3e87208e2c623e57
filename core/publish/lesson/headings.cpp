#include "core/publish/lesson/headings.hpp"

#include <fmt/format.h>

#include "core/document/markdown_tree.hpp"
#include "core/publish/html.hpp"
#include "core/text/encoded.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kFewestSectionsListed = 4;
constexpr int kDeepestListed = 3;

std::string slug_of(std::string_view heading) {
  std::string slug;
  for (const char32_t code : code_points(to_lower(trimmed(heading)))) {
    if (code == ' ' || code == '-' || code == '_' || is_letter_or_digit(code))
      append_character(slug, code == ' ' ? '-' : code);
  }
  return slug;
}

cmark_node* markup(cmark_node_type type, const std::string& html) {
  cmark_node* node = cmark_node_new(type);
  cmark_node_set_on_enter(node, html.c_str());
  return node;
}

}  // namespace

std::string plain_text_of(cmark_node* node) {
  std::string text;
  for (cmark_node* part : MarkdownTree::nodes_under(node)) {
    const cmark_node_type type = cmark_node_get_type(part);
    text += type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE ? cmark_node_get_literal(part)
            : type == CMARK_NODE_SOFTBREAK                     ? " "
                                                               : "";
  }
  return text;
}

std::pair<std::string, int> Headings::link(cmark_node* root, const std::string& title_of_contents) {
  std::vector<cmark_node*> links;
  std::pair<std::string, int> title;
  std::string contents;
  cmark_node* first_section = nullptr;
  std::size_t sections = 0;
  // An earlier lesson of the page may have taken an id that this one's links use.
  std::map<std::string, std::string> ids;
  std::map<std::string, std::size_t> own_slugs;
  const auto numbered = [](const std::string& slug, std::size_t& uses) {
    return uses++ == 0 ? slug : fmt::format("{}-{}", slug, uses - 1);
  };
  for (cmark_node* node : MarkdownTree::nodes_under(root)) {
    if (cmark_node_get_type(node) == CMARK_NODE_LINK && *cmark_node_get_url(node) == '#') links.push_back(node);
    if (cmark_node_get_type(node) != CMARK_NODE_HEADING) continue;
    const std::string text = plain_text_of(node);
    const std::string slug = slug_of(text);
    const std::string id = ids[numbered(slug, own_slugs[slug])] = numbered(slug, slugs_[slug]);
    cmark_node_prepend_child(node, markup(CMARK_NODE_CUSTOM_INLINE, fmt::format("<span id=\"{}\"></span>", id)));
    const int level = cmark_node_get_heading_level(node);
    const bool is_first = ids.size() == 1;
    if (is_first) title = {text, level};
    if ((is_first && cmark_node_previous(node) == nullptr && level == 1) || level > kDeepestListed ||
        cmark_node_parent(node) != root)
      continue;
    if (sections++ == 0) first_section = node;
    contents += fmt::format("<li class=level{}><a href=\"#{}\">{}</a>\n", level, id, as_html(text));
  }
  for (cmark_node* link : links) {
    if (const auto id = ids.find(slug_of(percent_decoded(cmark_node_get_url(link)))); id != ids.end())
      cmark_node_set_url(link, ("#" + id->second).c_str());
  }
  if (sections >= kFewestSectionsListed)
    cmark_node_insert_before(
        first_section, markup(CMARK_NODE_CUSTOM_BLOCK, fmt::format("<nav class=contents><b>{}</b><ul>\n{}</ul></nav>",
                                                                   as_html(title_of_contents), contents)));
  return title;
}

}  // namespace arbiter
