#pragma once

#include <deque>
#include <functional>
#include <map>

#include "core/collection/merged_game.hpp"

namespace arbiter {

/// Makes one game with variations of all those that have the same start, or start where another has been. Failures
/// throw `Failure`.
class Merger {
 public:
  /// Of all that is to be printed.
  static constexpr std::size_t kMostBytes = 64U << 20U;

  /// Takes whole games, and the text between them, in order. Returns why a game stays as it is, if it does.
  std::optional<Message> add(const Analysis& game);
  /// Gives the merged games to `print`, and then the others.
  void finish(const FormatOptions& layout, const std::function<void(std::string_view)>& print) &&;

 private:
  /// Returns the games that are left.
  std::vector<MergedGame*> graft();

  std::deque<MergedGame> games_;
  std::map<decltype(Setup::fields), MergedGame*> by_start_;
  MergedGame* last_ = nullptr;
  /// The words between games. They go with the next one, or at the very end with the last.
  std::vector<std::string> heading_;
  /// The games that are printed as they are, each with what parts it from the next.
  std::vector<std::pair<std::string, std::string>> aside_;
  std::size_t bytes_ = 0;
};

}  // namespace arbiter
