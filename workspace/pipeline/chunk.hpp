#pragma once

// A piece of a file that one thread works on.

#include "core/document/game_view.hpp"

namespace arbiter {

/// But at the start of its file, a chunk begins with the last segment of the one before, so that each of its games has
/// both neighbours.
struct Chunk {
  /// Its own text, and after it enough of the next chunk's to decide where its last game ends.
  std::string text;
  /// Its last segment is the first that starts here or later. That one starts just here is a guess, and may be wrong.
  std::size_t own = 0;
  Point start;
  /// As `GameView::Stream` has it.
  std::optional<std::uint64_t> place;
  bool opens_file = false;
  /// The file ends with `text`, or could not be read any further.
  bool reaches_end = false;
  bool is_cut_off = false;
};

/// Visits a chunk's segments, as if one started at its first byte. It stops early at a game whose end it cannot be sure
/// of. Returns where the last one that it has read starts, or nothing if it has read none.
std::optional<std::size_t> visit_chunk(const Chunk& chunk, const DocumentOptions& options, const FileContext& context,
                                       const std::function<void(GameView&)>& visit);

/// The likeliest start of a game in `text` from `from` up to `to`.
std::size_t guess_boundary(std::string_view text, std::size_t from, std::size_t to);

}  // namespace arbiter
