#pragma once

// Who played in some games, under which spellings, and how each scored.

#include <deque>
#include <unordered_map>

#include "core/record/people/names.hpp"
#include "core/record/record.hpp"

namespace arbiter {

struct Score {
  /// Unfinished ones included.
  std::size_t games = 0;
  std::size_t wins = 0;
  std::size_t draws = 0;
  std::size_t losses = 0;

  [[nodiscard]] double points() const { return static_cast<double>(2 * wins + draws) / 2; }
};

struct Player : Score {
  /// As the tags have them: the fullest first, and of those the commonest.
  std::vector<std::string> spellings;

  [[nodiscard]] const std::string& name() const { return spellings.front(); }
};

class Standings {
 public:
  Standings() = default;
  Standings(const Standings&) = delete;
  Standings& operator=(const Standings&) = delete;

  /// Takes what `players_of` and `awarded_result` give. An empty name is nobody's, and so is `BYE`.
  void add(const std::array<std::string, 2>& players, Result result);

  /// Those that name a player.
  [[nodiscard]] std::size_t games() const { return games_; }
  /// The best first. A spelling goes with a fuller one that it can be, unless it can be two people, as `Orlin,V` beside
  /// Vera and Victor, or the two have played each other.
  [[nodiscard]] std::vector<Player> players(Name::Likeness likeness = Name::Likeness::Close) const;

 private:
  struct Spelling {
    std::string text;
    Score score;
    std::vector<std::uint32_t> opponents;
  };
  /// standings.cpp.
  class Grouping;

  std::size_t games_ = 0;
  std::deque<Spelling> spellings_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
};

}  // namespace arbiter
