#include "core/repair/search/search.hpp"

#include <limits>
#include <set>

#include "core/repair/search/work.hpp"

namespace arbiter {
namespace {

constexpr Cost kUnreached = std::numeric_limits<Cost>::max() / 2;
constexpr std::uint64_t kWorkPerStep = 50'000;
/// Most slips show within this many moves.
constexpr std::size_t kNear = 10;
constexpr std::size_t kFar = 300;

/// A group of changes, at some distances before the place that does not fit.
struct Round {
  Group group;
  std::size_t nearest;
  std::size_t furthest;
  /// No change of the round costs less.
  Cost least;
  /// What a pass takes it to cost. The rounds that are slow and seldom of use wait for a later one.
  Cost expected;
};
constexpr std::array kRounds{
    Round{Group::Likely, 0, kFar, 0, cost::kDoubled},
    Round{Group::Unlikely, 0, kNear, cost::kSkippedMove, cost::kSkippedMove},
    Round{Group::Pair, 0, kNear, cost::kSkippedPair, cost::kSkippedPair},
    Round{Group::Unlikely, kNear + 1, kFar, cost::kSkippedMove, cost::kSkippedMove + cost::kTie},
    Round{Group::Row, kNear + 1, kFar, cost::kSkippedPair, cost::kSkippedPair + cost::kTie}};

struct Pass {
  /// By round, how many of the drafts that stop at one place are tried.
  std::array<std::size_t, kRounds.size()> widths;
  /// How much dearer than the cheapest known way onwards a round may be.
  Cost slack;
  /// With enough changes any text is a game, so a draft that needs them too densely is given up.
  Cost most_strain;
};
constexpr std::array kPasses{Pass{{4, 1, 1, 1, 0}, 50, 700}, Pass{{12, 2, 1, 1, 1}, 600, 700},
                             Pass{{40, 6, 1, 2, 1}, 750, 1400}, Pass{{300, 20, 2, 4, 1}, 900, 2100}};
/// A draft is compared with those that get this much further, since any wild change gets past a move or two.
constexpr std::size_t kLookAhead = 8;
/// What each move that fits takes off the strain.
constexpr Cost kRelief = 120;

/// Weighing a game takes about as long as trying ten thousand moves.
constexpr std::uint64_t kBudgetPerWeighed = 2'500;
constexpr std::size_t kMostWeighed = 300;
/// The surprises of one game's moves are not independent, so their sum overstates the evidence.
constexpr int kPercentOfSurprise = 70;
/// The surprise of an average move is left out of the score, since the costs of added and dropped moves hold it.
constexpr Cost kUsualSurprise = 100;

}  // namespace

Search::Search(Sheet sheet, Effort effort)
    : sheet_(std::move(sheet)),
      effort_(effort),
      proposer_(sheet_, work_),
      trial_(sheet_, {}),
      scratch_(sheet_.start().clone()),
      stops_(sheet_.size() + 1),
      cheapest_(sheet_.size() + 1, kUnreached) {
  while (trial_.step()) ++work_;
  keep({{{}, trial_.at(), trial_.cost()}}, trial_.key());
  if (first_misfit() < sheet_.size()) return;
  ranked_.push_back({drafts_.front().reading});
  conclude();
}

bool Search::step() {
  for (const std::uint64_t pause = work_ + kWorkPerStep; work_ < pause && stage_ != Stage::Done;) {
    if (stage_ == Stage::Weighing) {
      weighed_ < ranked_.size() ? weigh(ranked_[weighed_++]) : conclude();
    } else if (!task_ && !choose_task()) {
      shortlist();
    } else if (work_ >= effort_.budget) {
      ran_out_ = true;
      shortlist();
    } else {
      advance_task();
    }
  }
  return stage_ != Stage::Done;
}

/// A change only makes drafts that stop later, so one sweep over the places sees them all.
bool Search::choose_task() {
  while (!forks_.empty()) {
    const std::size_t index = forks_.front();
    forks_.pop_front();
    Draft& draft = drafts_[index];
    if (draft.reading.cost >= cheapest_reaching(draft.reading.reach) + cost::kTie ||
        draft.strain > kPasses.back().most_strain)
      continue;
    draft.rounds_done |= 1U;
    task_.emplace(Task{index, 0, {sheet_, draft.reading.changes}});
    return true;
  }
  for (; pass_ < kPasses.size(); ++pass_, place_ = 0) {
    for (; place_ < sheet_.size(); ++place_, round_ = 0) {
      if (round_ == 0 && in_beam_ == 0) sort_stop(place_);
      for (; round_ < kRounds.size(); ++round_, in_beam_ = 0) {
        while (in_beam_ < std::min(stops_[place_].size(), kPasses[pass_].widths[round_])) {
          const std::size_t index = stops_[place_][in_beam_++];
          Draft& draft = drafts_[index];
          if (!is_worth_trying(draft, round_)) continue;
          draft.rounds_done |= 1U << round_;
          task_.emplace(Task{index, round_, {sheet_, draft.reading.changes}});
          return true;
        }
      }
    }
  }
  return false;
}

void Search::sort_stop(std::size_t place) {
  work_ += stops_[place].size();
  std::ranges::stable_sort(stops_[place], {}, [&](std::size_t index) { return drafts_[index].rank(); });
}

bool Search::is_worth_trying(const Draft& draft, std::size_t round) const {
  const Reading& reading = draft.reading;
  const Pass& pass = kPasses[pass_];
  const bool is_blank = draft.is_at_fork || !sheet_[reading.reach].is_written();
  // Nothing before an illegible move keeps it from being filled in, unless the game is over.
  if (round > 0 && (draft.is_at_fork || sheet_[reading.reach].evidence().kind == Sheet::Place::Illegible)) return false;
  const Cost least = round > 0 ? kRounds[round].least : is_blank ? 0 : cost::kLooseSpelling;
  Cost expected = round == 0 && is_blank ? 0 : kRounds[round].expected;
  // Pairs are by far the slowest to try, and each change that a draft has makes it less likely to be the true one.
  if (kRounds[round].group >= Group::Row) expected += cost::kTie * static_cast<Cost>(reading.changes.size());
  return (draft.rounds_done & 1U << round) == 0 && draft.strain <= pass.most_strain &&
         reading.cost + least <= bound() &&
         reading.cost + expected <= cheapest_reaching(reading.reach + kLookAhead) + pass.slack;
}

void Search::advance_task() {
  Playthrough& play = task_->play;
  const Round& round = kRounds[task_->round];
  const Reading& reading = drafts_[task_->draft].reading;
  if (const std::size_t back = reading.reach - play.at();
      back >= round.nearest && back <= (drafts_[task_->draft].is_at_fork ? 0 : round.furthest)) {
    // A change may take away the cost of later marks, but not that of later changes.
    Cost spent = play.cost();
    for (const Correction& change : reading.changes) spent += change.at > play.at() ? change.cost : 0;
    if (spent + round.least <= bound())
      proposer_.propose(play, round.group, bound() - spent, [this](const Correction& change) { try_change(change); });
  }
  ++work_;
  if (!play.step()) task_.reset();
}

void Search::try_change(Correction change) {
  const Draft& parent = drafts_[task_->draft];
  for (const Correction& earlier :
       change.kind == Correction::Swap ? parent.reading.changes : std::span<const Correction>()) {
    if (earlier.kind == Correction::Swap && (change.at - earlier.at) % 2 == 0)
      change.cost =
          std::min(change.cost, earlier.end() == change.at || change.end() == earlier.at ? cost::kStillSwapped
                                                                                         : cost::kSwappedAgain);
  }
  trial_.assign(task_->play);
  trial_.make(change);
  work_ += 1 + change.count;
  while (trial_.cost() <= bound() && trial_.step()) work_ += trial_.change() != nullptr ? work::kListMoves : 1;
  if (trial_.at() <= parent.reading.reach || trial_.cost() > bound()) return;

  Draft draft{{parent.reading.changes, trial_.at(), trial_.cost()},
              parent.reading.changes.empty() ? change : parent.first,
              parent.surprise};
  if (trial_.at() == sheet_.size() && sheet_.result() != Result::Unfinished) {
    const std::optional<Ending> ending = trial_.board().ending();
    if (ending && ending->result != sheet_.result()) draft.reading.cost += cost::kWrongResult;
  }
  std::vector<Correction>& changes = draft.reading.changes;
  changes.insert(std::ranges::upper_bound(changes, change.at, {}, &Correction::at), change);
  const auto fitting = static_cast<Cost>(trial_.at() - std::max(parent.reading.reach + 1, change.end()));
  const Cost strain = change.kind == Correction::Fill                             ? cost::kTie * change.count
                      : change.alters_play() && change.cost > cost::kStillSwapped ? change.cost
                                                                                  : 0;
  // With two sheets, a change has twice the evidence behind it.
  const Cost sheets = sheet_.other() != nullptr ? 2 : 1;
  draft.strain = std::max(0, parent.strain + strain / sheets - kRelief * fitting);
  scratch_->assign(task_->play.board());
  for (const MoveCode move : change.played()) {
    draft.surprise += plausibility_.surprise(*scratch_, move, work_) * kPercentOfSurprise / 100 - kUsualSurprise;
    scratch_->play(move);
  }
  keep(std::move(draft), trial_.key());
}

void Search::keep(Draft draft, std::uint64_t key) {
  work_ += work::kKeepReading;
  const std::size_t reach = draft.reading.reach;
  if (reach == sheet_.size() && draft.strain > kPasses.back().most_strain) return;
  for (std::size_t place = reach + 1; place-- > 0 && cheapest_[place] > draft.reading.cost;)
    cheapest_[place] = draft.reading.cost;
  draft.is_at_fork = trial_.is_at_fork();
  // Other changes may give the same moves, and then the cheaper ones stand.
  const auto [known, is_new] = by_moves_.try_emplace(mix_key(key, reach), drafts_.size());
  if (is_new) {
    stops_[reach].push_back(drafts_.size());
    if (draft.is_at_fork) forks_.push_back(drafts_.size());
    drafts_.push_back(std::move(draft));
  } else if (draft.reading.cost < drafts_[known->second].reading.cost) {
    drafts_[known->second] = std::move(draft);
  }
}

void Search::shortlist() {
  task_.reset();
  stage_ = Stage::Weighing;
  sort_stop(sheet_.size());
  const std::size_t most = std::min<std::uint64_t>(kMostWeighed, effort_.budget / kBudgetPerWeighed);
  for (const std::size_t index : stops_.back()) {
    const Draft& draft = drafts_[index];
    if (draft.reading.cost <= bound() && ranked_.size() < most) ranked_.push_back({draft.reading, 0, draft.first});
  }
  if (ranked_.size() == 1) weighed_ = 1;
}

void Search::weigh(Ranked& ranked) {
  // Until then, all readings play alike.
  std::size_t first_change = sheet_.size();
  for (const Ranked& other : ranked_) first_change = std::min<std::size_t>(first_change, other.reading.changes[0].at);
  Cost surprise = 0;
  Cost usual = 0;
  Playthrough play(sheet_, ranked.reading.changes);
  while (play.at() < first_change) play.step();
  for (scratch_->assign(play.board()); play.step();) {
    for (const MoveCode move : play.played()) {
      surprise += plausibility_.surprise(*scratch_, move, work_);
      usual += kUsualSurprise;
      scratch_->play(move);
    }
  }
  work_ += sheet_.size();
  ranked.score = ranked.reading.cost + surprise * kPercentOfSurprise / 100 - usual;
}

void Search::conclude() {
  stage_ = Stage::Done;
  if (ranked_.empty()) return;
  std::ranges::stable_sort(ranked_, {}, &Ranked::score);
  const Cost tie = ranked_.front().reading.cost + cost::kTie;
  const auto needs_as_little = [&](std::size_t index) { return drafts_[index].reading.cost < tie; };
  equals_ = static_cast<std::size_t>(std::ranges::count_if(stops_.back(), needs_as_little));
  for (Ranked& ranked : ranked_) {
    const bool plays_as_well = ranked.reading.cost >= tie && ranked.score < ranked_.front().score + cost::kTie;
    ranked.is_equal = plays_as_well || ranked.reading.cost < tie;
    equals_ += plays_as_well ? 1 : 0;
  }
}

const Correction* Search::instead_of(const Correction& change, const Reading& rival) const {
  const Correction* nearest = nullptr;
  const auto distance = [&](const Correction& other) { return std::abs(std::int64_t{other.at} - change.at); };
  for (const Correction& own : rival.changes) {
    if (!ranked_.front().reading.has(own) && (nearest == nullptr || distance(own) < distance(*nearest))) nearest = &own;
  }
  return nearest;
}

std::size_t Search::ways_around(const Correction& change) const {
  std::set<std::pair<std::uint32_t, std::array<MoveCode, 2>>> ways{{change.at, change.moves}};
  for (const std::size_t index : stops_.back()) {
    const Reading& rival = drafts_[index].reading;
    if (rival.cost >= ranked_.front().reading.cost + cost::kTie || rival.has(change)) continue;
    if (const Correction* other = instead_of(change, rival)) ways.emplace(other->at, other->moves);
  }
  return ways.size();
}

std::vector<Reading> Search::partial_readings(std::size_t most) const {
  std::vector<const Draft*> singles;
  for (const Draft& draft : drafts_) {
    if (draft.reading.changes.size() == 1 && draft.reading.reach < sheet_.size()) singles.push_back(&draft);
  }
  const auto merit = [&](const Draft* draft) {
    return draft->rank() - kRelief * static_cast<Cost>(draft->reading.reach);
  };
  std::ranges::stable_sort(singles, {}, merit);
  std::vector<Reading> readings;
  for (std::size_t i = 0; i < std::min(most, singles.size()); ++i) readings.push_back(singles[i]->reading);
  return readings;
}

}  // namespace arbiter
