#pragma once

#include "core/repair/search/sheet.hpp"

namespace arbiter {

/// One difference between a sheet and a game: some places, and the moves that are played for them.
struct Correction {
  enum Kind : std::uint8_t {
    Replace,  ///< Another move was meant.
    Fill,     ///< Moves for places that are illegible or missing.
    Insert,   ///< Moves before a place, where the sheet shows no gap.
    Drop,
    Swap,
    Unmark,   ///< The written move, without what it falsely says.
    Recount,  ///< No move is missing where the numbers skip.
    Choose,   ///< One of the moves that a place stands for as it is: in another letter case, or on the other sheet.
  };
  Kind kind;
  std::uint32_t at;
  std::uint8_t places;
  std::uint8_t count;
  std::array<MoveCode, 2> moves{};
  Cost cost = 0;

  [[nodiscard]] std::span<const MoveCode> played() const { return {moves.data(), count}; }
  [[nodiscard]] std::size_t end() const { return at + places; }
  [[nodiscard]] bool alters_play() const { return kind != Unmark && kind != Recount; }
  bool operator==(const Correction& other) const {
    return at == other.at && places == other.places && count == other.count && moves == other.moves;
  }
};

/// A way to read a sheet, as far as that goes.
struct Reading {
  /// In the order of the sheet.
  std::vector<Correction> changes;
  /// The first place that cannot be read so, or the size of the sheet.
  std::size_t reach = 0;
  /// Of the changes, and of the marks that do not fit.
  Cost cost = 0;

  [[nodiscard]] bool has(const Correction& change) const { return std::ranges::count(changes, change) > 0; }
};

/// Plays through a sheet with some changes, a step at a time.
class Playthrough {
 public:
  Playthrough(const Sheet& sheet, std::span<const Correction> changes)
      : sheet_(&sheet), changes_(changes), board_(sheet.start().clone()) {}

  /// Goes to where another one stands, with no allocation.
  void assign(const Playthrough& other);

  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] std::size_t at() const { return at_; }
  [[nodiscard]] Cost cost() const { return cost_; }
  /// Equal where the same moves were played.
  [[nodiscard]] std::uint64_t key() const { return key_; }
  /// The change that the next step makes, if it makes one.
  [[nodiscard]] const Correction* change() const {
    return !changes_.empty() && changes_.front().at == at_ ? &changes_.front() : nullptr;
  }
  /// How many places from here on are as they were written.
  [[nodiscard]] std::size_t untouched() const {
    return (changes_.empty() ? sheet_->size() : changes_.front().at) - at_;
  }
  /// It has stopped where the place stands for several moves.
  [[nodiscard]] bool is_at_fork() const { return is_at_fork_; }
  /// The moves of the last step.
  [[nodiscard]] std::span<const MoveCode> played() const { return {played_.data(), count_}; }

  /// False at the end, and at a place that does not fit. The board is then of no use.
  bool step();
  /// Makes a change here that is not one of its own. The moves must be legal.
  void make(const Correction& change);

 private:
  const Sheet* sheet_;
  /// Those still to come.
  std::span<const Correction> changes_;
  std::unique_ptr<Board> board_;
  std::size_t at_ = 0;
  Cost cost_ = 0;
  std::uint64_t key_ = 0;
  std::array<MoveCode, 2> played_{};
  std::size_t count_ = 0;
  bool is_at_fork_ = false;
};

/// The changes, and among them a `Choose` wherever the move that is played is not that of the sheet's own token.
std::vector<Correction> with_choices(const Sheet& sheet, std::span<const Correction> changes);

/// The moves of a reading, as far as it goes.
std::vector<MoveCode> moves_of(const Sheet& sheet, const Reading& reading);

}  // namespace arbiter
