#pragma once

#include <map>

#include "cli/commands/commands.hpp"
#include "core/collection/excerpt.hpp"
#include "core/collection/query.hpp"
#include "core/record/people/standings.hpp"
#include "workspace/pipeline/held_games.hpp"

namespace arbiter::cli {

/// Prints what `find` has found, in one of its formats.
class FoundGames {
 public:
  using Origin = HeldGames::Origin;
  /// A game that is left out, and where the one that stays comes from.
  struct Duplicate {
    Copy copy;
    Origin kept;
  };

  explicit FoundGames(FindFormat format) : format_(format) {}

  /// On any thread, so as to leave little to the one that prints, which makes the call that this returns.
  std::function<void(Origin)> printing(const Record& record, const Match& match, const Duplicate* duplicate = nullptr);
  /// The tables.
  void finish() const;

  /// By `Origin::file`.
  std::vector<std::string> paths;
  ExcerptList games;

 private:
  /// The next moves of one board game, in the notation of its first game.
  struct MoveTable {
    const Dialect* dialect;
    Style letters;
    NextMoves moves;
    std::map<MoveCode, std::string> spellings;
  };

  std::function<void(Origin)> counting(const Record& record, const Match& match);
  std::function<void(Origin)> as_json(const Record& record, const Match& match, const Duplicate* duplicate);
  [[nodiscard]] std::string place_of(Origin origin) const;
  void print_table(const MoveTable& table) const;
  void print_standings() const;

  FindFormat format_;
  std::vector<MoveTable> tables_;
  Standings standings_;
};

}  // namespace arbiter::cli
