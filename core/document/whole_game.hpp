#pragma once

// What counts as one game. In a file of records that is a segment. In Markdown it is a block with all the later ones
// that go on from it.

#include "core/document/document.hpp"

namespace arbiter {

struct Block {
  std::shared_ptr<const Analysis> analysis;
  /// Of its segment in the document.
  std::size_t index = 0;
  /// Where it goes on from. The first has none, nor has one that follows an unplayable move.
  std::optional<Node> parent;
};

/// The blocks of the game that starts in the segment `first`. An analysis that the caller has of one of them is used.
std::vector<Block> blocks_of_game(const Document& document, std::size_t first,
                                  const std::shared_ptr<const Analysis>& known = nullptr);

/// The segment in which the game of a block starts.
std::size_t first_block_of(const Document& document, std::size_t index);

/// Several blocks as one text, in which a block that goes back to an earlier move is a variation.
struct JoinedGame {
  std::shared_ptr<const Segment> segment;
  /// For each token that was copied: where it starts in the new text, and where in the document.
  std::vector<std::pair<Offset, Document::Place>> origins;
};
JoinedGame join_blocks(const std::vector<Block>& blocks);

}  // namespace arbiter
