#pragma once

#include "core/publish/typesetter.hpp"

namespace arbiter {

/// Turns games into puzzles, and keeps all that could give one away for its solution.
class Worksheet {
 public:
  explicit Worksheet(Typesetter& typesetter) : typesetter_(typesetter) {}

  /// Returns what stands in the segment's place: its puzzles, nothing for a part of a solution, or else itself.
  std::string add(const Document& document, std::size_t index, const Analysis& analysis);
  /// The segment that was added last goes on with a solution. Returns that part's number, for `introduce`.
  [[nodiscard]] std::optional<std::size_t> sequel() const { return sequel_; }
  /// Puts the prose of a lesson before such a part.
  void introduce(std::size_t sequel, const std::string& html) { sequels_[sequel].html.insert(0, html); }
  /// The section that ends the page. Empty with no puzzle.
  [[nodiscard]] std::string solutions() const;

 private:
  struct Asked {
    std::size_t solution;
    Side solver;
  };
  struct Sequel {
    std::size_t solution;
    std::string html;
  };

  std::string ask(const Analysis& game, Node position);
  std::string set_puzzle(const Board& board, const std::string& words, const Article& solution);

  Typesetter& typesetter_;
  std::vector<std::string> solutions_;
  std::vector<Sequel> sequels_;
  std::optional<std::size_t> sequel_;
  /// The puzzle of the game that a lesson is at, for each board game.
  std::map<const GameInfo*, Asked> asked_;
};

}  // namespace arbiter
