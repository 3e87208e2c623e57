#pragma once

// Games that are taken out of their files as they are written, and put one after another.

#include "core/record/record.hpp"

namespace arbiter {

struct GameExcerpt {
  /// The record has been replayed. It may also be words between games.
  explicit GameExcerpt(const Record& record);

  /// With the tags that it needs in order to stand alone.
  std::string text;
  /// The result, where the text does not end in one.
  std::optional<Result> open_end;
  bool has_moves;
  /// No blank line parts it from what follows.
  bool touches_next;
};

class ExcerptList {
 public:
  /// What goes between the games so far and this one.
  std::string separator_before(const GameExcerpt& game);
  /// Whether the words that follow the last game in its file are a remark on it.
  [[nodiscard]] bool takes_remark() const { return touches_next_; }

 private:
  bool is_empty_ = true;
  std::optional<Result> open_end_;
  bool had_moves_ = false;
  bool touches_next_ = false;
};

/// The players, the event, the date and the result, on one line.
std::string summary_line(const Record& record, const Catalogue& words);

}  // namespace arbiter
