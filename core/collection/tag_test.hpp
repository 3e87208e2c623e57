#pragma once

#include "core/record/tags/tags.hpp"

namespace arbiter {

/// A condition on a tag: "Event=Spring Open", "Date>=2024.01", "WhiteElo>2500".
class TagTest {
 public:
  /// Throws `Failure` unless the text is such a condition.
  explicit TagTest(std::string_view text);

  enum Verdict : std::uint8_t {
    Fails,
    Passes,
    Doubtful,  ///< It depends on how a date is read.
  };
  /// A game passes "!=" if it lacks the tag. It passes no other test then, nor where the part that counts is unknown.
  [[nodiscard]] Verdict judge(const Record& record) const;

 private:
  /// As a sort takes it, so a result may stand after the moves alone.
  [[nodiscard]] std::optional<std::string> value_in(const Record& record) const;
  [[nodiscard]] std::partial_ordering compare(const std::vector<int>& numbers) const;
  [[nodiscard]] Verdict verdict_on(std::partial_ordering order) const;

  std::string name_;
  std::string relation_;
  std::string value_;
  /// The value as numbers, where it is a number, a date or a round.
  std::vector<int> numbers_;
};

}  // namespace arbiter
