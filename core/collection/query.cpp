#include "core/collection/query.hpp"

#include <fmt/format.h>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

Match seek(const Query::Position& position, bool in_variations, Record& record) {
  const auto goal =
      std::ranges::find(position, &record.dialect->game, [](const auto& board) { return &board->game(); });
  if (goal == position.end()) return {};
  Quest quest{**goal, in_variations};
  Findings findings(Severities::none());
  record.dialect->reader.replay(record, findings, &quest);
  if (!quest.found) return {quest.is_stopped ? Match::Unknown : Match::No};
  const TokenIndex next = record.next_move(*quest.found);
  const bool goes_on = next != kNoToken && record.tokens[next].status == MoveStatus::Played;
  return {Match::Yes, *quest.found, goes_on ? std::optional(record.tokens[next].move) : std::nullopt};
}

}  // namespace

Match Query::match(const SegmentInfo& info, Record& record) const {
  if (info.kind == SegmentKind::Refused || info.kind == SegmentKind::NoNotation) return {Match::Unknown};
  if (!record.is_game() || !std::ranges::all_of(tags, [&](const TagTest& test) { return test.passes(record); }))
    return {};
  for (const NamePart& player : players) {
    if (std::ranges::none_of(players_of(record), [&](const std::string& name) { return player.is_in(name); }))
      return {};
  }
  Match match{Match::Yes};
  for (const Position& position : positions) {
    if (match.answer == Match::Yes) match = seek(position, in_variations, record);
  }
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

std::string identity_of(const Record& record) {
  std::string identity(record.dialect->info.language);
  const auto add = [&](std::string_view part) { identity += fmt::format("{}:{}", part.size(), part); };
  for (const std::string& player : players_of(record)) add(folded(joined(split_words(player), " ")));
  const Setup setup = record.start ? record.start->setup() : Setup{};
  for (std::size_t field = 0; field < setup.fields.size(); ++field)
    add(record.start ? setup.fields[field].value_or("") : tag_text(record, Setup::kTagNames[field]));
  // What cannot be played counts as it is written.
  for (TokenIndex index = record.next_move(kNoToken); index != kNoToken; index = record.next_move(index)) {
    const Token& token = record.tokens[index];
    if (token.status == MoveStatus::Played) {
      identity.append("=").append(std::bit_cast<std::array<char, sizeof(MoveCode)>>(token.move).data(),
                                  sizeof(MoveCode));
    } else {
      add(record.text_of(token));
    }
  }
  return identity;
}

}  // namespace arbiter
