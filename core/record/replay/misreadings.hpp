#pragma once

// Ways of writing that leave an unreadable word behind, where the word itself is not the mistake.

#include "core/record/record.hpp"

namespace arbiter {

/// The text around a token that would be one comment if braces nested, as they do not.
std::optional<Span> nested_comment_around(const Record& record, TokenIndex index);
/// Makes one comment of such a text.
Fix flatten_comment(const Record& record, Span nested);

/// The words from `word` on that look like one move once the spaces between them are gone, as "7 - 6*" does.
std::optional<Span> spaced_move_from(const Record& record, TokenIndex word);

/// A move without its Cyrillic look-alikes, but for those in a Cyrillic word. Nothing for a word with no figure.
std::optional<std::string> in_latin_letters(std::string_view move, bool lowered);

}  // namespace arbiter
