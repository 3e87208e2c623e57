#pragma once

#include "core/text/span.hpp"

namespace arbiter {

/// Small edits, in order, that turn `before` into `after`. Words that stay are not touched, so an editor's cursors and
/// marks stay on them. No edit cuts a character or a CRLF in two, and the time is linear in the texts.
std::vector<Edit> least_edits(std::string_view before, std::string_view after);

/// The same for the text that two lists of edits give, one after the other. What neither touches stays untouched,
/// where a comparison might take a new word for an old one.
std::vector<Edit> least_edits(std::string_view before, const std::vector<Edit>& first, const std::vector<Edit>& second);

}  // namespace arbiter
