#include "core/features/game_tree.hpp"

#include <algorithm>

#include "core/features/cursor.hpp"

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
    const auto empty = std::make_shared<const Segment>(Segment{"", {0, SegmentKind::Game, analysis->record.dialect}});
    analysis = std::make_shared<const Analysis>(analyse(empty, Severities::strict()));
  } else if (place.offset > 0) {
    at_cursor_.move = move_at(analysis->record, place.offset);
  }
  if (analysis->segment->embedding && analysis->record.start && analysis->record.is_game()) {
    gather_blocks(document, place.index, analysis);
  } else {
    parts_.push_back({std::move(analysis), place.index, origin, std::string(document.line_ending_near(place.index))});
  }
}

void GameTree::gather_blocks(const Document& document, std::size_t index,
                             const std::shared_ptr<const Analysis>& analysis) {
  const auto game_at = [&](std::size_t at) -> std::shared_ptr<const Analysis> {
    const std::shared_ptr<const Segment>& segment = document[at].segment;
    if (at == index) return analysis;
    if (segment->cut.kind != SegmentKind::Game ||
        segment->cut.dialect->game().name != analysis->record.dialect->game().name)
      return nullptr;
    auto other = std::make_shared<const Analysis>(analyse(segment, Severities::strict()));
    return other->record.is_game() ? other : nullptr;
  };
  const auto continues = [&](std::size_t at) {
    const auto& embedding = document[at].segment->embedding;
    return embedding && embedding->inheritance;
  };
  std::size_t first = index;
  while (first > 0 && (continues(first) || !game_at(first))) --first;

  // The start, and each move of the line that the next block may go on from.
  std::vector<Node> line{Node{}};
  for (std::size_t at = first; at < document.entries().size(); ++at) {
    const std::shared_ptr<const Analysis> block = game_at(at);
    if (block && at > first && !continues(at)) break;
    if (!block || !block->record.start) continue;
    std::optional<Node> parent;
    if (!parts_.empty()) {
      line.resize(std::min(line.size(), block->record.inheritance->moves_before + 1));
      parent = line.back();
    }
    for (const TokenIndex move : block->record.path_to(block->record.last_main_move))
      line.push_back({parts_.size(), move});
    if (at == index) at_cursor_.part = parts_.size();
    parts_.push_back({block, at, document[at].start, std::string(document.line_ending_near(at)), parent});
  }
}

GameTree::Node GameTree::resolved(Node node) const {
  return node.move == kNoToken ? part(node).parent.value_or(node) : node;
}

std::optional<GameTree::Node> GameTree::next(Node node) const {
  if (const TokenIndex move = record(node).next_move(node.move); move != kNoToken) return Node{node.part, move};
  for (std::size_t later = node.part + 1; later < parts_.size(); ++later) {
    if (parts_[later].parent != resolved(node)) continue;
    if (const TokenIndex move = record({later}).next_move(kNoToken); move != kNoToken) return Node{later, move};
  }
  return std::nullopt;
}

std::vector<GameTree::Node> GameTree::continuations(Node node) const {
  node = resolved(node);
  std::vector<Node> moves;
  const auto add_those_after = [&](Node from) {
    for (const TokenIndex move : arbiter::continuations(record(from), from.move)) moves.push_back({from.part, move});
  };
  add_those_after(node);
  for (std::size_t later = node.part + 1; later < parts_.size(); ++later) {
    if (parts_[later].parent == node) add_those_after({later});
  }
  return moves;
}

}  // namespace arbiter
