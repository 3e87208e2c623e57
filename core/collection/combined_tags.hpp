#pragma once

#include "core/format/change.hpp"

namespace arbiter {

/// The tags and the result that a game takes over from its copies. No record needs a replay.
class CombinedTags {
 public:
  explicit CombinedTags(const Record& kept) : kept_(kept) {}

  void add(const Record& copy, bool is_cut_short);
  /// For a copy that has been read to its end.
  void add_score(const Record& copy);
  [[nodiscard]] bool is_empty() const { return tags_.empty() && new_score_.empty(); }
  void write(GameEditor& editor);

 private:
  struct Tag {
    std::string name;
    std::string value;
  };

  void add_tag(const Record& copy, const Token& tag, bool is_cut_short);

  const Record& kept_;
  /// Empty unless the game has none, and a copy has.
  std::string new_score_;
  /// And a copy has one.
  bool lacks_result_tag_ = false;
  /// Those that it gets, or whose value changes.
  std::vector<Tag> tags_;
};

}  // namespace arbiter
