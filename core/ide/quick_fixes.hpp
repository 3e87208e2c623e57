#pragma once

#include "core/ide/values.hpp"
#include "core/repair/fixes.hpp"

namespace arbiter {

/// Finds the fixes for the diagnostics of one segment that touch a window, errors first, and then the comments that
/// silence them. The searches go in steps, which may run on another thread.
class QuickFixes {
 public:
  /// `plain` is the segment's analysis without fixes. Each diagnostic takes one from `budget`.
  QuickFixes(std::size_t index, const Analysis& plain, Span window, const Severities& severities,
             const ExactValues& values, std::size_t& budget);

  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  /// Works for a few milliseconds. Returns false once it is done.
  bool step(const Document& document, const Catalogue& words = english);
  /// Each with the place of its diagnostic in `diagnostics`. All but the first for a diagnostic count as guesses.
  [[nodiscard]] const std::vector<std::pair<std::size_t, Change>>& found() const { return found_; }

 private:
  Sheet::Source source_;
  std::vector<Diagnostic> diagnostics_;
  std::size_t searched_ = 0;
  std::optional<FixSearch> search_;
  std::vector<std::pair<std::size_t, Change>> found_;
};

}  // namespace arbiter
