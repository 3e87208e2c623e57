#include "core/document/markdown_tree.hpp"

#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <mutex>
#include <string>

#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Each line is matched against every open quote and list.
constexpr std::size_t kWidestMargin = 200;
/// Each bracket, star and the like may be matched against all the others of its paragraph.
constexpr std::size_t kMostMarksInAParagraph = 1000;
/// Each link copies the definition that it refers to.
constexpr std::size_t kMostBytesCopied = 128U << 20U;

/// Where the first marker of a quote or a list item past the widest margin stands, or npos.
std::size_t marker_too_deep(std::string_view line) {
  for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) != std::string_view::npos; ++at) {
    const std::size_t sign = std::min(line.find_first_not_of("0123456789", at), line.size() - 1);
    const bool is_item = std::string_view(sign > at ? ".)" : "-+*").find(line[sign]) != std::string_view::npos &&
                         line.substr(sign + 1, 1).find_first_not_of(" \t\r\n") == std::string_view::npos;
    if (!is_item && line[at] != '>') break;
    if ((at = sign) > kWidestMargin) return at;
  }
  return std::string_view::npos;
}

/// Feeds the lines, and returns a size that no definition of a link exceeds.
std::size_t feed_lines(cmark_parser* parser, std::string_view text) {
  const auto feed = [&](std::string_view part) { cmark_parser_feed(parser, part.data(), part.size()); };
  std::size_t definition = 0;
  std::size_t longest = 1;
  for (std::size_t at = 0; at < text.size();) {
    std::string_view line = text.substr(at, next_line_start(text, at) - at);
    at += line.size();
    const bool may_define = line.find_first_not_of(" \t\r\n") != std::string_view::npos &&
                            (definition > 0 || line.find("]:") != std::string_view::npos);
    definition = may_define ? definition + line.size() : 0;
    longest = std::max(longest, definition);
    if (const std::size_t marker = marker_too_deep(line); marker != std::string_view::npos) {
      feed(std::string(line.substr(0, marker)) + '\\');
      line.remove_prefix(marker);
    }
    feed(line);
  }
  if (!text.empty() && !is_line_end(text.back())) feed("\n");
  return longest;
}

/// A paragraph's text, with a backslash before each mark that is past a limit.
std::string with_few_marks(std::string_view text, std::size_t& links_left) {
  std::string tamed;
  std::size_t marks = 0;
  bool is_escaped = false;
  for (const char c : text) {
    const bool is_mark = !is_escaped && std::string_view("[]<*_`~").find(c) != std::string_view::npos;
    const bool ends_link = is_mark && c == ']';
    if ((is_mark && ++marks > kMostMarksInAParagraph) || (ends_link && links_left == 0)) tamed += '\\';
    if (ends_link && links_left > 0) --links_left;
    is_escaped = !is_escaped && c == '\\';
    tamed += c;
  }
  return tamed;
}

/// A table's every row is filled up to its width, and each line of dashes reads its paragraph again. Footnotes nest.
bool suits_extensions(std::string_view text) {
  constexpr std::size_t kMostSigns = 200;
  constexpr std::size_t kMostCells = 1'000'000;
  std::size_t cells = 0;
  std::size_t copied = 0;
  for (std::size_t at = 0, paragraph = 0, width = 0; at < text.size(); at = next_line_start(text, at)) {
    const std::string_view line = trimmed(text.substr(at, line_end(text, at) - at));
    if (line.empty()) paragraph = at, width = 0;
    const std::size_t signs = std::ranges::count_if(line, [](char c) { return c == '|' || c == '^'; });
    cells += width = std::max(width, signs);
    copied += line.find_first_not_of("|-:> \t") == std::string_view::npos ? at - paragraph : 0;
    if (signs > kMostSigns || cells > kMostCells || copied > kMostBytesCopied / 16) return false;
  }
  return true;
}

