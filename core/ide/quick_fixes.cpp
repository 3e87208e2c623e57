#include "core/ide/quick_fixes.hpp"

namespace arbiter {

QuickFixes::QuickFixes(std::size_t index, const Analysis& plain, Span window, const Severities& severities,
                       const ExactValues& values, std::size_t& budget)
    : source_{nullptr, nullptr, index, severities}, diagnostics_(better_move_hints(plain.record, severities, values)) {
  const auto in_window = [&](const Diagnostic& diagnostic) { return diagnostic.span.touches(window); };
  if (std::ranges::any_of(diagnostics_, in_window) || std::ranges::any_of(plain.diagnostics, in_window)) {
    source_.analysis = std::make_shared<const Analysis>(analyse(plain.segment, severities, Findings::Fixes::Collect));
    diagnostics_.insert(diagnostics_.begin(), source_.analysis->diagnostics.begin(),
                        source_.analysis->diagnostics.end());
  }
  std::erase_if(diagnostics_, std::not_fn(in_window));
  std::ranges::stable_sort(diagnostics_, {}, &Diagnostic::severity);
  diagnostics_.resize(std::min(diagnostics_.size(), budget));
  budget -= diagnostics_.size();
}

bool QuickFixes::step(const Document& document, const Catalogue& words) {
  if (searched_ == diagnostics_.size()) return false;
  source_.document = &document;
  while (searched_ < diagnostics_.size()) {
    if (!search_) search_.emplace(source_, diagnostics_[searched_], kThorough, words);
    if (search_->step()) return true;
    // Prose between games is no game that the guard could compare.
    const bool is_game = source_.analysis->segment->info.kind == SegmentKind::Game;
    bool is_first = true;
    for (Change& change : search_->changes()) {
      change.is_guess |= !std::exchange(is_first, false);
      if (!is_game || passes_guard(document, change.edits)) found_.emplace_back(searched_, std::move(change));
    }
    const bool took_time = std::exchange(search_, std::nullopt)->has_searched();
    if (++searched_ < diagnostics_.size() && took_time) return true;
  }
  for (std::size_t each = 0; each < diagnostics_.size(); ++each) {
    if (std::optional<Fix> ignore = ignore_fix(document, source_.index, *source_.analysis, diagnostics_[each]))
      found_.emplace_back(each, Change{std::move(ignore->title), {{source_.index, std::move(ignore->edits)}}, true});
  }
  return false;
}

}  // namespace arbiter
