#pragma once

// Asking each game of a collection whether it is wanted. There is no index: a scan is fast enough.

#include "core/collection/position_filter.hpp"
#include "core/collection/tag_test.hpp"
#include "core/document/game_view.hpp"
#include "core/record/people/names.hpp"

namespace arbiter {

struct Match {
  enum Answer : std::uint8_t {
    No,
    Yes,
    Unknown,   ///< The game could not be followed as far as the answer takes.
    Doubtful,  ///< All else agrees, and its date may or may not.
  };
  Answer answer = No;
  /// The move that reaches the position, or `kNoToken` for the start.
  TokenIndex move = kNoToken;
  /// What was played from there.
  std::optional<MoveCode> next;
  Result result = Result::Unfinished;
};

/// The conditions that a game must meet, all of them.
struct Query {
  /// The last one gives the next move.
  std::vector<PositionFilter> positions;
  bool in_variations = false;
  /// With no side, either player may have the name.
  std::vector<std::pair<Name, std::optional<Side>>> players;
  std::vector<TagTest> tags;

  /// An empty name is no condition.
  void add_player(std::string_view name, std::optional<Side> side) {
    if (!name.empty()) players.emplace_back(Name(name), side);
  }
  [[nodiscard]] bool is_empty() const { return positions.empty() && players.empty() && tags.empty(); }

  /// `record` has its tokens. It is replayed only as far as the answer takes.
  [[nodiscard]] Match match(const SegmentInfo& info, Record& record) const;
  /// The same for the whole game that starts in a segment. With `replays`, one that matches is left replayed to its
  /// end.
  [[nodiscard]] Match match_whole(GameView& game, bool replays) const;
  /// For a table of next moves. With no position asked for, a replayed game's next move is its first from the usual
  /// start.
  [[nodiscard]] Match with_next_move(Match match, const Record& record) const;
};

/// The moves that were played from one position, and how those games ended.
class NextMoves {
 public:
  struct Row {
    MoveCode move;
    /// By `Result`.
    std::array<std::size_t, 4> results{};

    [[nodiscard]] std::size_t games() const { return results[0] + results[1] + results[2] + results[3]; }
    [[nodiscard]] std::size_t ended_in(Result result) const { return results[static_cast<std::size_t>(result)]; }
  };

  void add(MoveCode move, Result result) { ++row_of(move).results[static_cast<std::size_t>(result)]; }
  void add(const NextMoves& later);
  [[nodiscard]] std::size_t games_of(MoveCode move) const {
    const auto found = std::ranges::find(rows_, move, &Row::move);
    return found == rows_.end() ? 0 : found->games();
  }
  /// The most played first, and equals in the order in which they were met.
  [[nodiscard]] std::vector<Row> rows() const;

 private:
  Row& row_of(MoveCode move);

  std::vector<Row> rows_;
};

}  // namespace arbiter
