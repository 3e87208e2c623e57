#pragma once

#include <unordered_map>
#include <unordered_set>

#include "core/document/document.hpp"

namespace arbiter::lsp {

/// What was found in one segment.
struct Verdict {
  std::uint32_t errors = 0;
  std::uint32_t others = 0;
  /// Kept only where they are small beside the text. The rest are found again when they are to be shown.
  std::vector<Diagnostic> diagnostics;

  static Verdict on(const Analysis& analysis);
};

/// Which segments of a document have been judged, and with what result.
class DiagnosticCache {
 public:
  /// Forgets all verdicts.
  void start_over(const Document& document);
  void note(const Document::Change& change);
  /// Counts only if the segment is still in the document.
  void record(const Segment& segment, Verdict verdict);
  /// Gives up on all segments that have no verdict yet.
  void abandon() { abandoned_.merge(unjudged_); }

  [[nodiscard]] bool awaits(const Segment& segment) const { return unjudged_.contains(&segment); }
  [[nodiscard]] bool is_complete() const { return unjudged_.empty(); }
  [[nodiscard]] std::size_t abandoned() const { return abandoned_.size(); }
  [[nodiscard]] bool is_clean() const { return faulty_.empty(); }
  /// Null for a segment with nothing to report.
  [[nodiscard]] const Verdict* verdict_on(const Segment& segment) const {
    const auto found = faulty_.find(&segment);
    return found == faulty_.end() ? nullptr : &found->second;
  }

 private:
  std::unordered_set<const Segment*> unjudged_;
  std::unordered_set<const Segment*> abandoned_;
  std::unordered_map<const Segment*, Verdict> faulty_;
};

}  // namespace arbiter::lsp
