#include "core/repair/remedies.hpp"

#include "core/repair/wording.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kMostSingles = 5;
/// A change that leads to no reading is offered if it is a small one, or explains this many later moves.
constexpr std::size_t kConvincingRun = 4;

Message title_of(const Search& search, const Correction& change) {
  const Sheet& sheet = search.sheet();
  const Wording wording = wordings_of(sheet, {&change, 1}).at(0);
  if (change.places != 1 || wording.written.empty() || wording.meant.empty()) return wording.title(sheet);
  Playthrough play(sheet, {&change, 1});
  while (play.step()) {
  }
  const std::size_t legal = play.at() - change.end();
  const bool is_in_place = change.at == search.first_misfit();
  if (legal == 0) return is_in_place ? msg("Change to {text}", wording.meant) : wording.title(sheet);
  return plural(legal, "{change}: the next move is then legal", "{change}: the next {count} moves are then legal",
                is_in_place ? Message::of(wording.meant) : wording.title(sheet));
}

}  // namespace

Message with_doubt(const Message& title, std::size_t others, bool is_guess) {
  if (others == 0) return is_guess ? msg("{change} (a guess)", title) : title;
  return plural(others, "{change} ({count} other reading fits as well)",
                "{change} ({count} other readings fit as well)", title);
}

std::vector<Change> single_changes(const Search& search, const Search& judge) {
  const Sheet& sheet = search.sheet();
  const std::size_t misfit = search.first_misfit();
  const std::vector<Search::Ranked>& readings = search.readings();
  std::vector<Correction> changes;
  std::vector<Correction> equals;
  const auto add_to = [](std::vector<Correction>& list, const Correction& change) {
    if (std::ranges::count(list, change) == 0) list.push_back(change);
  };
  for (const Search::Ranked& ranked : readings) {
    add_to(changes, ranked.first);
    if (ranked.is_equal) add_to(equals, ranked.first);
  }
  // Where the move can be played, only a reading of the whole line is reason to doubt it.
  const bool is_unplayable = sheet[misfit].token->status == MoveStatus::Unplayable;
  for (const Reading& partial : search.partial_readings(is_unplayable ? kMostSingles : 0)) {
    const Correction& change = partial.changes.front();
    const bool is_small = change.cost <= cost::kWrongCharacter + cost::kFurtherCharacter && change.places > 0 &&
                          change.at == misfit && change.kind != Correction::Fill;
    if (is_small || partial.reach > misfit + kConvincingRun) add_to(changes, change);
  }
  // The search counts more readings than it ranks.
  const std::size_t unranked = readings.empty() || readings.front().reading.changes.size() > 1
                                   ? 0
                                   : search.equals() - std::min(search.equals(), readings.size());
  std::vector<Change> singles;
  for (const Correction& change : changes) {
    if (!change.alters_play() || singles.size() == kMostSingles) continue;
    const std::size_t others = std::ranges::count(equals, change) > 0 ? equals.size() + unranked - 1 : 0;
    const bool is_guess = others > 0 || judge.readings().empty() || !judge.readings().front().reading.has(change) ||
                          doubt_about(change, judge).is_guess;
    // A glance is too short to be sure of anything, so it does not say so each time.
    singles.push_back(
        {with_doubt(title_of(search, change), others, is_guess && singles.empty() && search.is_thorough()),
         edits_for(sheet, {&change, 1}), is_guess});
  }
  return singles;
}

}  // namespace arbiter
