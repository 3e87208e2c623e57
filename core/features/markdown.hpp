#pragma once

#include "core/features/segment.hpp"

namespace arbiter {

/// Splits Markdown into the games of its fenced blocks and the text around them. A block counts where its label is a
/// language or a notation. Where `proposal` forces a notation, so does an unlabelled block that plainly holds it.
std::vector<Segment> split_markdown(std::string_view text, const Catalog& catalog, Proposal proposal);

bool is_markdown_extension(std::string_view extension);

}  // namespace arbiter
