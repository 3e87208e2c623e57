#pragma once

// Games that are taken out of their files as they are written, and put one after another.

#include "core/record/record.hpp"

namespace arbiter {

struct GameExcerpt {
  /// The record has been replayed. It may also be words between games.
  explicit GameExcerpt(const Record& record);
  GameExcerpt(std::string text, std::optional<Result> open_end, bool has_moves)
      : text(std::move(text)), open_end(open_end), has_moves(has_moves) {}

  /// With the tags that it needs in order to stand alone.
  std::string text;
  /// The result, where the text does not end in one.
  std::optional<Result> open_end;
  bool has_moves;
};

/// No blank line parts a game from the words that follow it in its file, which are so a remark on it.
bool touches_what_follows(const Record& game);

class ExcerptList {
 public:
  /// What goes between the games so far and this one.
  std::string separator_before(const GameExcerpt& game);

 private:
  bool is_empty_ = true;
  std::optional<Result> open_end_;
  bool had_moves_ = false;
};

/// The players, the event, the date and the result, on one line.
std::string summary_line(const Record& record, const Catalogue& words);

}  // namespace arbiter
