#pragma once

// `review --format text` and `json`.

#include <map>

#include "core/record/people/standings.hpp"
#include "core/review/review.hpp"

namespace arbiter::cli {

/// What is kept of a game for a report.
struct ReviewedGame {
  std::string path;
  Point start;
  const GameInfo* game;
  /// As the tags have them. Either may be empty.
  std::array<std::string, 2> players;
  Message title;
  Result result;
  std::vector<ExplainedFault> faults;
  std::array<std::optional<double>, 2> accuracy;

  /// A line for each fault. `number` counts the games of the file.
  [[nodiscard]] std::string as_json(std::size_t number) const;
  [[nodiscard]] std::string as_text(std::size_t number) const;
};

/// What each player has done wrong over many games.
class ReviewTotals {
 public:
  void add(const ReviewedGame& game);
  /// Empty unless there are several games.
  [[nodiscard]] std::string as_text() const;

 private:
  /// The faults that one player has made in one position.
  struct Habit {
    std::shared_ptr<const Board> board;
    std::vector<std::string> lines;
  };
  struct Totals {
    int games = 0;
    double accuracy = 0;
    std::array<int, kFaultNames.size()> faults{};
    bool has_inaccuracies = false;
    /// Of mistakes and blunders.
    std::array<int, kCauseNames.size()> causes{};
    /// By the position's key.
    std::map<std::uint64_t, Habit> habits;

    void add(const Totals& other);
    [[nodiscard]] std::string as_text(const std::string& name) const;
  };

  std::size_t games_ = 0;
  Standings standings_;
  /// By a name as it is spelled, or by the side where a game has none.
  std::map<std::string, Totals> named_;
  std::map<std::string, Totals> unnamed_;
};

}  // namespace arbiter::cli
