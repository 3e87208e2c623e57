// What an editor finds in the games of many files. Each search is given one segment at a time, on any thread.

#pragma once

#include <set>

#include "core/collection/query.hpp"
#include "core/document/game_tree.hpp"

namespace arbiter {

/// A game in a list of results.
struct GameEntry {
  Range range;
  Message title;
  /// Text from the file.
  std::string date;
  Result result = Result::Unfinished;
  /// The numbered move of a reference, or for the explorer what was played next.
  std::string move;
};

/// The games that reach a position.
struct Reach {
  static constexpr std::size_t kMostListed = 50;
  struct Listed {
    std::size_t file;
    std::size_t index;
    /// The move that gets there.
    TokenIndex move;
  };

  NextMoves next;
  std::size_t games = 0;
  std::size_t unjudged = 0;
  std::vector<Listed> listed;

  void add(const Reach& later);
};

/// Whose games the explorer counts, as the user has typed it. Each part may be empty.
struct ExplorerFilter {
  std::string player;
  std::optional<Side> side;
  /// "2024", "2020-2024", "2020-" or "-2019".
  std::string years;

  /// Adds the conditions to a query, and returns sentences on what they leave in, or on why one does not count.
  std::vector<Message> narrow(Query& query, const GameInfo& game) const;
};

/// Looks for a position in the main lines of all games but the one that asks.
class Explorer {
 public:
  /// `conditions` has no position.
  Explorer(const GameTree& asking, std::shared_ptr<const Board> board, Query conditions);
  /// `file` is the caller's number for the game's file.
  void visit(GameView& game, std::size_t file, Reach& reach) const;

 private:
  std::shared_ptr<const Board> board_;
  Query query_;
  std::set<std::shared_ptr<const Segment>> own_;
};

GameEntry explored_game(const Document& document, const Reach::Listed& listed);

/// Finds the moves that reach a position, in variations too.
class ReferenceSearch {
 public:
  explicit ReferenceSearch(const std::shared_ptr<const Board>& board) : query_{{{{board}}}, true}, key_(board->key()) {}
  std::vector<GameEntry> operator()(GameView& game) const;

 private:
  Query query_;
  std::uint64_t key_;
};

/// Finds a game whose players and event hold each of some words.
class NameSearch {
 public:
  explicit NameSearch(std::string_view words);
  std::vector<GameEntry> operator()(GameView& game) const;

 private:
  std::vector<Name> words_;
};

}  // namespace arbiter
