#pragma once

#include "core/repair/mend.hpp"
#include "core/repair/remedies.hpp"
#include "core/repair/tidying.hpp"

namespace arbiter {

/// Finds the quick fixes for one diagnostic, in steps. The source's analysis must have collected fixes. It keeps no
/// reference to the document.
class FixSearch {
 public:
  FixSearch(Sheet::Source source, Diagnostic diagnostic, Effort effort, const Catalogue& words = english);

  /// Works for a few milliseconds. Returns false once it is done.
  bool step();
  [[nodiscard]] bool has_searched() const { return search_ != nullptr; }
  /// Best first, once it is done. They have yet to pass the guard.
  [[nodiscard]] std::vector<Change> changes() const;

 private:
  void start_searches(Effort effort);
  void add(std::vector<Change>& changes, const std::vector<Fix>& fixes, bool are_guesses) const;

  Sheet::Source source_;
  Diagnostic diagnostic_;
  TokenIndex token_;
  /// For the diagnostic's place. Null where no slip can be the cause.
  std::shared_ptr<Search> search_;
  /// That of `mend`, which is the same one unless something before the place is amiss too.
  std::shared_ptr<Search> whole_;
  /// For "Mend this game". Null without a document.
  std::shared_ptr<Mender> mender_;
};

/// The same at one go, for a game that is looked at alone.
std::vector<Fix> fixes_for(const Analysis& analysis, const Diagnostic& diagnostic, Effort effort = kGlance);

/// Adds the comment that silences the diagnostic's code in its game.
std::optional<Fix> ignore_fix(const Document& document, std::size_t index, const Analysis& analysis,
                              const Diagnostic& diagnostic);

}  // namespace arbiter
