#pragma once

#include <deque>
#include <unordered_map>

#include "core/repair/search/plausibility.hpp"
#include "core/repair/search/proposals.hpp"

namespace arbiter {

/// How long a search may work, in the units of work.hpp.
struct Effort {
  std::uint64_t budget;
  /// Readings that cost this much more than the cheapest are not looked for.
  Cost margin;
};
/// For the hints under an error on the command line, of which there may be hundreds.
constexpr Effort kGlance{40'000, cost::kTie - 1};
/// For `mend` and for quick fixes, which must agree.
constexpr Effort kThorough{10'000'000, 450};

/// The search for the likeliest legal games that a sheet may stand for.
///
/// A reading is played until a place does not fit. Each change at or before that place that gets past it gives a new
/// reading. The readings that stop at the same place compete, in a beam that widens with each pass over the sheet.
/// Those that reach the end are then ranked by their changes and by how sensible their play is.
class Search {
 public:
  struct Ranked {
    Reading reading;
    /// The cost, with the surprise of the moves.
    Cost score = 0;
    /// The change that gets past the first place that does not fit.
    Correction first;
    /// The reading needs as little change as the best, or makes up for that by its play.
    bool is_equal = false;
  };

  Search(Sheet sheet, Effort effort);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Works for a few milliseconds. Returns false once it is done.
  bool step();
  void finish() {
    while (step()) {
    }
  }

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  [[nodiscard]] bool is_thorough() const { return effort_.budget >= kThorough.budget; }
  /// The first place that does not fit as it is written, or the size of the sheet.
  [[nodiscard]] std::size_t first_misfit() const { return drafts_.front().reading.reach; }

  // Once it is done.
  /// The readings of the whole sheet, best first. A sheet that fits as it is has one, with no changes.
  [[nodiscard]] const std::vector<Ranked>& readings() const { return ranked_; }
  /// How many readings are equal to the best, itself included.
  [[nodiscard]] std::size_t equals() const { return equals_; }
  /// The search ended within its budget, and found no such rival.
  [[nodiscard]] bool is_unique() const { return equals_ == 1 && !ran_out_; }
  [[nodiscard]] bool ran_out() const { return ran_out_; }
  /// How many things the equal readings do in the place of a change of the best, that change included.
  [[nodiscard]] std::size_t ways_around(const Correction& change) const;
  /// What a reading that lacks such a change does instead: the nearest of those that the best lacks. Null for none.
  [[nodiscard]] const Correction* instead_of(const Correction& change, const Reading& rival) const;
  /// The single changes that get past the first misfit but not to the end, those that get furthest first.
  [[nodiscard]] std::vector<Reading> partial_readings(std::size_t most) const;

 private:
  struct Draft {
    Reading reading;
    Correction first;
    /// Of the changed moves, which orders drafts before their whole play is weighed.
    Cost surprise = 0;
    /// The cost of recent changes, less what the moves that fit since then have earned.
    Cost strain = 0;
    /// A bit for each of `kRounds` that has been tried on it.
    unsigned rounds_done = 0;
    /// It stops where the place stands for several moves, which is no sign of a slip.
    bool is_at_fork = false;

    [[nodiscard]] Cost rank() const { return reading.cost + surprise; }
  };
  /// One round of changes to one draft, tried a place at a time.
  struct Task {
    std::size_t draft;
    std::size_t round;
    Playthrough play;
  };

  bool choose_task();
  [[nodiscard]] bool is_worth_trying(const Draft& draft, std::size_t round) const;
  void advance_task();
  void try_change(Correction change);
  void keep(Draft draft, std::uint64_t key);
  [[nodiscard]] Cost cheapest_reaching(std::size_t place) const { return cheapest_[std::min(place, sheet_.size())]; }
  [[nodiscard]] Cost bound() const { return cheapest_.back() + effort_.margin; }
  void sort_stop(std::size_t place);
  void shortlist();
  void weigh(Ranked& ranked);
  void conclude();

  Sheet sheet_;
  Effort effort_;
  std::uint64_t work_ = 0;
  Proposer proposer_;
  Plausibility plausibility_;
  Playthrough trial_;
  std::unique_ptr<Board> scratch_;

  std::deque<Draft> drafts_;
  /// By place, the drafts that stop there.
  std::vector<std::vector<std::size_t>> stops_;
  /// By place, the least cost of a draft that gets that far.
  std::vector<Cost> cheapest_;
  std::unordered_map<std::uint64_t, std::size_t> by_moves_;
  /// The drafts at forks, which go on before any slip is looked for.
  std::deque<std::size_t> forks_;

  // Where the passes stand.
  std::size_t pass_ = 0;
  std::size_t place_ = 0;
  std::size_t round_ = 0;
  std::size_t in_beam_ = 0;
  std::optional<Task> task_;

  enum class Stage : std::uint8_t { Searching, Weighing, Done };
  Stage stage_ = Stage::Searching;
  std::vector<Ranked> ranked_;
  std::size_t weighed_ = 0;
  std::size_t equals_ = 0;
  bool ran_out_ = false;
};

}  // namespace arbiter
