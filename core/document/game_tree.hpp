#pragma once

#include <unordered_map>

#include "core/document/whole_game.hpp"

namespace arbiter {

/// The game that a board at the cursor shows, as one tree of moves. In Markdown its parts are the blocks that continue
/// one another, and elsewhere it has one part. It keeps no reference to the document.
class GameTree {
 public:
  struct Part : Block {
    Point origin;
    std::string line_ending;
  };

  /// `analysis` is that of the segment at `place`.
  GameTree(const Document& document, Document::Place place, std::shared_ptr<const Analysis> analysis);

  /// The move under or before the cursor. At the very start of a game's text it is the start, even on a move.
  [[nodiscard]] Node at_cursor() const { return *at_cursor_; }
  /// The cursor is past a result and a blank line, so this game has no text yet.
  [[nodiscard]] bool is_unwritten() const { return unwritten_; }

  [[nodiscard]] Node start() const { return Node(parts_.front().analysis->record); }
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const Part& part(Node node) const { return parts_[part_of_.at(&node.record())]; }
  [[nodiscard]] std::string_view text(Node node) const { return part(node).analysis->segment->text; }
  [[nodiscard]] PointFinder points(Node node) const { return points(node, text(node)); }
  /// For another text in the part's place.
  [[nodiscard]] PointFinder points(Node node, std::string_view text) const { return {text, part(node).origin, unit_}; }

  /// The start of a later part stands for the move that it goes on from. This gives that move.
  [[nodiscard]] Node resolved(Node node) const { return node.is_start() ? part(node).parent.value_or(node) : node; }
  /// The next move of the line.
  [[nodiscard]] std::optional<Node> next(Node node) const;
  /// The moves that may follow, in the order of the text.
  [[nodiscard]] std::vector<Node> continuations(Node node) const;

 private:
  void gather_blocks(const Document& document, std::size_t index, const std::shared_ptr<const Analysis>& analysis);

  std::vector<Part> parts_;
  std::unordered_map<const Record*, std::size_t> part_of_;
  std::optional<Node> at_cursor_;
  ColumnUnit unit_;
  bool unwritten_ = false;
};

}  // namespace arbiter
