#include "core/features/navigation.hpp"

#include <algorithm>

#include "core/features/cursor.hpp"

namespace arbiter {

Steps steps_from(const Record& record, TokenIndex move) {
  const auto target = [&](TokenIndex index) {
    if (index != kNoToken) return record.written_span(index);
    const TokenIndex first = record.next_move(kNoToken);
    const TokenIndex number = first == kNoToken ? kNoToken : record.number_of(first);
    // A cursor that touches the first move is on it.
    const Offset at = number != kNoToken  ? record.tokens[number].span.begin
                      : first == kNoToken ? 0
                                          : std::max(record.tokens[first].span.begin, 1U) - 1;
    return Span{at, at};
  };
  Steps steps;
  if (const TokenIndex next = record.next_move(move); next != kNoToken) {
    steps.next = target(next);
    TokenIndex last = next;
    for (TokenIndex further = next; further != kNoToken; further = record.next_move(further)) last = further;
    steps.last = target(last);
  }
  if (move == kNoToken) return steps;
  if (record.tokens[move].has(Token::SecondHalf)) --move;
  steps.first = target(kNoToken);
  steps.previous = target(record.tokens[move].previous);
  const std::vector<TokenIndex> siblings = continuations(record, record.tokens[move].previous);
  const auto own = std::ranges::find(siblings, move);
  if (own != siblings.begin()) steps.previous_variation = target(*std::prev(own));
  if (std::next(own) != siblings.end()) steps.next_variation = target(*std::next(own));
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
