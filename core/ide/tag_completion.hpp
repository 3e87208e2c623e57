#pragma once

// Completion inside `White`, `Black`, `Event` and `Site`, from the values that other games have.

#include <unordered_map>

#include "core/document/game_view.hpp"
#include "core/ide/completion.hpp"

namespace arbiter {

class TagCompletion {
 public:
  /// How many games have each value.
  using Counts = std::unordered_map<std::string, std::size_t>;

  /// Nothing unless the cursor is in the value of such a tag, which need not be closed yet.
  static std::optional<TagCompletion> at(const Analysis& game, Offset cursor);

  /// On any thread.
  void count(GameView& game, Counts& counts) const;
  /// Those that fit what is typed, the commonest first.
  [[nodiscard]] Completion list(const Counts& counts) const;

  Span span;

 private:
  std::shared_ptr<const Segment> own_;
  /// Empty for a player.
  std::string tag_;
  std::string typed_;
  std::string closing_;
};

}  // namespace arbiter
