#pragma once

#include "core/format/change.hpp"

namespace arbiter {

/// `Site` for `OtherSite`, `OtherSite_2` and so on, which hold what a game's copies had in that tag. Any other name is
/// its own subject.
std::string_view subject_of_tag(std::string_view name);

/// The tags and the result that a game takes over from its copies. No record needs a replay.
class CombinedTags {
 public:
  explicit CombinedTags(const Record& kept) : kept_(kept) {}

  void add(const Record& copy, bool is_cut_short);
  /// For a copy that has been read to its end.
  void add_score(const Record& copy);
  [[nodiscard]] bool is_empty() const { return tags().empty() && new_score_.empty(); }
  void write(GameEditor& editor) const;

 private:
  struct Tag {
    std::string name;
    std::string value;
  };
  /// All that the game and its copies say in one tag.
  struct Subject {
    /// As the game spells it.
    std::string name;
    std::string value;
    bool is_changed = false;
    /// The game's own come first.
    std::vector<std::string> others;
    std::size_t own_others = 0;
  };

  Subject& subject_named(std::string_view name);
  void add_tag(const Record& copy, const Token& tag, bool is_cut_short);
  [[nodiscard]] std::string score() const;
  /// Those that the game gets, or whose value changes.
  [[nodiscard]] std::vector<Tag> tags() const;

  const Record& kept_;
  /// Empty unless the game has none, and a copy has.
  std::string new_score_;
  /// And a copy has one.
  bool lacks_result_tag_ = false;
  /// A copy has tags that other programs read.
  bool has_brackets_ = false;
  std::vector<Subject> subjects_;
  std::size_t new_others_ = 0;
};

}  // namespace arbiter
