#include "core/repair/doubt.hpp"

#include "core/record/notes/own_notes.hpp"
#include "core/repair/wording.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kMostRivalsNamed = 5;
/// Among this many, how sensible the play is decides nothing.
constexpr std::size_t kTooManyWays = 100;

Message name_of_rival(const Correction* instead, const Sheet& sheet, const Reading& rival) {
  if (instead == nullptr) return MendingNote::kAsWritten;
  if (instead->count == 0) return MendingNote::kAMoveLess;
  return Message::of(wordings_of(sheet, rival.changes).at(instead - rival.changes.data()).numbered);
}

}  // namespace

Doubt doubt_about(const Correction& change, const Search& search) {
  Doubt doubt;
  std::size_t close_rivals = 0;
  for (const Search::Ranked& other : search.readings()) {
    if (!other.is_equal || other.reading.has(change) || doubt.rivals.size() > kMostRivalsNamed) continue;
    Message rival = name_of_rival(search.instead_of(change, other.reading), search.sheet(), other.reading);
    if (std::ranges::count(doubt.rivals, rival) > 0) continue;
    doubt.rivals.push_back(std::move(rival));
    close_rivals += other.score < search.readings().front().score + 2 * cost::kTie ? 1 : 0;
  }
  doubt.is_guess = !doubt.rivals.empty() || search.ran_out();
  if (doubt.rivals.size() <= kMostRivalsNamed) return doubt;
  doubt.rivals.back() = MendingNote::kOthers;
  const std::size_t ways = std::max(search.ways_around(change), doubt.rivals.size() + 1);
  if (ways >= kTooManyWays || close_rivals > kMostRivalsNamed) doubt.open_ways = ways;
  return doubt;
}

}  // namespace arbiter
