#include "core/features/navigation.hpp"

#include <algorithm>

#include "core/features/cursor.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

using Node = GameTree::Node;

Offset start_of_play(const Record& record) {
  const TokenIndex first = record.next_move(kNoToken);
  if (first == kNoToken) return 0;
  if (const TokenIndex number = record.number_of(first); number != kNoToken) return record.tokens[number].span.begin;
  // A cursor that touches the first move is on it.
  return step_back(record.text, record.tokens[first].span.begin);
}

Range range_of(const GameTree& game, Node node) {
  const Record& record = game.record(node);
  Span span =
      node.move == kNoToken ? Span{start_of_play(record), start_of_play(record)} : record.written_span(node.move);
  // The very start of the text stands for the start of the game, which has no other place there.
  if (node.move != kNoToken && span.begin == 0) span.begin = static_cast<Offset>(first_character(record.text).size);
  return game.points(node).range(span);
}

/// The move, with the other moves that are played in its place. Where there are none, the same for the first move of
/// the variation around it.
std::pair<Node, std::vector<Node>> nearest_branch(const GameTree& game, Node node) {
  const Record& record = game.record(node);
  const auto with_siblings = [&](TokenIndex move) {
    return std::pair(Node{node.part, move}, game.continuations({node.part, record.tokens[move].previous}));
  };
  auto branch = with_siblings(node.move);
  const TokenIndex open = enclosing_variation(record, node.move);
  if (branch.second.size() > 1 || open == kNoToken) return branch;
  return with_siblings(record.tokens[open + 1].is_move() ? open + 1 : record.next_move(open + 1));
}

}  // namespace

Steps steps_from(const GameTree& game, Node node) {
  Steps steps;
  if (const std::optional<Node> next = game.next(node)) {
    steps.next = range_of(game, *next);
    Node last = *next;
    while (const std::optional<Node> further = game.next(last)) last = *further;
    steps.last = range_of(game, last);
  }
  node = game.resolved(node);
  if (node.move == kNoToken) return steps;
  const Record& record = game.record(node);
  if (record.tokens[node.move].has(Token::SecondHalf)) --node.move;
  steps.first = range_of(game, {});
  steps.previous = range_of(game, game.resolved({node.part, record.tokens[node.move].previous}));
  const auto [move, siblings] = nearest_branch(game, node);
  const auto own = std::ranges::find(siblings, move);
  if (own != siblings.begin()) steps.previous_variation = range_of(game, *std::prev(own));
  if (std::next(own) != siblings.end()) steps.next_variation = range_of(game, *std::next(own));
  return steps;
}

std::vector<Span> moves_reaching(const Record& record, std::uint64_t key) {
  std::vector<Span> spans;
  // The board at a token is the one after the move that `previous` names, so no board needs copying.
  TokenIndex last = kNoToken;
  walk(record, [&](TokenIndex index, const Board* board) {
    if (last != kNoToken && board->key() == key) spans.push_back(record.written_span(last));
    last = record.tokens[index].standing == Standing::Played ? index : kNoToken;
  });
  if (last != kNoToken && record.board_after(last)->key() == key) spans.push_back(record.written_span(last));
  return spans;
}

}  // namespace arbiter
