#pragma once

#include <bitset>

#include "core/messages/diagnostic.hpp"

namespace arbiter {

/// Collects the diagnostics of one game.
class Findings {
 public:
  enum class Fixes : bool { Skip, Collect };
  static constexpr std::size_t kMostPerGame = 10'000;

  /// A handle on a diagnostic, which does nothing where the diagnostic was dropped.
  class Entry {
   public:
    Entry() = default;
    Entry(Findings* owner, std::size_t index) : owner_(owner), index_(index) {}

    Entry& relate(Span span, Message message) { return relate({span, std::move(message)}); }
    Entry& relate(Related related);
    Entry& point(std::vector<Pointer> pointers);
    Entry& fix(Fix fix);
    Entry& fix(Message title, std::vector<Edit> edits) { return fix({std::move(title), std::move(edits)}); }
    /// The commonest fix, which is titled by its new text.
    Entry& change_to(Span span, const std::string& text, bool safe = true);
    /// Adds an edit to the first fix.
    void extend_fix(Message title, Edit edit);

   private:
    [[nodiscard]] Diagnostic* for_fixing() const;

    Findings* owner_ = nullptr;
    std::size_t index_ = 0;
  };

  explicit Findings(const Severities& severities, Fixes fixes = Fixes::Skip) : severities_(severities), fixes_(fixes) {}

  /// Lets a caller skip the work behind a diagnostic that nobody will see.
  [[nodiscard]] bool wants(Code code) const { return severities_.of(code) != Severity::Off; }
  /// The same for all of them: it was not made with `Severities::none`.
  [[nodiscard]] bool wants_any() const { return &severities_ != &Severities::none(); }
  [[nodiscard]] bool wants_fixes() const { return fixes_ == Fixes::Collect; }
  [[nodiscard]] bool heeds_ignores() const { return severities_.heeds_ignores(); }
  Entry add(Code code, Span span, Message message);
  void drop(std::bitset<kCodeCount> codes);
  void drop_from(Offset offset);

  [[nodiscard]] bool empty() const { return diagnostics_.empty(); }

  /// In the order of the text.
  std::vector<Diagnostic> take();

 private:
  const Severities& severities_;
  Fixes fixes_;
  std::vector<Diagnostic> diagnostics_;
  std::array<std::size_t, 2> kept_{};  // lesser diagnostics, then errors: a flood of hints must not hide an error
  std::size_t left_out_ = 0;
};

}  // namespace arbiter
