#include "core/publish/lesson/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/document/markdown_tree.hpp"
#include "core/publish/html.hpp"
#include "core/publish/lesson/obsidian.hpp"
#include "core/text/encoded.hpp"
#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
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

/// HTML is shown as it is written, but for its comments and line breaks. Words that share a line with a comment are a
/// paragraph.
void show_as_text(cmark_node* html) {
  const std::string literal = cmark_node_get_literal(html);
  if (literal == "<br>" || literal == "<br/>" || literal == "<br />") return;
  std::string_view rest = literal;
  for (std::size_t end = 0; trimmed(rest).starts_with("<!--") && (end = rest.find("-->")) != std::string_view::npos;)
    rest.remove_prefix(end + 3);
  if (trimmed(rest).empty()) return cmark_node_free(html);
  if (cmark_node_get_type(html) == CMARK_NODE_HTML_INLINE || rest.size() == literal.size()) {
    const bool is_block = cmark_node_get_type(html) == CMARK_NODE_HTML_BLOCK;
    cmark_node_set_literal(replace(html, is_block ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_TEXT), literal.c_str());
    return;
  }
  std::string words;
  for (std::size_t begin = 0, end = 0; (end = rest.find("-->", begin = rest.find("<!--"))) != std::string_view::npos;
       rest.remove_prefix(end + 3))
    words += rest.substr(0, begin);
  cmark_node_append_child(replace(html, CMARK_NODE_PARAGRAPH),
                          MarkdownTree::leaf(CMARK_NODE_TEXT, trimmed(words.append(rest))));
}

/// Note-taking tools keep their own settings between two rules at the top. Its lines stay, so that the others count on.
std::string take_front_matter(std::string& text) {
  const std::size_t end = text.starts_with("---\n") ? text.find("\n---\n") : std::string::npos;
  if (end == std::string::npos || text.substr(4, line_end(text, 4) - 4).find(':') == std::string::npos) return "";
  std::string matter = text.substr(0, end);
  std::replace_if(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end) + 4, std::not_fn(is_line_end), ' ');
  return matter;
}

std::string value_in(std::string_view front_matter, const std::string& key) {
  const std::size_t at = front_matter.find("\n" + key + ":");
  if (at == std::string_view::npos) return "";
  const std::size_t begin = at + key.size() + 2;
  const std::string_view value = trimmed(front_matter.substr(begin, line_end(front_matter, begin) - begin));
  const bool is_quoted = value.size() > 1 && value.front() == value.back() && (value[0] == '"' || value[0] == '\'');
  return std::string(is_quoted ? value.substr(1, value.size() - 2) : value);
}

/// Empty for a file that is no picture by its name. A browser runs and loads nothing for an SVG in an `img`.
std::string media_type_of(std::string_view name) {
  const std::string extension = to_lower(name.substr(name.rfind('.') + 1));
  if (extension == "svg") return "image/svg+xml";
  if (extension == "jpg") return "image/jpeg";
  constexpr std::array<std::string_view, 6> kOthers{"png", "jpeg", "gif", "webp", "avif", "bmp"};
  return std::ranges::find(kOthers, extension) == kOthers.end() ? "" : "image/" + extension;
}

/// Puts a picture into the page, or else leaves a link to it. Returns false for a file that cannot be had.
bool show_picture(cmark_node* image, const PictureSource& pictures) {
  const std::string address = cmark_node_get_url(image);
  const std::string name = percent_decoded(address.substr(0, address.find_first_of("?#")));
  const std::string type = media_type_of(name);
  const bool is_file = address.find(':') == std::string::npos && !address.starts_with("//");
  const std::optional<std::string> bytes = is_file && !type.empty() && pictures ? pictures(name) : std::nullopt;
  if (bytes || address.starts_with("data:image/")) {
    const std::string html = "<img src=\"" + (bytes ? data_uri(type, *bytes) : as_html(address)) + "\" alt=\"" +
                             as_html(plain_text_of(image)) + "\">";
    cmark_node_replace(image, MarkdownTree::leaf(CMARK_NODE_HTML_INLINE, html));
    cmark_node_free(image);
    return true;
  }
  cmark_node* link = replace(image, CMARK_NODE_LINK);
  cmark_node_set_url(link, address.c_str());
  if (cmark_node_first_child(link) == nullptr)
    cmark_node_append_child(link, MarkdownTree::leaf(CMARK_NODE_TEXT, address));
  return !is_file;
}

/// An address with another scheme, such as `javascript:`, may run or open something.
bool is_harmless(std::string_view address) {
  const std::string start = to_lower(address.substr(0, address.find_first_of("/?#")));
  return start.find(':') == std::string::npos || start == "https:" || start == "http:" || start.starts_with("mailto:");
}

std::uint32_t line_around(cmark_node* node) {
  while ((cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) != CMARK_NODE_TYPE_BLOCK) node = cmark_node_parent(node);
  return std::max(MarkdownTree::line_of(node), 1) - 1;
}

}  // namespace

std::string LessonRenderer::html_of(cmark_node* node) const {
  for (cmark_node* link : MarkdownTree::nodes_under(node)) {
    if (cmark_node_get_type(link) == CMARK_NODE_LINK && !is_harmless(cmark_node_get_url(link)))
      cmark_node_set_url(link, "");
  }
  // The only HTML that is left in the tree is the page's own. A table's cell takes no other kind of markup.
  const std::unique_ptr<char, decltype(&std::free)> text(cmark_render_html(node, CMARK_OPT_UNSAFE, nullptr), std::free);
  // No text has a bare quotation mark, so only the renderer's own attributes match.
  std::string html = replaced(text.get(), "\"Back to content\"", '"' + as_html(words_(msg("Back to the text"))) + '"');
  for (const std::string mention : {" id=\"", " href=\"#"}) {
    for (const std::string kind : {"fn-", "fnref-"})
      html = replaced(html, fmt::format("{}{}", mention, kind), fmt::format("{}Lesson{}{}", mention, lessons_, kind));
  }
  return replaced(replaced(html, "<table>", "<div class=wide tabindex=0><table>"), "</table>", "</table></div>");
}

