// Markdown that would take cmark-gfm quadratic time. Each text would take minutes without the limits.

#include <gmock/gmock.h>

#include "core/document/markdown_tree.hpp"
#include "core/publish/lesson/lesson.hpp"
#include "tests/client/text.hpp"

namespace arbiter {
namespace {

using client::repeated;

std::size_t count_nodes(std::string_view text, cmark_node_type type) {
  const MarkdownTree tree(text, MarkdownTree::Inlines::Parsed);
  return std::ranges::count(MarkdownTree::nodes_under(tree.root()), type, cmark_node_get_type);
}

TEST(MarkdownLimits, MarksPastTheThousandthOfAParagraphAreText) {
  EXPECT_EQ(count_nodes(repeated("[a](b) ", 500) + "\n\n" + repeated("[a](b) ", 500), CMARK_NODE_LINK), 1000);
  EXPECT_EQ(count_nodes(repeated("![[]()", 100'000), CMARK_NODE_LINK), 333);
  EXPECT_EQ(count_nodes("# " + repeated("![[]()", 100'000), CMARK_NODE_LINK), 333);
  EXPECT_EQ(count_nodes(repeated("*t ", 100'000) + repeated(" _t*_", 100'000), CMARK_NODE_EMPH), 0);
  EXPECT_EQ(count_nodes("a " + repeated("<![CDATA[", 20'000) + "]]>", CMARK_NODE_HTML_INLINE), 0);
  EXPECT_EQ(LessonRenderer(english).render(repeated("\\* _a_ ", 501), {}, {}).html,
            "<p>" + repeated("* <em>a</em> ", 500) + "* _a_</p>\n");
}

TEST(MarkdownLimits, QuotesAndListsNestOnlySoDeep) {
  EXPECT_EQ(count_nodes(repeated("- ", 100'000) + "a" + repeated("\n", 100'000), CMARK_NODE_ITEM), 101);
  EXPECT_EQ(count_nodes(repeated("1. ", 100'000) + "a" + repeated("\n", 100'000), CMARK_NODE_ITEM), 67);
  EXPECT_EQ(count_nodes(repeated(">", 100'000) + repeated("a\n", 100'000), CMARK_NODE_BLOCK_QUOTE), 201);
}

TEST(MarkdownLimits, ALongDefinitionIsCopiedOnlySoOften) {
  EXPECT_EQ(count_nodes("[a]: " + repeated("u", 1'000'000) + repeated("\n\n[a]", 10'000), CMARK_NODE_LINK), 134);
}

}  // namespace
}  // namespace arbiter
