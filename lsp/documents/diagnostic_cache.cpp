#include "lsp/documents/diagnostic_cache.hpp"

#include "core/ide/highlights.hpp"

namespace arbiter::lsp {

Verdict Verdict::on(const Analysis& analysis) {
  constexpr std::size_t kBytesPerKeptDiagnostic = 512;
  const std::vector<Diagnostic> found = with_one_hint_of_a_kind(analysis.diagnostics);
  const auto errors = static_cast<std::uint32_t>(std::ranges::count(found, Severity::Error, &Diagnostic::severity));
  const bool keep = found.size() * kBytesPerKeptDiagnostic <= analysis.segment->text.size();
  return {errors, static_cast<std::uint32_t>(found.size()) - errors, keep ? found : std::vector<Diagnostic>{}};
}

void DiagnosticCache::start_over(const Document& document) {
  *this = {};
  unjudged_.reserve(document.entries().size());
  for (const Document::Entry& entry : document.entries()) unjudged_.insert(entry.segment.get());
}

void DiagnosticCache::note(const Document::Change& change) {
  for (const auto& segment : change.added) unjudged_.insert(segment.get());
  for (const auto& segment : change.removed) {
    unjudged_.erase(segment.get());
    faulty_.erase(segment.get());
    abandoned_.erase(segment.get());
  }
}

void DiagnosticCache::record(const Segment& segment, Verdict verdict) {
  if (unjudged_.erase(&segment) > 0 && verdict.errors + verdict.others > 0) faulty_[&segment] = std::move(verdict);
}

}  // namespace arbiter::lsp
