#pragma once

#include "core/publish/game/typesetter.hpp"
#include "core/publish/giveaways.hpp"
#include "core/publish/lesson/lesson.hpp"

namespace arbiter {

/// Turns games into puzzles, and keeps all that could give one away for its solution.
class Worksheet {
 public:
  explicit Worksheet(Typesetter& typesetter) : typesetter_(typesetter) {}

  /// Adds what stands in the segment's place: its puzzles, nothing for a part of a solution, or else itself.
  void add(const Document& document, std::size_t index, const Analysis& analysis, SetBlock& place);
  /// The section that ends the page. Empty with no puzzle.
  [[nodiscard]] std::string solutions() const;

 private:
  struct Solution {
    Side solver;
    /// A lesson puts prose between them.
    std::vector<std::string> parts;
    Giveaways giveaways;
  };

  std::string set(const Document& document, std::size_t index, const Analysis& analysis);
  std::string ask(const Analysis& game, Node position);
  std::string set_puzzle(const Board& board, const std::string& words, const Article& solution);

  Typesetter& typesetter_;
  std::vector<Solution> solutions_;
  /// The puzzle of the game that a lesson is at, for each board game.
  std::map<const GameInfo*, std::size_t> asked_;
};

}  // namespace arbiter
