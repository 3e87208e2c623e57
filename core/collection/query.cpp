#include "core/collection/query.hpp"

#include <fmt/format.h>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

Match seek(const PositionFilter& position, bool in_variations, Record& record) {
  const auto goal =
      std::ranges::find(position.boards, &record.dialect->game, [](const auto& board) { return &board->game(); });
  if (goal == position.boards.end()) return {};
  PositionSearch search{**goal, in_variations, position.precision};
  if (!position.tests.empty()) search.test = &position.tests[goal - position.boards.begin()];
  Findings findings(Severities::none());
  record.dialect->reader.replay(record, findings, &search);
  if (!search.found) return {search.is_stopped ? Match::Unknown : Match::No};
  const TokenIndex next = record.next_move(*search.found);
  const bool goes_on = next != kNoToken && record.tokens[next].status == MoveStatus::Played;
  return {Match::Yes, *search.found, goes_on ? std::optional(record.tokens[next].move) : std::nullopt};
}

}  // namespace

Match Query::match(const SegmentInfo& info, Record& record) const {
  if (info.kind == SegmentKind::Refused || info.kind == SegmentKind::NoNotation) return {Match::Unknown};
  if (!record.is_game()) return {};
  bool is_doubtful = false;
  for (const TagTest& test : tags) {
    const TagTest::Verdict verdict = test.judge(record);
    if (verdict == TagTest::Fails) return {};
    is_doubtful |= verdict == TagTest::Doubtful;
  }
  for (const auto& [wanted, side] : players) {
    const auto [first, second] = players_of(record);
    if (!(side != Side::Second && wanted.finds(Name(first))) && !(side != Side::First && wanted.finds(Name(second))))
      return {};
  }
  Match match{Match::Yes};
  for (const PositionFilter& position : positions) {
    if (match.answer == Match::Yes) match = seek(position, in_variations, record);
  }
  if (match.answer != Match::Yes) return match;
  match.result = result_of(record);
  return is_doubtful ? Match{Match::Doubtful} : match;
}

Match Query::match_whole(GameView& game, bool replays) const {
  if (game.continues_a_game()) return {};
  game.join_blocks();
  Record& record = game.record();
  const Match found = match(game.info(), record);
  if (found.answer != Match::Yes || !replays) return found;
  Findings unused(Severities::none());
  judge(game.info(), record, unused);
  return found;
}

Match Query::with_next_move(Match match, const Record& record) const {
  // Many positions have one material, and their moves make no table.
  if (!positions.empty() && positions.back().precision != PositionSearch::ByTest) return match;
  match = {.answer = Match::Yes, .result = match.result};
  const std::optional<Node> first = Node(record).next();
  if (first && first->is_live() && record.start->is_same_as(*record.dialect->reader.board({}, nullptr)))
    match.next = first->token().move;
  return match;
}

NextMoves::Row& NextMoves::row_of(MoveCode move) {
  const auto found = std::ranges::find(rows_, move, &Row::move);
  return found != rows_.end() ? *found : rows_.emplace_back(Row{move});
}

void NextMoves::add(const NextMoves& later) {
  for (const Row& row : later.rows_) {
    Row& own = row_of(row.move);
    std::ranges::transform(own.results, row.results, own.results.begin(), std::plus{});
  }
}

std::vector<NextMoves::Row> NextMoves::rows() const {
  std::vector<Row> rows = rows_;
  std::ranges::stable_sort(rows, std::greater{}, &Row::games);
  return rows;
}

}  // namespace arbiter
