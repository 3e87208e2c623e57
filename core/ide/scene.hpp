#pragma once

#include "core/document/segment.hpp"
#include "core/record/tags/tags.hpp"

namespace arbiter {

/// What there is to see after one move of a record. The hover, the board panel and `arbiter show` all show this.
struct Scene {
  /// Null where the game has no position.
  std::unique_ptr<Board> board;
  /// The line has not stopped, so moves can be played from here.
  bool live = false;
  /// The move, numbered, as in "2. Nf3". It may be text from the file.
  std::string subject;
  /// Sentences that Arbiter wrote, with no free text from the file in them.
  std::vector<Message> caption;
  /// Why the move itself cannot be played, for a view that does not show its diagnostic.
  Message reason;
  /// The symbols of the marks on the move, as in "!?".
  std::string marks;
  /// The comments that open the move's variation, or stand between the move and its number.
  std::string lead_in;
  std::string comments;
  std::vector<Pointer> pointers;

  /// All the comments, without their commands, such as `[%clk 0:05:00]`.
  [[nodiscard]] std::string prose() const;
  [[nodiscard]] std::string picture(PictureOptions options) const;
};

Scene scene_after(const Analysis& analysis, Node move);

}  // namespace arbiter
