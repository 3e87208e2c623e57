#pragma once

#include <algorithm>

#include "core/games/board.hpp"
#include "core/record/token.hpp"

namespace arbiter {

struct Dialect;

/// Where a game starts that continues an earlier block of a Markdown file.
struct Inheritance {
  /// Nothing where the earlier block ends in no known position.
  std::optional<Setup> setup;
  bool has_predecessor = false;
  /// Which position of the earlier blocks it is: 0 for their start, and then one for each main move in the text.
  std::size_t stop = 0;
  std::string letters;
  bool operator==(const Inheritance&) const = default;
};

/// A tag's value, from what stands between its quotes.
std::string without_escapes(std::string_view written);
/// The reverse.
std::string as_tag_value(std::string_view text);

/// One game as a flat list of tokens. The replay links its moves into a tree through `Token::previous`.
struct Record {
  std::string_view text;
  const Dialect* dialect = nullptr;
  std::vector<Token> tokens;
  const Inheritance* inheritance = nullptr;
  /// The language of its piece letters: that of its `Letters` tag, or else the user's choice. Empty for the standard.
  std::string_view letters;

  // What the replay found.
  /// Null where the game has no known position.
  std::unique_ptr<Board> start;
  Numbering numbering;
  /// The last move of the main line, played or not.
  TokenIndex last_main_move = kNoToken;
  std::uint32_t moves_played = 0;
  /// Its layout shows the order of its moves, so nothing may lay it out anew.
  bool is_in_columns = false;

  /// Starts over with another text, and keeps the memory of the token list.
  void reset(std::string_view new_text, std::string_view default_letters);

  [[nodiscard]] std::string_view text_of(const Token& token) const { return token.span.in(text); }
  /// For the second half of a double move, the text that spells both.
  [[nodiscard]] Span written_span(TokenIndex move) const {
    return tokens[tokens[move].has(Token::SecondHalf) ? move - 1 : move].span;
  }

  /// Comments alone are not a game.
  [[nodiscard]] bool is_game() const;

  [[nodiscard]] std::string_view tag_name(const Token& tag) const {
    const auto parts = tag.get<TagParts>();
    if (parts.name_size == 0) return kImpliedTags[parts.name_offset];
    return {text.data() + tag.span.begin + parts.name_offset, parts.name_size};
  }
  /// With its escapes undone.
  [[nodiscard]] std::string tag_value(const Token& tag) const {
    return without_escapes(tag.get<TagParts>().value.in(text));
  }
  [[nodiscard, gnu::always_inline]] const Token* find_tag(std::string_view name) const {
    for (const Token& token : tokens) {
      if (token.is_move()) break;
      if (token.kind == TokenKind::Tag && tag_name(token) == name) return &token;
    }
    return nullptr;
  }

  // For code that reads tokens. Features use the view in tree.hpp.
  /// The token after `index` in the same line, past any variation that `index` opens; `kNoToken` at the line's end.
  [[nodiscard]] TokenIndex next_in_line(TokenIndex index) const;
  /// The next move after the token `index` in the same line. From `kNoToken`, the first of the game.
  [[nodiscard]] TokenIndex next_move(TokenIndex index) const;
  [[nodiscard]] std::size_t main_line_length() const;
  [[nodiscard]] bool has(TokenKind kind) const { return std::ranges::count(tokens, kind, &Token::kind) > 0; }
  /// The number written before a move, if any.
  [[nodiscard]] TokenIndex number_of(TokenIndex move) const;
};

/// Without its braces, or the sign that it starts with.
std::string_view comment_text(const Record& record, const Token& comment);

/// An edit that removes a word with the spaces before it, or with its line if nothing else is on it.
Edit deletion(std::string_view text, Span span);

}  // namespace arbiter
