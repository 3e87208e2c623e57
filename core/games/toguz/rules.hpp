#pragma once

#include "core/games/toguz/position.hpp"

namespace arbiter::toguz {

std::unique_ptr<Evaluator> make_engine();
extern const Coaching kCoaching;
BoardTest material_test(std::string_view text);

struct Toguz {
  using Position = toguz::Position;
  using Move = toguz::Move;

  static constexpr std::array<std::string_view, 2> kVariants{"toguz", "bestemshe"};
  static constexpr std::array<KnownTag, 1> kTags{
      {{"Rules", phrase("A toguz house rule: with extra-move, a tuzdyk earns another move")}}};
  static constexpr GameInfo kInfo{.name = phrase("toguz kumalak"),
                                  .variants = kVariants,
                                  .sides = {player_name(kSouth), player_name(kNorth)},
                                  .tags = kTags,
                                  .looks_like_board = looks_like_rows,
                                  .make_engine = make_engine,
                                  .coaching = &kCoaching,
                                  .mirrored = "19283746",
                                  .board_endings = {" 0 0 S", " 0 0 N"},
                                  .material_test = material_test};

  static Start<Position> start(const Setup& setup);
  static Setup setup_of(const Position& position);
  static Moves legal_moves(const Position& position);
  static std::optional<Ending> ending(const Position& position);
  static std::vector<MoveTraits> traits(const Position& position, const Played* last);
  static std::span<const std::int16_t> trait_weights();
  static std::string position_string(const Position& position) { return write_position(position); }

  static Message describe(const Position& before, Move move);
  static Gesture gesture(const Position& before, Move move) { return {before.form.name_of(move.from), "", ""}; }
  static std::optional<Inlay> inlay(const Position& before, Move move);

  static std::string grid(const Position& position);
  static std::string text_board(const Position& position, const Played* last, const PictureOptions& options);
  static std::string picture(const Position& position, const Played* last, const PictureOptions& options);
};

static_assert(Rules<Toguz>);

/// The path of a sowing on a board whose other stones are unknown.
std::string sowing_text(Form form, Pit from, int stones);
std::string sowing_picture(Form form, Pit from, int stones, const PictureOptions& options);

}  // namespace arbiter::toguz
