#pragma once

#include "core/document/game_tree.hpp"
#include "core/format/change.hpp"
#include "core/games/coaching.hpp"
#include "core/review/examination.hpp"

namespace arbiter {

/// A fault, as a reader gets it. Its moves are spelled as the record spells them.
struct ExplainedFault {
  /// Of the move, before the review is written.
  Point place;
  /// The position that it is played in.
  std::shared_ptr<const Board> board;
  /// "12...".
  std::string number;
  std::string move;
  Fault kind;
  Cause cause;
  /// Whole sentences, which start with the move.
  Message reason;
  Examination::Chances chances;
  /// The line that follows the move, and the one in its place.
  std::vector<std::string> refutation;
  std::vector<std::string> better;
};

/// The main line of a game, through all of its Markdown blocks, and the notes that its examination gives.
class Review {
 public:
  static constexpr std::size_t kMostMoves = 2'000;

  /// For the game that the segment is a part of. Throws `Failure` for one with an error, or with too many moves.
  Review(const Document& document, std::size_t index);

  /// It has no moves where there is nothing to review.
  [[nodiscard]] const Question& line() const { return line_; }
  /// Where the last move stands.
  [[nodiscard]] Point end() const { return game_.points(moves_.back()).at(moves_.back().span().begin); }

  struct Outcome {
    /// They have passed the guard, and leave alone all that is no part of this review or the last.
    std::vector<SegmentEdits> edits;
    /// Each player's accuracy and faults.
    Message summary;
    std::vector<ExplainedFault> faults;
    std::array<std::optional<double>, 2> accuracy;
  };
  /// Throws `Failure` where the examination is of other moves, or the notation cannot hold the result.
  [[nodiscard]] Outcome write(const Examination& examination, const Catalogue& words) const;

 private:
  class Annotator;

  const Document& document_;
  GameTree game_;
  std::vector<Node> moves_;
  Question line_;
};

using FaultCounts = std::array<int, kFaultNames.size()>;
FaultCounts count_faults(const std::vector<ExplainedFault>& faults, Side side);
/// "1 inaccuracy, 0 mistakes, 2 blunders".
Message counted_faults(const FaultCounts& counts, bool with_inaccuracies);
/// "White: accuracy 71%, 1 inaccuracy, 0 mistakes, 2 blunders".
Message player_summary(const Message& player, const GameInfo& game, std::optional<double> accuracy,
                       const FaultCounts& counts);

}  // namespace arbiter
