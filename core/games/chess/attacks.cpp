#include "core/games/chess/attacks.hpp"

namespace arbiter::chess::detail {
namespace {

constexpr Bitboard square_if_on_board(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? bit(square_at(file, rank)) : 0;
}

/// Both ways along one line, up to and including the first occupied square.
constexpr Bitboard slide(Square from, int file_step, int rank_step, Bitboard occupied) {
  Bitboard reached = 0;
  for (const int way : {-1, 1}) {
    for (int distance = way;; distance += way) {
      const Bitboard next =
          square_if_on_board(file_of(from) + file_step * distance, rank_of(from) + rank_step * distance);
      reached |= next;
      if ((next & ~occupied) == 0) break;
    }
  }
  return reached;
}

constexpr SquareMasks masks_of(Square from) {
  SquareMasks masks{slide(from, 1, 0, 0), slide(from, 1, 1, 0), slide(from, 1, -1, 0), 0, 0, {0, 0}, 0};
  masks.rays = masks.rank | masks.diagonal | masks.antidiagonal | slide(from, 0, 1, 0);
  for (int files = -2; files <= 2; ++files) {
    for (int ranks = -2; ranks <= 2; ++ranks) {
      const Bitboard target = square_if_on_board(file_of(from) + files, rank_of(from) + ranks);
      const int squared_distance = files * files + ranks * ranks;
      if (squared_distance == 5) masks.knight |= target;
      if (squared_distance == 1 || squared_distance == 2) masks.king |= target;
      if (squared_distance == 2) masks.pawn[ranks > 0 ? 0 : 1] |= target;
    }
  }
  return masks;
}

constexpr AttackTables build_tables() {
  AttackTables tables{};
  for (Square square = 0; square < 64; ++square) tables.masks[square] = masks_of(square);
  // Only the six inner squares of a line can block.
  for (Bitboard inner = 0; inner < 64; ++inner) {
    const Bitboard on_rank = inner << 1U;
    Bitboard on_file = 0;
    for (int i = 0; i < 8; ++i) on_file |= ((on_rank >> i) & 1U) << (8 * i);
    for (int i = 0; i < 8; ++i) {
      tables.along_line[i][line_index(on_rank)] = slide(square_at(i, 0), 1, 0, on_rank) * file_mask(0);
      tables.along_file[i][file_index(on_file)] = slide(square_at(0, i), 0, 1, on_file);
    }
  }
  return tables;
}

}  // namespace

constinit const AttackTables kTables = build_tables();

}  // namespace arbiter::chess::detail
