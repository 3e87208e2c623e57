#pragma once

#include <functional>

#include "core/repair/search/handwriting.hpp"
#include "core/repair/search/reading.hpp"

namespace arbiter {

/// The changes come in groups, by how many there are to try and how seldom they are right.
enum class Group : std::uint8_t {
  Likely,    ///< A wrong character, a swap, a doubled move, and moves for a gap that the sheet shows.
  Unlikely,  ///< Any other move in the place of one, a move left out, a stray one.
  Row,       ///< A move of each player left out, the first player's first.
  Pair,      ///< The same, or the second player's first.
};

/// Thinks of the changes that can be made at one place of a sheet.
class Proposer {
 public:
  using Take = std::function<void(const Correction&)>;

  Proposer(const Sheet& sheet, std::uint64_t& work);

  /// Calls `take` with each change of the group that costs at most `most`, at the place where `play` stands.
  void propose(const Playthrough& play, Group group, Cost most, const Take& take);

 private:
  void replace(Cost least, Cost most);
  void fill();
  void insert(Correction change);
  void swap();
  void drop_lone();
  void drop_doubled();
  [[nodiscard]] bool is_written(std::size_t offset) const;
  [[nodiscard]] bool is_a(Sheet::Place::Kind kind, std::size_t offset) const;
  std::vector<MoveCode> legal_moves(const Board& board);

  const Sheet& sheet_;
  std::uint64_t& work_;
  Handwriting handwriting_;
  std::unique_ptr<Board> scratch_;
  // Of the current call.
  const Playthrough* play_ = nullptr;
  const Take* take_ = nullptr;
  std::uint32_t at_ = 0;
};

}  // namespace arbiter
