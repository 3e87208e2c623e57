#pragma once

// Attack sets from "kindergarten" bitboards: a multiplication gathers the occupied squares of one line into an index.
// The tables take 10 KiB and are built by the compiler, and no special instruction is needed.

#include <array>

#include "core/games/chess/types.hpp"

namespace arbiter::chess {
namespace detail {

struct SquareMasks {
  Bitboard rank;
  Bitboard diagonal;
  Bitboard antidiagonal;
  Bitboard knight;
  Bitboard king;
  std::array<Bitboard, 2> pawn;
  /// All that a queen would reach on an empty board.
  Bitboard rays;
};

struct AttackTables {
  std::array<SquareMasks, 64> masks;
  /// By the slider's file and the line's index: the attacked files, on every rank.
  std::array<std::array<Bitboard, 64>, 8> along_line;
  /// By the slider's rank and the file's index: the attacked squares, on the a-file.
  std::array<std::array<Bitboard, 64>, 8> along_file;
};

extern const AttackTables kTables;

constexpr std::size_t line_index(Bitboard occupied_on_line) { return occupied_on_line * file_mask(1) >> 58U; }
constexpr std::size_t file_index(Bitboard occupied_on_a_file) {
  return occupied_on_a_file * 0x0004081020408000ULL >> 58U;
}

inline Bitboard along(Bitboard line, Square from, Bitboard occupied) {
  return line & kTables.along_line[file_of(from)][line_index(line & occupied)];
}

}  // namespace detail

inline Bitboard pawn_attacks(Side side, Square from) { return detail::kTables.masks[from].pawn[index_of(side)]; }
inline Bitboard knight_attacks(Square from) { return detail::kTables.masks[from].knight; }
inline Bitboard king_attacks(Square from) { return detail::kTables.masks[from].king; }
inline Bitboard queen_rays(Square from) { return detail::kTables.masks[from].rays; }

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
  const detail::SquareMasks& masks = detail::kTables.masks[from];
  return detail::along(masks.diagonal, from, occupied) | detail::along(masks.antidiagonal, from, occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
  const std::size_t index = detail::file_index((occupied >> file_of(from)) & file_mask(0));
  return detail::along(detail::kTables.masks[from].rank, from, occupied) |
         detail::kTables.along_file[rank_of(from)][index] << file_of(from);
}

/// For any piece but a pawn. It computes every kind and picks one, which is faster than a mispredicted branch.
inline Bitboard piece_attacks(Piece piece, Square from, Bitboard occupied) {
  const Bitboard diagonals = bishop_attacks(from, occupied);
  const Bitboard lines = rook_attacks(from, occupied);
  const std::array<Bitboard, 6> by_piece{0,     knight_attacks(from), diagonals,
                                         lines, diagonals | lines,    king_attacks(from)};
  return by_piece[piece];
}

/// The squares strictly between two that share a line; empty otherwise.
inline Bitboard between(Square a, Square b) {
  const Piece slider = file_of(a) == file_of(b) || rank_of(a) == rank_of(b) ? Rook : Bishop;
  if ((queen_rays(a) & bit(b)) == 0) return 0;
  return piece_attacks(slider, a, bit(b)) & piece_attacks(slider, b, bit(a));
}

}  // namespace arbiter::chess
