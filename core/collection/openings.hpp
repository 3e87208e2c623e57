#pragma once

#include <unordered_map>

#include "core/document/document.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

/// The names of positions. A book is any record whose games have `ECO`, `Opening` or `Variation` tags, and each names
/// the position at its end.
class Openings {
 public:
  /// The first name for a position stays.
  void add(const std::shared_ptr<const Segment>& game);

  /// That of the last named position on the way to a move, or empty. It is text from a file.
  [[nodiscard]] std::string name_at(Node move) const;

 private:
  std::unordered_map<std::uint64_t, std::string> names_;
};

}  // namespace arbiter
