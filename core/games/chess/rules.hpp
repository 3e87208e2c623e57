#pragma once

#include "core/games/board.hpp"
#include "core/games/chess/fen.hpp"
#include "core/games/chess/moves.hpp"

namespace arbiter::chess {

std::string uci_name(const Board& board, MoveCode move);
bool suits_uci(const Board& board);
/// White's, in pawns.
int material_lead(const Position& position);
extern const Coaching kCoaching;
BoardTest material_test(std::string_view text);

struct Chess {
  using Position = chess::Position;
  using Move = chess::Move;

  static constexpr std::array<std::string_view, 2> kVariants{"chess", "chess960"};
  static constexpr std::array<KnownTag, 2> kTags{
      {{"ECO", phrase("The opening's code in the Encyclopaedia of Chess Openings")},
       {"Letters", phrase("The language of the piece letters, such as de or ru")}}};
  static constexpr GameInfo kInfo{.name = phrase("chess"),
                                  .variants = kVariants,
                                  .sides = {player_name(kWhite), player_name(kBlack)},
                                  .tags = kTags,
                                  .looks_like_board = looks_like_fen,
                                  .coaching = &kCoaching,
                                  .uci_name = chess::uci_name,
                                  .suits_uci = suits_uci,
                                  .mirrored = "ahbgcfde18273645",
                                  .board_endings = {" w", " b"},
                                  .material_test = material_test};

  static Start<Position> start(const Setup& setup);
  static Setup setup_of(const Position& position);
  static Moves legal_moves(const Position& position) { return chess::legal_moves(position); }
  /// Mate and stalemate only. Real games go on after repetitions, the 75-move rule and dead positions.
  static std::optional<Ending> ending(const Position& position);
  static std::vector<MoveTraits> traits(const Position& position, const Played* last);
  static std::span<const std::int16_t> trait_weights();
  static bool are_twins(Move one, Move other) {
    return one.to == other.to && one.lands == other.lands && one.lands != Pawn && one.from != other.from;
  }
  static std::string position_string(const Position& position) { return write_fen(position); }

  static Message describe(const Position& before, Move move);
  static std::string uci_name(const Position& before, Move move);
  static Gesture gesture(const Position& before, Move move);
  static std::optional<Inlay> inlay(const Position& before, Move move);

  static std::string grid(const Position& position);
  static std::string text_board(const Position& position, const Played* last, const PictureOptions& options);
  static std::string picture(const Position& position, const Played* last, const PictureOptions& options);
};

static_assert(Rules<Chess>);

}  // namespace arbiter::chess
