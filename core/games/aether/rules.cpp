#include "core/games/aether/rules.hpp"

#include <fmt/core.h>

#include "core/text/words.hpp"

namespace arbiter::aether {
namespace {

using Fault = std::optional<SetupFault>;

Fault read_rank(std::string_view text, int rank, Position& position) {
  const std::vector<std::string_view> cells = split(text, ',');
  if (cells.size() != position.size) {
    return bad_position(text, plural(cells.size(), "rank {rank} has {count} cell, not {size}",
                                     "rank {rank} has {count} cells, not {size}", rank + 1, position.size));
  }
  for (int file = 0; file < position.size; ++file) {
    const std::string_view cell = cells[file];
    if (cell == ".") continue;
    if (cell.empty() || !std::ranges::all_of(cell, [&](char c) { return c >= '0' && c < '0' + position.size; })) {
      return bad_position(cell, msg("{cell} holds \"{text}\", not a dot or types from 0 to {type}",
                                    name_of_cell(file, rank), excerpt(cell), position.size - 1));
    }
    Mask& mask = position.cells[position.cell_at(file, rank)];
    for (const char type : cell) mask |= 1U << (type - '0');
    position.won |= mask == position.full_mask();
  }
  return std::nullopt;
}

Fault read_position(std::string_view text, Position& position) {
  const std::vector<std::string_view> fields = split_words(text);
  if (fields.size() != 2 && fields.size() != 3) {
    return bad_position(
        text, msg("it needs three fields: the ranks, the player to move and the count of moves since a merge"));
  }
  const std::vector<std::string_view> ranks = split(fields[0], '/');
  if (ranks.size() < kSmallestSize || ranks.size() > kLargestSize) {
    return bad_position(fields[0], plural(ranks.size(), "the board has {count} rank, not 3, 4 or 5",
                                          "the board has {count} ranks, not 3, 4 or 5"));
  }
  position.size = static_cast<std::uint8_t>(ranks.size());
  for (int rank = 0; rank < position.size; ++rank) {
    if (Fault found = read_rank(ranks[rank], rank, position)) return found;
  }
  if (position.cells == Position{}.cells) return bad_position(fields[0], msg("the board has no piece"));
  if (fields[1] != "1" && fields[1] != "2") {
    return bad_position(fields[1], msg("the player to move is \"{text}\", not 1 or 2", excerpt(fields[1])));
  }
  position.side = fields[1] == "1" ? Side::First : Side::Second;
  position.moves_made = static_cast<std::uint32_t>(position.side);
  const std::optional<int> quiet = fields.size() == 3 ? parse_count(fields[2], kQuietLimit) : 0;
  if (!quiet) {
    return bad_position(fields[2], msg("the count of moves since a merge is \"{text}\", not a number up to {limit}",
                                       excerpt(fields[2]), kQuietLimit));
  }
  position.quiet_moves = static_cast<std::uint8_t>(*quiet);
  return std::nullopt;
}

/// Reads "4" and "4x4".
std::optional<int> size_named(std::string_view text) {
  const std::string key = variant_key(text);
  for (int size = kSmallestSize; size <= kLargestSize; ++size) {
    if (key == std::to_string(size) || key == fmt::format("{0}x{0}", size) || key == fmt::format("{0}×{0}", size))
      return size;
  }
  return std::nullopt;
}

}  // namespace

Start<Position> Aether::start(const Setup& setup) {
  if (const auto& variant = setup.fields[Setup::Variant]) {
    const std::string key = variant_key(*variant);
    if (!key.empty() && key != "aether" && key != "aetherneutral" && key != "neutral" && key != "standard" &&
        key != "fromposition") {
      return {std::nullopt, unknown_variant(Setup::Variant, *variant)};
    }
  }
  std::optional<int> size;
  if (const auto& text = setup.fields[Setup::Size]) {
    size = size_named(*text);
    if (!size)
      return {std::nullopt,
              SetupFault{Code::BadPosition, Setup::Size, msg("The size is \"{text}\", not 3, 4 or 5", excerpt(*text))}};
  }
  const auto& text = setup.fields[Setup::Position];
  if (!text) return {Position::initial(size.value_or(4)), std::nullopt};
  Position position;
  if (Fault found = read_position(*text, position)) return {std::nullopt, std::move(found)};
  if (size && *size != position.size) {
    return {std::nullopt,
            SetupFault{Code::BadPosition, Setup::Size,
                       msg("The size is {size}, but the position has {other_size} ranks", *size, position.size)}};
  }
  return {position, std::nullopt};
}

Setup Aether::setup_of(const Position& position) {
  Setup setup;
  setup.fields[Setup::Position] = position_string(position);
  return setup;
}

Moves Aether::legal_moves(const Position& position) {
  Moves moves;
  if (position.is_over()) return moves;
  for (int file = 0; file < position.size; ++file) {
    for (int rank = 0; rank < position.size; ++rank) {
      const Cell from = position.cell_at(file, rank);
      if (position.cells[from] == 0) continue;
      for (const Cell to : knight_targets(position.size, from)) moves.push_back(position.move_between(from, to));
    }
  }
  return moves;
}

std::optional<Ending> Aether::ending(const Position& position) {
  const Side mover = opponent(position.side);
  if (position.won) return Ending{win_for(mover), msg("{player} wins with the full mask", player_name(mover))};
  if (position.is_over()) return Ending{Result::Draw, msg("it is a draw by fifty moves without a merge")};
  return std::nullopt;
}

std::string Aether::position_string(const Position& position) {
  std::string ranks;
  for (int cell = 0; cell < position.cell_count(); ++cell) {
    if (cell > 0) ranks += cell % position.size == 0 ? '/' : ',';
    ranks += position.cells[cell] == 0 ? "." : digits_of(position.cells[cell]);
  }
  return fmt::format("{} {} {}", ranks, index_of(position.side) + 1, position.quiet_moves);
}

Message Aether::describe(const Position& before, Move move) {
  const std::string mover = name_of_mask(move.mover);
  if (!move.is_merge())
    return msg("moves {mask} from {from} to {to}", mover, before.name_of(move.from), before.name_of(move.to));
  const Message merge =
      msg("merges {mask} from {from} with {other_mask} on {to} into {result}", mover, before.name_of(move.from),
          name_of_mask(move.onto), before.name_of(move.to), name_of_mask(move.result()));
  return move.result() == before.full_mask() ? msg("{merge}, the full mask", merge) : merge;
}

std::optional<Inlay> Aether::inlay(const Position& /*before*/, Move move) {
  if (!move.is_merge()) return std::nullopt;
  return Inlay{"mask", msg("makes {mask}", name_of_mask(move.result()))};
}

}  // namespace arbiter::aether
