#pragma once

#include "core/games/chess/position.hpp"

namespace arbiter::chess {

/// Play reaches at most 218 moves, but a FEN may hold sixteen queens of 27 moves each.
using Moves = MoveList<Move, 16 * 27>;

Moves legal_moves(const Position& position);
bool has_legal_move(const Position& position);

/// The castling move on one wing, if the right to it stands.
std::optional<Move> castling_move(const Position& position, Wing wing);
/// The pieces that stand in the way of the king or the rook.
Bitboard castling_blockers(const Position& position, Move castle);
bool can_castle(const Position& position, Move castle);

}  // namespace arbiter::chess
