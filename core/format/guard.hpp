#pragma once

// The one check that stands between any rewrite and the user's file.

#include "core/document/document.hpp"

namespace arbiter {

/// What a job means to alter in a game. Layout, numbers, and the spellings and outcomes of played moves are always
/// free, and so is adding a comment, a mark or a tag.
struct Intent {
  enum Play : std::uint8_t {
    Kept,        ///< The same moves, in the same lines.
    Annotated,   ///< The same main line, and perhaps more variations.
    Rearranged,  ///< Lines may grow or change places, and the result may follow the new main line.
    Corrected,   ///< Moves may be replaced or put in, so that the later ones come to mean something else.
  };
  Play play = Kept;
  /// What may go, in the old text: whole tokens, or words of a comment.
  std::vector<Span> drops;
  /// That of the new text, where it is another.
  const Dialect* notation = nullptr;
  /// The new text of the segment before, where a conversion changes that one too.
  std::optional<std::string_view> before;
  /// The piece letters that the new text is read with unless it names any, where they are not the segment's.
  std::optional<std::string_view> letters;
};

/// `text` may take the place of a segment, of which `old` is the replayed record. A fresh load would read it as one
/// whole game in its notation, and it has lost no move, variation, word of a comment, mark, tag or result but those of
/// `intent`.
bool passes_guard(const Document& document, std::size_t index, const Record& old, std::string_view text,
                  const Intent& intent = {});

/// All that a rewrite could lose of a replayed record, as hashes. The guard compares two, and so may a job whose game
/// stands in no file.
class GameContents {
 public:
  explicit GameContents(const Record& record, std::vector<Span> drops = {});

  [[nodiscard]] bool is_kept_in(const GameContents& fresh, Intent::Play play = Intent::Kept) const;

 private:
  /// Spans come in the order of the text.
  bool is_dropped(Span span);
  void add_words(std::string_view text, const Record& record);
  void add_other(const Token& token, const Record& record);

  std::vector<Span> drops_;
  std::size_t next_drop_ = 0;
  Result result_;
  bool is_in_columns_;
  /// Each stands for the whole line that leads to it.
  std::vector<std::uint64_t> moves_;
  std::uint64_t main_line_;
  std::size_t variations_ = 0;
  std::size_t unplayable_ = 0;
  /// Words of comments, marks and tags.
  std::vector<std::uint64_t> notes_;
};

}  // namespace arbiter
