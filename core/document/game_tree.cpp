#include "core/document/game_tree.hpp"

namespace arbiter {
namespace {

bool is_past_the_game(const Analysis& analysis, Offset cursor) {
  const Record& record = analysis.record;
  if (record.tokens.empty() || cursor <= record.tokens.back().span.end || analysis.segment->has_margin()) return false;
  return is_after_result(record, cursor) &&
         holds_blank_line(Span{record.tokens.back().span.end, cursor}.in(record.text));
}

}  // namespace

GameTree::GameTree(const Document& document, Document::Place place, std::shared_ptr<const Analysis> analysis)
    : unit_(document.options().unit), unwritten_(is_past_the_game(*analysis, place.offset)) {
  Point origin = document[place.index].start;
  if (unwritten_) {
    origin = document.points_in(place.index).at(place.offset);
    const auto empty = std::make_shared<const Segment>(
        Segment{"", {.dialect = analysis->record.dialect, .letters = analysis->segment->info.letters}});
    analysis = std::make_shared<const Analysis>(analyse(empty, Severities::strict()));
  }
  at_cursor_ = unwritten_ || place.offset == 0 ? Node(analysis->record) : Node::at(analysis->record, place.offset);
  if (analysis->segment->embedding && analysis->record.start && analysis->record.is_game()) {
    gather_blocks(document, place.index, analysis);
  } else {
    parts_.push_back({{std::move(analysis), place.index}, origin, std::string(document.line_ending_near(place.index))});
  }
  for (std::size_t part = 0; part < parts_.size(); ++part) part_of_[&parts_[part].analysis->record] = part;
}

void GameTree::gather_blocks(const Document& document, std::size_t index,
                             const std::shared_ptr<const Analysis>& analysis) {
  for (Block& block : blocks_of_game(document, first_block_of(document, index), analysis)) {
    const std::size_t at = block.index;
    if (block.analysis->record.start)
      parts_.push_back({std::move(block), document[at].start, std::string(document.line_ending_near(at))});
  }
}

std::optional<Node> GameTree::next(Node node) const {
  std::optional<Node> move = node.next();
  for (const Part* later = &part(node); !move && later++ != &parts_.back();) {
    if (later->parent == resolved(node)) move = Node(later->analysis->record).next();
  }
  return move;
}

std::vector<Node> GameTree::continuations(Node node) const {
  node = resolved(node);
  std::vector<Node> moves = node.continuations();
  for (const Part& later : parts_) {
    if (later.parent == node)
      std::ranges::copy(Node(later.analysis->record).continuations(), std::back_inserter(moves));
  }
  return moves;
}

}  // namespace arbiter
