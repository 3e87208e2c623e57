#pragma once

// What a review needs to know of one game: what a score is worth, and how to tell from two lines why a move is bad.

#include <functional>

#include "core/games/board.hpp"

namespace arbiter {

enum class Cause : std::uint8_t {
  AllowsWin,
  MissesWin,
  LosesMaterial,
  MissesMaterial,
  AllowsTuzdyk,
  MissesTuzdyk,
  Other
};
constexpr std::array<std::string_view, 7> kCauseNames{
    "allows-win", "misses-win", "loses-material", "misses-material", "allows-tuzdyk", "misses-tuzdyk", "other"};

/// The best play that an evaluator has found after one move, with that move first.
struct Sequel {
  const Board& start;
  std::vector<MoveCode> moves;
  /// The side whose win is proven, if the moves go on to that end.
  std::optional<Side> winner;
  /// The moves from `begin` up to `end`, as the record would have them.
  std::function<std::string(std::size_t begin, std::size_t end)> text;
};

/// A fault, beside the move that should have been played.
struct Comparison {
  /// With its mark: "Qg5??".
  std::string move;
  Sequel played;
  Sequel better;

  [[nodiscard]] Side mover() const { return played.start.side(); }
  [[nodiscard]] Phrase rival() const { return played.start.game().sides[index_of(opponent(mover()))]; }
};

/// A fact that the first moves of a sequel show.
struct Reason {
  Cause cause;
  /// A sentence without its full stop.
  Message text;
  /// Of the better sequel for a cause that the move misses, and otherwise of the played one.
  std::size_t moves = 0;

  [[nodiscard]] bool is_missed() const {
    return cause == Cause::MissesWin || cause == Cause::MissesMaterial || cause == Cause::MissesTuzdyk;
  }
};

struct Coaching {
  /// For the first look at each position.
  std::uint64_t positions;
  /// What a second and a third look cost, in first looks.
  std::array<std::size_t, 2> deeper_looks;
  /// Third looks stop where a game has cost this many first looks for each position: about a fifth of a second.
  std::size_t most_cost;
  /// The chance of winning, with a draw as half, of a side that leads by `score` hundredths of a unit.
  double (*chance)(const Board& board, int score);
  std::optional<Reason> (*explain)(const Comparison& fault);
  /// The evaluator is steady enough to tell small faults from noise.
  bool finds_inaccuracies = true;
  /// How many moves make one and the same win: in Aether, either piece may jump onto the other.
  std::ptrdiff_t ways_to_win = 1;
};

/// A proven win that a move allows or misses.
std::optional<Reason> explain_win(const Comparison& fault);

/// How a game counts its men or stones.
struct Material {
  /// The first player's lead.
  int (*lead)(const Board& board);
  /// Nothing is being taken, to judge by the best move. That is null at the end of a line.
  bool (*is_quiet)(const Board& board, const MoveCode* next);
  /// Less is not worth a word.
  int least;
  /// A reader follows no more moves than these.
  std::size_t horizon;
};
/// Material that is won in the first moves of a sequel, which end in a quiet position, and that the rest of it keeps.
struct Gain {
  /// The mover would have won it with the better move. Otherwise the opponent wins it.
  bool is_missed;
  std::size_t moves;
  int amount;
};
/// The larger of the two, where the other sequel does not have it too.
std::optional<Gain> material_at_stake(const Comparison& fault, const Material& material);

}  // namespace arbiter
