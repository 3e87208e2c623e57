// Asking each game of a collection whether it is wanted. There is no index: a scan is fast enough.

#pragma once

#include "core/collection/names.hpp"
#include "core/collection/tag_test.hpp"
#include "core/document/segment.hpp"

namespace arbiter {

struct Match {
  enum Answer : std::uint8_t { No, Yes, Unknown };
  Answer answer = No;
  /// The move that reaches the position, or `kNoToken` for the start.
  TokenIndex move = kNoToken;
  /// What was played from there.
  std::optional<MoveCode> next;
};

/// The conditions that a game must meet, all of them.
struct Query {
  /// One position, as each board game that can read its text has it.
  using Position = std::vector<std::shared_ptr<const Board>>;
  std::vector<Position> positions;
  bool in_variations = false;
  std::vector<NamePart> players;
  std::vector<TagTest> tags;

  /// `record` has its tokens. It is replayed only as far as the answer takes.
  [[nodiscard]] Match match(const SegmentInfo& info, Record& record) const;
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

/// Equal exactly for games with the same start, main line and players. The record has been replayed.
std::string identity_of(const Record& record);

}  // namespace arbiter
