// A review as it stands in a record. core/review writes it, and pages, editors and the next review read it here.
//
//     2. g4 $4 {[%eval #-1] [%review blunder $4 puzzle #4be01] g4?? allows mate in one with Qh4#. Better was Nc3.}
//     (2. Nc3 d5 {[%review line 2]}) Qh4# {[%review summary 1-3 #90c2a] White: accuracy 12%, …}
//
// `$4` says that the mark is the review's, and `line 2` that the variation's two moves are. `1-3` counts the moves on
// the way to that comment whose `[%eval]` is. `#4be01` is a checksum of the sentences that follow, so words that
// someone has changed or added are theirs.

#pragma once

#include "core/record/tree.hpp"

namespace arbiter {

constexpr std::string_view kReviewName = "review";

enum class Fault : std::uint8_t { Inaccuracy, Mistake, Blunder };
/// As the comments name them, and the mark of each.
constexpr std::array<std::string_view, 3> kFaultNames{"inaccuracy", "mistake", "blunder"};
constexpr std::array<std::string_view, 3> kFaultMarks{"$6", "$2", "$4"};

/// What a review has said against a move.
struct FaultNote {
  Fault kind;
  /// Whole sentences, in the language of the review. It is text from the file, and empty in the first release's
  /// reviews.
  std::string reason;
  /// The variation with the better move, be it the review's or the author's.
  std::optional<Line> better;
  /// No other move comes near the first one of that variation.
  bool is_puzzle = false;
};
std::optional<FaultNote> fault_note(Node move);

/// A move of the main line whose comments give a value, from a review or from anywhere else, or which wins that game.
struct GraphPoint {
  Node move;
  /// For the first player: "-0.35" or "#3". The result, for a move that wins.
  std::string value;
  /// The first player's chance of winning, from 0 to 1.
  double chance;
  std::optional<Fault> fault;
};
std::vector<GraphPoint> graph_of(const Record& record);

/// The words of a comment by who wrote them, each part on one line and without any `[%…]` command.
struct CommentWords {
  std::string author;
  /// Why the move is a fault.
  std::string reason;
  /// Each player's count of faults.
  std::string summary;
};
CommentWords words_in(std::string_view comment);

/// All that reviews have added to a game. A variation that someone has added to is theirs.
struct ReviewParts {
  /// Marks, and the opening brackets of variations.
  std::vector<TokenIndex> tokens;
  /// By comment, in the order of the text.
  std::vector<std::pair<TokenIndex, std::vector<Span>>> words;
};
ReviewParts review_parts(const Record& record);

/// The `[%eval]` among a move's comments.
std::optional<std::string_view> eval_on(Node move);

// The text of a review's comments.
/// "[%eval -0.35]", from hundredths.
std::string eval_command(int lead);
std::string fault_comment(Fault kind, bool adds_mark, bool is_puzzle, std::string_view reason);
/// `moves` is empty for a variation of the author's.
std::string line_comment(std::span<const MoveCode> moves);
/// By move from the start of the record, the `[%eval]` that the review has given it, or "". `summary` may be empty.
std::string summary_comment(std::span<const std::string> values, std::string_view summary);
/// Adds to a summary that some moves have no value.
Message with_unvalued(const Message& counts, int moves);

}  // namespace arbiter
