#include "core/games/aether/objection.hpp"

#include <fmt/core.h>

#include "core/text/words.hpp"

namespace arbiter::aether {
namespace {

/// An objection about what a cell holds, which points at the move that last changed it.
Objection about_cell(Code code, std::string why, const Position& position, Cell cell, std::span<const Played> line) {
  Objection objection{code, std::move(why), std::nullopt, "", {{cell, cell}}};
  for (std::size_t i = line.size(); i-- > 0 && !objection.cause;) {
    const Move move = line[i].move;
    if (move.from != cell && move.to != cell) continue;
    objection.cause = i;
    objection.cause_note =
        move.from == cell ? fmt::format("The piece left {} here", position.name_of(cell))
                          : fmt::format("{} came to hold {} here", position.name_of(cell), name_of_mask(move.result()));
  }
  return objection;
}

Objection wrong_mask(const Position& position, Cell cell, Mask written, std::span<const Played> line) {
  return about_cell(Code::WrongMask,
                    fmt::format("{} holds {}, not {}", position.name_of(cell), name_of_mask(position.cells[cell]),
                                name_of_written(written, position)),
                    position, cell, line);
}

Objection to_mask_alone(const Position& position, Mask mask) {
  Objection objection{Code::AmbiguousMove};
  std::vector<std::string> holders;
  for (Cell cell = 0; cell < position.cell_count(); ++cell) {
    if (position.cells[cell] != mask) continue;
    holders.push_back(position.name_of(cell));
    objection.pointers.push_back({cell, cell});
  }
  if (holders.empty())
    return {Code::WrongMask, fmt::format("no piece has the mask {}", name_of_written(mask, position))};
  std::ranges::sort(holders);
  objection.why = fmt::format("{} {} hold {}, so the move must name its cell", listed(holders),
                              holders.size() == 2 ? "both" : "all", name_of_mask(mask));
  return objection;
}

}  // namespace

std::optional<Cell> only_piece(const Position& position, Mask mask) {
  if (mask == 0 || std::ranges::count(position.cells, mask) != 1) return std::nullopt;
  return static_cast<Cell>(std::ranges::find(position.cells, mask) - position.cells.begin());
}

std::string name_of_written(Mask written, const Position& position) {
  if (written != kStar && written > position.full_mask())
    return fmt::format("a mask with a type above {}", position.size - 1);
  return name_of_mask(meant_by(written, position));
}

Objection object_to(const Position& position, const Pattern& pattern, std::span<const Played> line) {
  for (const Coordinates cell : {pattern.from, pattern.to}) {
    if (cell.stated() && !cell.fits(position.size)) {
      return {Code::IllegalMove,
              fmt::format("there is no {0} on a {1}×{1} board{2}", cell.name(), position.size,
                          cell.fits(kLargestSize) && line.empty() ? " (a [Size \"5\"] tag makes it larger)" : "")};
    }
  }
  const std::optional<Cell> source = pattern.from.stated() ? position.cell_at(pattern.from.file, pattern.from.rank)
                                                           : only_piece(position, pattern.mover);
  if (!source) return to_mask_alone(position, pattern.mover);
  const Move move = position.move_between(*source, position.cell_at(pattern.to.file, pattern.to.rank));
  const std::string from = position.name_of(move.from);
  const std::string to = position.name_of(move.to);
  if (move.mover == 0) return about_cell(Code::IllegalMove, from + " is empty", position, move.from, line);
  if (pattern.mover != 0 && pattern.mover != move.mover) return wrong_mask(position, move.from, pattern.mover, line);

  if (!is_knight_move(position.size, move.from, move.to)) {
    Objection objection;
    std::vector<std::string> names;
    for (const Cell target : knight_targets(position.size, move.from)) {
      names.push_back(position.name_of(target));
      objection.pointers.push_back({target, target});
    }
    objection.why =
        fmt::format("{0} to {1} is no knight's move: from {0} a piece reaches {2}", from, to, listed(names));
    return objection;
  }
  if (move.is_merge() == pattern.merges && move.is_merge()) return wrong_mask(position, move.to, pattern.onto, line);
  return about_cell(move.is_merge() == pattern.merges ? Code::WrongMask : Code::WrongSign,
                    move.is_merge() ? fmt::format("{} holds {}, so this move is a merge", to, name_of_mask(move.onto))
                                    : fmt::format("{} is empty, so there is nothing to merge with", to),
                    position, move.to, line);
}

}  // namespace arbiter::aether
