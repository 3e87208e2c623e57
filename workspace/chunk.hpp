#pragma once

// A piece of a file that one thread judges.

#include <any>
#include "core/document/document.hpp"
#include "workspace/inputs.hpp"

namespace arbiter {

/// A segment that has something to report.
struct FaultySegment {
  std::shared_ptr<const Segment> segment;
  Point start;
  std::vector<Diagnostic> diagnostics;
  /// Counted from 1; zero for text that is no game.
  std::size_t game = 0;
  bool is_repertoire = false;
};

/// A game that a search has found.
struct FoundGame {
  /// What the search's own `Sieve` has made of it.
  std::any finding;
  Point start;
  std::size_t game = 0;
};

/// Looks at a segment, whose tokens are read, in the place of the judging. It runs on any thread, and returns nothing
/// for one that is of no interest.
using Sieve = std::function<std::any(const SegmentInfo&, Record&)>;

struct Tally {
  std::size_t games = 0;
  std::size_t moves = 0;
  /// The games of a repertoire are among them, since their faults show only beside one another.
  std::vector<FaultySegment> faulty;
  std::vector<FoundGame> found;
  /// With the end of a file whose encoding was guessed.
  std::optional<Diagnostic> guess;
  /// How much text was judged, and its end point. Points count from the start of that text.
  std::size_t bytes = 0;
  Point end;
};

struct Chunk {
  /// Its own text, and after it enough of the next chunk's to decide where its last game ends.
  std::string text;
  /// Games that start before this offset are its own. It is a guess at a boundary, and may be wrong.
  std::size_t own = 0;
  /// The file ends with `text`.
  bool reaches_end = false;
};

/// Judges a chunk's games, as if one started at its first byte. It stops early at a game whose end it cannot be sure
/// of.
Tally judge_chunk(const Chunk& chunk, const FileContext& context, const Input& input, const Sieve& sieve = {});

Tally judge_document(const Document& document, const Input& input, const Sieve& sieve = {});

/// The likeliest start of a game in `text` from `from` up to `to`.
std::size_t guess_boundary(std::string_view text, std::size_t from, std::size_t to);

}  // namespace arbiter
