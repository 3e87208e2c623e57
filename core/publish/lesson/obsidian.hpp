#pragma once

#include "core/document/markdown_tree.hpp"
#include "core/messages/message.hpp"

namespace arbiter {

/// How the HTML of a part starts that the author has folded away.
constexpr std::string_view kFoldStart = "<details><summary>";

/// GitHub's way to fold a part away, which is the only HTML with a structure that a lesson may have.
void read_details(cmark_node* root);

/// Turns what Obsidian adds to Markdown into its standard nodes: `[[#links]]`, `![[pictures]]`, `==highlights==`,
/// `^[notes]` and callouts, which GitHub has too. A `%%comment%%` is private, and goes with all that is in it.
void read_obsidian_forms(cmark_node* root, const Catalogue& words);

}  // namespace arbiter
