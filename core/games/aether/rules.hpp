#pragma once

#include "core/games/aether/position.hpp"
#include "core/games/evaluator.hpp"

namespace arbiter::aether {

std::unique_ptr<Evaluator> make_solver();
extern const Coaching kCoaching;
BoardTest material_test(std::string_view text);

inline bool looks_like_ranks(std::string_view word) {
  return std::ranges::count(word, '/') >= 2 && std::ranges::count(word, ',') >= 4 &&
         word.find_first_not_of("0123456789.,/") == std::string_view::npos;
}

struct Aether {
  using Position = aether::Position;
  using Move = aether::Move;

  static constexpr std::array<std::string_view, 1> kVariants{"aether"};
  static constexpr std::array<KnownTag, 1> kTags{{{"Size", phrase("The width of an Aether board: 3, 4 or 5")}}};
  static constexpr GameInfo kInfo{.name = phrase("Aether"),
                                  .variants = kVariants,
                                  .sides = {player_name(Side::First), player_name(Side::Second)},
                                  .tags = kTags,
                                  .looks_like_board = looks_like_ranks,
                                  .make_solver = make_solver,
                                  .coaching = &kCoaching,
                                  .board_endings = {" 1", " 2"},
                                  .material_test = material_test};

  static Start<Position> start(const Setup& setup);
  static Setup setup_of(const Position& position);
  static Moves legal_moves(const Position& position);
  static std::optional<Ending> ending(const Position& position);
  static std::string position_string(const Position& position);

  static Message describe(const Position& before, Move move);
  static Gesture gesture(const Position& before, Move move) {
    return {before.name_of(move.from), before.name_of(move.to), ""};
  }
  static std::optional<Inlay> inlay(const Position& before, Move move);

  /// A diagram, as the notation reads it.
  static std::string grid(const Position& position);
  static std::string text_board(const Position& position, const Played* last, const PictureOptions& options);
  static std::string picture(const Position& position, const Played* last, const PictureOptions& options);
};

static_assert(Rules<Aether>);

}  // namespace arbiter::aether
