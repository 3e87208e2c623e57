#pragma once

#include "core/document/segment.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

/// No move or slip is longer, and trying them all on such a word would take long.
constexpr Offset kLongestSlip = 200;

/// The fixes for an unplayable move that read the text around it in another way: as a comment, in other letters, with
/// other spaces or brackets. They stand around those that change a move.
struct Rereadings {
  std::vector<Fix> before_slips;
  std::vector<Fix> after_slips;
  /// These fixes explain the mistake, so other moves would be wild guesses.
  bool rule_out_slips = false;
  /// Several fit equally well, and play different games.
  bool disagree = false;
};

/// `slip` has the edits of the best fix that changes a move, if there is one.
Rereadings reread_unplayable(const Analysis& analysis, const Diagnostic& diagnostic, Node node,
                             const std::vector<Edit>& slip);

}  // namespace arbiter