/// The parser shows its tree to an extension before it parses the inlines. This one only notes the root.
cmark_node* note_root(cmark_syntax_extension* extension, int /*indented*/, cmark_parser* /*parser*/, cmark_node* parent,
                      unsigned char* /*line*/, int /*size*/) {
  if (cmark_syntax_extension_get_private(extension) == nullptr)
    cmark_syntax_extension_set_private(extension, parent, nullptr);
  return nullptr;
}

void free_extension(cmark_syntax_extension* extension) {
  cmark_syntax_extension_free(cmark_get_default_mem_allocator(), extension);
}

/// The library never ends the text of an empty heading or of a cell that a row lacks, and does not give its size. So
/// its new buffers have to start as zeros.
void clear_new_buffers() {
  cmark_mem* memory = cmark_get_default_mem_allocator();
  static const cmark_mem own = *memory;
  memory->realloc = [](void* old, std::size_t size) {
    return old == nullptr ? own.calloc(size, 1) : own.realloc(old, size);
  };
}

}  // namespace

MarkdownTree::MarkdownTree(std::string_view text, Inlines inlines) {
  static std::once_flag cleared;
  std::call_once(cleared, clear_new_buffers);
  const std::unique_ptr<cmark_syntax_extension, decltype(&free_extension)> extension(cmark_syntax_extension_new("root"),
                                                                                     free_extension);
  const bool is_extended = inlines == Inlines::Parsed && suits_extensions(text);
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(is_extended ? CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE : CMARK_OPT_DEFAULT),
      cmark_parser_free);
  cmark_syntax_extension_set_open_block_func(extension.get(), note_root);
  cmark_parser_attach_syntax_extension(parser.get(), extension.get());
  // The library keeps its extensions, and the characters that they claim during a parse, in global tables.
  static std::mutex tables;
  std::unique_lock lock(tables, std::defer_lock);
  if (inlines == Inlines::Parsed) lock.lock();
  if (is_extended) {
    cmark_gfm_core_extensions_ensure_registered();
    for (const char* name : {"table", "strikethrough", "tasklist"})
      cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  // The extension is asked only about a line that starts no other block, so a blank one goes first.
  cmark_parser_feed(parser.get(), "\n", 1);
  if (text.starts_with("\uFEFF")) text.remove_prefix(std::string_view("\uFEFF").size());
  std::size_t links_left = kMostBytesCopied / feed_lines(parser.get(), text);
  for (cmark_node* node : nodes_under(static_cast<cmark_node*>(cmark_syntax_extension_get_private(extension.get())))) {
    const std::string_view type = cmark_node_get_type_string(node);
    if (type != "paragraph" && type != "heading" && type != "table_cell") continue;
    const std::string_view content = inlines == Inlines::Parsed ? cmark_node_get_string_content(node) : "";
    cmark_node_set_string_content(node, with_few_marks(content, links_left).c_str());
  }
  root_.reset(cmark_parser_finish(parser.get()));
}

std::vector<cmark_node*> MarkdownTree::nodes_under(cmark_node* node) {
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(node), cmark_iter_free);
  std::vector<cmark_node*> nodes;
  for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    if (event == CMARK_EVENT_ENTER) nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  return nodes;
}

cmark_node* MarkdownTree::leaf(cmark_node_type type, std::string_view literal) {
  cmark_node* node = cmark_node_new(type);
  cmark_node_set_literal(node, std::string(literal).c_str());
  return node;
}

void MarkdownTree::wrap(cmark_node* first, cmark_node* end, const std::string& before, const std::string& after) {
  cmark_node* wrapper = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
  cmark_node_set_on_enter(wrapper, before.c_str());
  cmark_node_set_on_exit(wrapper, after.c_str());
  cmark_node_insert_before(first, wrapper);
  while (cmark_node_next(wrapper) != end) cmark_node_append_child(wrapper, cmark_node_next(wrapper));
}

int MarkdownTree::line_of(cmark_node* block) { return cmark_node_get_start_line(block) - 1; }

}  // namespace arbiter
