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

constexpr std::array<Bitboard, 8> origins_of(Side side, Square target) {
  const int file = file_of(target);
  const int rank = rank_of(target);
  const int back = side == kWhite ? -1 : 1;
  std::array<Bitboard, 8> origins{};
  origins[Pawn] = square_if_on_board(file - 1, rank + back) | square_if_on_board(file + 1, rank + back);
  origins[kPush] = square_if_on_board(file, rank + back);
  if (rank + 3 * back == home_rank(side)) origins[kPush] |= square_if_on_board(file, rank + 2 * back);
  origins[Bishop] = slide(target, 1, 1, 0) | slide(target, 1, -1, 0);
  origins[Rook] = slide(target, 1, 0, 0) | slide(target, 0, 1, 0);
  origins[Queen] = origins[Bishop] | origins[Rook];
  for (int files = -2; files <= 2; ++files) {
    for (int ranks = -2; ranks <= 2; ++ranks) {
      const int squared_distance = files * files + ranks * ranks;
      if (squared_distance == 5) origins[Knight] |= square_if_on_board(file + files, rank + ranks);
      if (squared_distance == 1 || squared_distance == 2)
        origins[King] |= square_if_on_board(file + files, rank + ranks);
    }
  }
  return origins;
}

constexpr void add_ray(AttackTables& tables, Square from, int file_step, int rank_step) {
  Bitboard ray = 0;
  for (int distance = 1; distance < 8; ++distance) {
    const Bitboard next =
        square_if_on_board(file_of(from) + file_step * distance, rank_of(from) + rank_step * distance);
    if (next != 0) tables.between[from][first_square(next)] = ray;
    ray |= next;
  }
  for (Bitboard rest = ray; rest != 0;) {
    const Square square = pop_square(rest);
    tables.beyond[from][square] = ray ^ tables.between[from][square] ^ bit(square);
  }
}

constexpr AttackTables build_tables() {
  AttackTables tables{};
  for (Square square = 0; square < 64; ++square) {
    tables.masks[square] = {slide(square, 1, 0, 0), slide(square, 1, 1, 0), slide(square, 1, -1, 0)};
    for (const Side side : {kWhite, kBlack}) tables.origins[index_of(side)][square] = origins_of(side, square);
    for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) add_ray(tables, square, way % 3 - 1, way / 3 - 1);
  }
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
