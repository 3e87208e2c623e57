#pragma once

#include "core/record/dialect.hpp"

namespace arbiter {

/// The way a game is already written, so that new moves fit in.
struct HouseStyle {
  const Dialect* dialect = nullptr;
  Style moves = 0;
  bool uses_numbers = false;
  Numbering numbering;
  /// In pairs, the second player's move has a number too.
  bool numbers_both = false;
  bool bold = false;
  bool space_after_number = true;
  /// For single numbering: how the second player's number ends.
  MoveNumber::Ending second_ending = MoveNumber::Dot;

  /// What a new game in the notation gets.
  static HouseStyle standard(const Dialect& dialect);
  /// The same, but counting moves as the record does.
  static HouseStyle standard(const Record& record);
  static HouseStyle of(const Record& record);

  /// "12." or "12...", for the move to be made on `board`.
  [[nodiscard]] std::string number(const Board& board) const { return number(board.ply(), board.side()); }
  [[nodiscard]] std::string number(std::uint32_t ply, Side side) const;
  /// Whether the next move takes a number. `interrupted` says that it does not directly follow a move.
  [[nodiscard]] bool number_is_due(const Board& board, bool interrupted) const;
  /// The same, for a caller that knows the ply of the move before.
  [[nodiscard]] bool number_is_due(const Board& board, bool interrupted, std::uint32_t ply_before) const;
  [[nodiscard]] std::string spell(const Board& board, MoveCode move) const {
    return dialect->writer.spell(board, move, moves);
  }
  [[nodiscard]] std::string with_number(const Board& board, std::string_view move) const;
  /// Moves in a row, each with the number that is due.
  [[nodiscard]] std::string spell_line(const Board& board, std::span<const MoveCode> line, bool first_takes_number,
                                       std::string_view separator = " ") const;
};

}  // namespace arbiter
