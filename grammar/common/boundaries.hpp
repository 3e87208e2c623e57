#pragma once

// Finding the next game in text that cannot be trusted to end properly.

#include <cstddef>
#include <string_view>

namespace arbiter::grammar {

/// The size of the comment that `text` starts with, at a "{" or a remark's "(". One that is not closed stops at
/// the last word before the next game.
std::size_t comment_size(std::string_view text);

/// The first line after `from` that plainly starts a game, or the end of the text.
std::size_t next_game_start(std::string_view text, std::size_t from);

/// The text starts with a header line, which is no title of a game that has tags.
bool opens_a_header(std::string_view text);

/// The text starts with a few lines of prose that a tag follows, or with `before_any_game` any start of a game.
bool is_heading(std::string_view text, bool before_any_game = false);

}  // namespace arbiter::grammar