void LessonRenderer::set_puzzles(const Placed& games) const {
  std::set<cmark_node*> placed;
  for (const auto& game : games) placed.insert(game.first);
  const auto is = [](cmark_node* node, cmark_node_type type) { return cmark_node_get_type(node) == type; };
  const auto is_prose = [&](cmark_node* node) {
    return node != nullptr && !placed.contains(node) && !is(node, CMARK_NODE_FOOTNOTE_DEFINITION);
  };
  // A node that is taken may hold a later game, so none is freed until the end.
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> taken(cmark_node_new(CMARK_NODE_DOCUMENT), cmark_node_free);
  const auto take = [&](cmark_node* node) {
    cmark_node_append_child(taken.get(), node);
    return html_of(node);
  };
  for (const auto& [node, block] : games) {
    std::string lead_in;
    cmark_node* first = node;
    while (block->take_lead_in && is_prose(cmark_node_previous(first))) first = cmark_node_previous(first);
    while (first != node) lead_in += take(std::exchange(first, cmark_node_next(first)));
    if (block->take_lead_in) block->take_lead_in(lead_in);
  }
  for (const auto& [node, block] : games) {
    for (cmark_node* next = cmark_node_next(node);
         block->gives_away && is_prose(next) && !is(next, CMARK_NODE_HEADING);) {
      cmark_node* prose = std::exchange(next, cmark_node_next(next));
      const bool is_folded = is(prose, CMARK_NODE_CUSTOM_BLOCK) &&
                             std::string_view(cmark_node_get_on_enter(prose)).starts_with(kFoldStart);
      if (is_folded || block->gives_away(plain_text_of(prose))) block->take_afterword(take(prose));
    }
  }
  for (const auto& [node, block] : games) {
    if (!block->is_puzzle) continue;
    cmark_node* first = node;
    if (is(cmark_node_previous(first), CMARK_NODE_PARAGRAPH)) first = cmark_node_previous(first);
    if (cmark_node_get_heading_level(cmark_node_previous(first)) > 1) first = cmark_node_previous(first);
    MarkdownTree::wrap(first, cmark_node_next(node), "<div class=cell>", "</div>");
  }
}

void LessonRenderer::read_dialects(cmark_node* root) const {
  read_details(root);
  for (cmark_node* node : MarkdownTree::nodes_under(root)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) show_as_text(node);
  }
  read_obsidian_forms(root, words_);
}

std::set<std::uint32_t> LessonRenderer::private_blocks(std::string_view markdown) const {
  if (markdown.find("%%") == std::string_view::npos) return {};
  std::string text = with_line_ending(markdown, "\n");
  take_front_matter(text);
  const MarkdownTree tree(text, MarkdownTree::Inlines::Parsed);
  std::set<std::uint32_t> lines;
  for (cmark_node* node : MarkdownTree::nodes_under(tree.root())) {
    if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) lines.insert(MarkdownTree::line_of(node));
  }
  read_dialects(tree.root());
  for (cmark_node* node : MarkdownTree::nodes_under(tree.root())) {
    if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) lines.erase(MarkdownTree::line_of(node));
  }
  return lines;
}

Lesson LessonRenderer::render(std::string_view markdown, const std::map<std::uint32_t, SetBlock>& blocks,
                              const PictureSource& pictures) {
  ++lessons_;
  std::string text = with_line_ending(markdown, "\n");
  const std::string front_matter = take_front_matter(text);
  const MarkdownTree tree(text, MarkdownTree::Inlines::Parsed);
  read_dialects(tree.root());
  Lesson lesson{.language = value_in(front_matter, "lang")};
  Placed games;
  // Inner nodes first, since a change may free them.
  const std::vector<cmark_node*> nodes = MarkdownTree::nodes_under(tree.root());
  for (auto each = nodes.rbegin(); each != nodes.rend(); ++each) {
    cmark_node* node = *each;
    const cmark_node_type type = cmark_node_get_type(node);
    const auto block = type == CMARK_NODE_CODE_BLOCK ? blocks.find(MarkdownTree::line_of(node)) : blocks.end();
    if (block != blocks.end()) {
      games.emplace_back(replace(node, CMARK_NODE_CUSTOM_BLOCK), &block->second);
      cmark_node_set_on_enter(games.back().first, block->second.html.c_str());
    } else if (type == CMARK_NODE_IMAGE) {
      const std::uint32_t line = line_around(node);
      const std::string name = excerpt(cmark_node_get_url(node));
      if (!show_picture(node, pictures))
        lesson.remarks.emplace_back(line,
                                    msg("{name} stays a link, since it is no picture in the lesson's folder", name));
    }
  }
  std::ranges::reverse(lesson.remarks);
  std::ranges::reverse(games);
  set_puzzles(games);
  const auto [heading, level] = headings_.link(tree.root(), words_(msg("Contents")));
  lesson.title = value_in(front_matter, "title");
  lesson.shows_title = level == 1 || (level > 0 && lesson.title.empty());
  if (lesson.title.empty()) lesson.title = heading;
  lesson.html = html_of(tree.root());
  return lesson;
}

}  // namespace arbiter
