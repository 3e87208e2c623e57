#pragma once

// Games that are taken out of their files as they are written, and put one after another.

#include "core/record/record.hpp"

namespace arbiter {

/// What decides whether a game would run into the next, or the one before into it.
struct GameEnd {
  explicit GameEnd(const Record& record);

  /// The result, where the text does not end in one.
  std::optional<Result> unwritten_result;
  bool has_moves : 1;
  /// Not every bracket opens one.
  bool may_start_with_tag : 1;
};

/// A game's lines, with the tags that it needs in order to stand alone. The record may also be words between games.
std::string lines_of(const Record& record);
/// Where just those stand in the record's text, if they do.
std::optional<Span> span_of_lines(const Record& record);

struct GameExcerpt {
  explicit GameExcerpt(const Record& record) : text(lines_of(record)), end(record) {}

  std::string text;
  GameEnd end;
};

/// No blank line parts a game from the words that follow it in its file, which are so a remark on it.
bool touches_what_follows(const Record& game);

class ExcerptList {
 public:
  /// What goes between the games so far and this one.
  std::string separator_before(std::string_view text, GameEnd end);
  /// The line with the last game's result, where it has none, so that it does not take in the text that comes next.
  std::string close_game(std::string_view next);

 private:
  std::optional<GameEnd> last_;
};

/// The players, the event, the date and the result, on one line.
std::string summary_line(const Record& record, const Catalogue& words);

}  // namespace arbiter
