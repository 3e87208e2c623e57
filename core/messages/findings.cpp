#include "core/messages/findings.hpp"

#include <algorithm>
#include <utility>

namespace arbiter {

Findings::Entry& Findings::Entry::relate(Related related) {
  if (owner_ != nullptr) owner_->diagnostics_[index_].related = std::move(related);
  return *this;
}

Findings::Entry& Findings::Entry::point(std::vector<Pointer> pointers) {
  if (owner_ != nullptr) owner_->diagnostics_[index_].pointers = std::move(pointers);
  return *this;
}

Diagnostic* Findings::Entry::for_fixing() const {
  return owner_ != nullptr && owner_->wants_fixes() ? &owner_->diagnostics_[index_] : nullptr;
}

Findings::Entry& Findings::Entry::fix(Fix fix) {
  if (Diagnostic* diagnostic = for_fixing()) diagnostic->fixes.push_back(std::move(fix));
  return *this;
}

Findings::Entry& Findings::Entry::change_to(Span span, const std::string& text, bool safe) {
  return for_fixing() == nullptr ? *this : fix({msg("Change to {text}", text), {{span, text}}, safe});
}

void Findings::Entry::extend_fix(Message title, Edit edit) {
  if (Diagnostic* diagnostic = for_fixing()) {
    diagnostic->fixes.front().title = std::move(title);
    diagnostic->fixes.front().edits.push_back(std::move(edit));
  }
}

Findings::Entry Findings::add(Code code, Span span, Message message) {
  if (!wants(code)) return {};
  const Severity severity = severities_.of(code);
  if (++kept_[severity == Severity::Error ? 1 : 0] > kMostPerGame) {
    ++left_out_;
    return {};
  }
  diagnostics_.push_back({code, severity, span, std::move(message)});
  return {this, diagnostics_.size() - 1};
}

void Findings::drop(std::bitset<kCodeCount> codes) {
  std::erase_if(diagnostics_, [&](const Diagnostic& each) { return codes[static_cast<std::size_t>(each.code)]; });
}

void Findings::drop_from(Offset offset) {
  std::erase_if(diagnostics_, [&](const Diagnostic& each) { return each.span.begin >= offset; });
  kept_ = {};
  left_out_ = 0;
}

std::vector<Diagnostic> Findings::take() {
  std::stable_sort(diagnostics_.begin(), diagnostics_.end(),
                   [](const Diagnostic& a, const Diagnostic& b) { return a.span.begin < b.span.begin; });
  if (left_out_ > 0 && !diagnostics_.empty() && wants(Code::DiagnosticsLeftOut)) {
    diagnostics_.push_back({Code::DiagnosticsLeftOut, severities_.of(Code::DiagnosticsLeftOut),
                            diagnostics_.back().span,
                            plural(left_out_, "{count} more diagnostic of this game is left out",
                                   "{count} more diagnostics of this game are left out")});
  }
  kept_ = {};
  left_out_ = 0;
  return std::exchange(diagnostics_, {});
}

}  // namespace arbiter
