#pragma once

#include <utility>

#include "core/games/game.hpp"

namespace arbiter::toguz {

constexpr Side kSouth = Side::First;
constexpr Side kNorth = Side::Second;
constexpr Phrase player_name(Side side) { return side == kSouth ? phrase("South") : phrase("North"); }
constexpr char side_letter(Side side) { return side == kSouth ? 'S' : 'N'; }

/// A pit's place in the order of sowing: South's pits from 0, then North's.
using Pit = std::uint8_t;
constexpr Pit kNoPit = 0xFF;
/// Counts are bytes, so a position holds no more stones than this.
constexpr int kMostStones = 250;

/// The measures of a game of this family.
struct Form {
  /// Pits on each side, and stones in each at the start.
  std::uint8_t pits = 9;
  bool has_tuzdyk = true;

  bool operator==(const Form&) const = default;
  [[nodiscard]] constexpr Pit all_pits() const { return static_cast<Pit>(2 * pits); }
  [[nodiscard]] constexpr int half_the_stones() const { return pits * pits; }
  /// `number` counts from 1.
  [[nodiscard]] constexpr Pit pit(Side side, int number) const {
    return static_cast<Pit>(static_cast<int>(side) * pits + number - 1);
  }
  [[nodiscard]] constexpr Side side_of(Pit pit) const { return pit < pits ? kSouth : kNorth; }
  [[nodiscard]] constexpr int number_of(Pit pit) const { return (pit < pits ? pit : pit - pits) + 1; }
  /// "S6".
  [[nodiscard]] std::string name_of(Pit pit) const {
    return {side_letter(side_of(pit)), static_cast<char>('0' + number_of(pit))};
  }
  /// The first stone goes back into the emptied pit, unless it is the only one.
  [[nodiscard]] constexpr Pit last_pit(Pit from, int stones) const {
    return static_cast<Pit>((from + stones - (stones > 1 ? 1 : 0)) % all_pits());
  }
};

/// A sowing, with what its last stone does.
struct Move {
  Pit from;
  Pit last;
  /// The stones taken from the last pit by an even capture.
  std::uint8_t captured;
  bool makes_tuzdyk;
};

/// The three restrictions on a pit that the last stone brings to three.
enum class TuzdykBar : std::uint8_t { None, HasOne, LastPit, SameNumber };

struct Position {
  std::array<std::uint8_t, 18> stones{};
  std::array<std::uint8_t, 2> kazan{};
  /// By owner. A tuzdyk lies in the opponent's row.
  std::array<Pit, 2> tuzdyk{kNoPit, kNoPit};
  Form form;
  Side side = kSouth;
  /// The house rule that a tuzdyk earns another move.
  bool extra_move_rule = false;
  std::uint32_t move_number = 1;

  [[nodiscard]] std::uint32_t ply() const { return 2 * (move_number - 1) + static_cast<std::uint32_t>(side); }
  [[nodiscard]] std::uint64_t key() const;
  /// A position string does not name the house rule, so that does not count here.
  [[nodiscard]] bool has_board_of(const Position& other) const {
    return stones == other.stones && tuzdyk == other.tuzdyk && form == other.form;
  }
  [[nodiscard]] bool is_same_as(const Position& other) const {
    return kazan == other.kazan && side == other.side && has_board_of(other);
  }
  /// False only where no play leads from here to `goal`.
  [[nodiscard]] bool may_reach(const Position& goal) const {
    return kazan[0] <= goal.kazan[0] && kazan[1] <= goal.kazan[1];
  }
  [[nodiscard]] int stones_of(Side owner) const;
  [[nodiscard]] bool is_tuzdyk(Pit pit) const { return pit == tuzdyk[0] || pit == tuzdyk[1]; }
  /// The side to move has no stones.
  [[nodiscard]] bool is_atsyz() const { return stones_of(side) == 0; }
  /// The kazans alone have ended the game.
  [[nodiscard]] bool is_decided() const {
    const int half = form.half_the_stones();
    return kazan[0] > half || kazan[1] > half || (kazan[0] == half && kazan[1] == half);
  }

  /// What the last pit holds once `from` is sown, before anything is taken.
  [[nodiscard]] int landing_count(Pit from) const;
  [[nodiscard]] TuzdykBar tuzdyk_bar(Pit pit) const;
  /// The move from a pit that holds stones.
  [[nodiscard]] Move move_from(Pit from) const;
  void play(Move move);
  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }
};

// These are here so that the replay's loop can take them in.

inline int Position::landing_count(Pit from) const {
  const int sown = stones[from];
  const Pit last = form.last_pit(from, sown);
  return (last == from ? 0 : stones[last]) + (sown - 1) / form.all_pits() + 1;
}

inline TuzdykBar Position::tuzdyk_bar(Pit pit) const {
  if (tuzdyk[index_of(side)] != kNoPit) return TuzdykBar::HasOne;
  if (form.number_of(pit) == form.pits) return TuzdykBar::LastPit;
  const Pit theirs = tuzdyk[index_of(opponent(side))];
  return theirs != kNoPit && form.number_of(theirs) == form.number_of(pit) ? TuzdykBar::SameNumber : TuzdykBar::None;
}

inline Move Position::move_from(Pit from) const {
  Move move{from, form.last_pit(from, stones[from]), 0, false};
  if (form.side_of(move.last) == side || is_tuzdyk(move.last)) return move;
  const int count = landing_count(from);
  if (count % 2 == 0) move.captured = static_cast<std::uint8_t>(count);
  move.makes_tuzdyk = count == 3 && form.has_tuzdyk && tuzdyk_bar(move.last) == TuzdykBar::None;
  return move;
}

inline void Position::play(Move move) {
  // Sowing backwards from the last pit needs no special case for a single stone.
  int pit = move.last;
  for (int left = std::exchange(stones[move.from], 0); left > 0; --left) {
    ++stones[pit];
    pit = (pit == 0 ? form.all_pits() : pit) - 1;
  }
  if (move.captured != 0) kazan[index_of(side)] += std::exchange(stones[move.last], 0);
  if (move.makes_tuzdyk) tuzdyk[index_of(side)] = move.last;
  for (const std::size_t owner : {0, 1}) {
    if (tuzdyk[owner] != kNoPit) kazan[owner] += std::exchange(stones[tuzdyk[owner]], 0);
  }
  if (move.makes_tuzdyk && extra_move_rule) return;
  move_number += static_cast<std::uint32_t>(side);
  side = opponent(side);
}

using Moves = MoveList<Move, 9>;
using Played = Step<Position, Move>;

// position_string.cpp
/// Reads PlayStrategy's form into `blank`, which brings the form of the board and the house rule.
Start<Position> read_position(std::string_view text, Position blank);
bool looks_like_rows(std::string_view word);
std::string write_position(const Position& position);

}  // namespace arbiter::toguz
