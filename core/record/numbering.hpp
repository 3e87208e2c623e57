#pragma once

#include "core/messages/findings.hpp"
#include "core/record/record.hpp"

namespace arbiter {

/// Whether the main line's numbers count pairs of moves or single moves; `otherwise` where they do not show it.
bool detect_pairs(const Record& record, bool otherwise);

/// Checks the numbers of one line of play. A run that is off by the same amount is one mistake.
class NumberCheck {
 public:
  /// Returns whether the number fits.
  bool check(const Record& record, Token& token, std::uint32_t ply, Findings& findings) {
    const auto number = token.get<MoveNumber>();
    const bool names_other_side = number.for_second_player() && record.numbering.in_pairs && ply % 2 == 0;
    if (number.value == record.numbering.number_at(ply) && !names_other_side) [[likely]] {
      drift_ = 0;
      return true;
    }
    report(record, token, ply, findings);
    return false;
  }
  /// How far the written numbers are ahead.
  [[nodiscard]] std::int64_t drift() const { return drift_; }

  /// The latest number that skipped ahead, while the numbers are still ahead.
  [[nodiscard]] const Token* jump() const { return drift_ > 0 ? jump_ : nullptr; }

 private:
  [[gnu::noinline, gnu::cold]] void report(const Record& record, Token& token, std::uint32_t ply, Findings& findings);

  std::int64_t drift_ = 0;
  const Token* jump_ = nullptr;
  Findings::Entry warning_;
};

}  // namespace arbiter
