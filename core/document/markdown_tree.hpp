#pragma once

#include <cmark-gfm.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

/// Markdown as cmark-gfm parses it, in linear time. The library takes quadratic time over some texts, so markup past
/// the limits in markdown_tree.cpp is read as plain text.
class MarkdownTree {
 public:
  /// With the inlines come GitHub's tables, footnotes, strikethrough and task lists, none of which moves a fence.
  enum class Inlines : std::uint8_t { Skipped, Parsed };
  MarkdownTree(std::string_view text, Inlines inlines);

  [[nodiscard]] cmark_node* root() const { return root_.get(); }

  /// A node and all below it, in the order of the text.
  static std::vector<cmark_node*> nodes_under(cmark_node* node);
  /// A new node, of text or of inline HTML.
  static cmark_node* leaf(cmark_node_type type, std::string_view literal);
  /// Puts the blocks from `first` up to `end`, which may be null, between two pieces of HTML.
  static void wrap(cmark_node* first, cmark_node* end, const std::string& before, const std::string& after);
  /// Where a block starts, counted from 1.
  static int line_of(cmark_node* block);

 private:
  std::unique_ptr<cmark_node, void (*)(cmark_node*)> root_{nullptr, cmark_node_free};
};

}  // namespace arbiter
