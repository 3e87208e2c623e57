#pragma once

#include "core/document/markdown_tree.hpp"

namespace arbiter {

/// Turns what Obsidian adds to Markdown into its standard nodes: `[[#links]]`, `![[pictures]]`, `==highlights==` and
/// callouts, which GitHub has too. A `%%comment%%` is private, and goes with all that is in it.
void read_obsidian_forms(cmark_node* root);

}  // namespace arbiter
