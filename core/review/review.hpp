#pragma once

#include "core/document/document.hpp"
#include "core/games/evaluators.hpp"
#include "core/review/notes.hpp"

namespace arbiter {

/// Marks the moves of a main line by the winning chances that they gave up. Its caller has the positions evaluated.
class Review {
 public:
  static constexpr std::size_t kMostMoves = 2'000;

  /// Throws `Failure` for a game that cannot be reviewed.
  explicit Review(Analysis game);
  explicit Review(std::shared_ptr<const Segment> segment) : Review(analyse(std::move(segment), Severities::strict())) {}

  [[nodiscard]] const Board& start() const { return *game_.record.start; }
  /// One before each move, and one at the end.
  [[nodiscard]] std::size_t positions() const { return moves_.size() + 1; }
  [[nodiscard]] Question question(std::size_t position) const;
  [[nodiscard]] bool is_of(const Record& record) const;

  struct Outcome {
    /// To the segment. They leave alone all that is no part of this review or the last.
    std::vector<Edit> edits;
    /// The count for each player.
    Message summary;
  };
  /// `values` has one for each position. Throws `Failure` where the notation cannot hold the result.
  [[nodiscard]] Outcome write(const Document& document, std::size_t index, std::vector<Evaluation> values,
                              const Catalogue& words) const;

 private:
  Analysis game_;
  std::vector<MoveCode> moves_;
};

struct Reviewed {
  /// In the place of the segment.
  std::string text;
  /// The count for each player, or why the game is left as it is. Empty for text with no moves.
  Message remark;
  bool is_refused = false;
};

/// A whole review at one go. Several threads may call it at once. Only an evaluator that breaks down throws `Failure`.
Reviewed review_game(const Document& document, std::size_t index, Evaluators& evaluators, const Catalogue& words,
                     const std::function<void()>& on_position = {});

}  // namespace arbiter
