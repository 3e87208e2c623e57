#pragma once

#include "core/document/segment.hpp"

namespace arbiter {

/// Splits Markdown into the games of its fenced blocks and the text around them. A block counts where its label is a
/// language or a notation. So does one with no label that plainly holds a game, in the notation of `proposal` if that
/// forces one. The blocks are not linked yet. A text that starts with the closing fence of an earlier block gives its
/// size as `from`.
Segments split_markdown(std::string_view text, const Notations& notations, Proposal proposal, std::size_t from = 0);

/// A block's text with spaces in the place of quote markers and of a viewer's options, which leaves every offset as it
/// is.
std::string readable_form(std::string_view content, std::ptrdiff_t quote_depth);

bool is_markdown_extension(std::string_view extension);

/// Gives each Markdown block of a board game the position that it goes on from. The blocks from `first` up to `last`
/// are new; of the others, only those that are continued by them or continue them are read.
void link_blocks(Segments& segments, const GameInfo& game, std::size_t first, std::size_t last);

}  // namespace arbiter
