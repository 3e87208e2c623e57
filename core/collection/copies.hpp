#pragma once

// Which games of a collection are copies of one another. docs/collections.md has the rule.

#include <deque>
#include <functional>

#include "core/document/segment.hpp"
#include "core/record/people/names.hpp"

namespace arbiter {

/// All that decides whether two games are copies, but for the names.
struct GameFacts {
  /// A hash of the start and the main line, and for a short game of its event.
  std::uint64_t line = 0;
  /// A hash of its tags and result, and of all its text if it has notes.
  std::uint64_t extras = 0;
  /// What must not contradict: the parts of the date and of the round, tags that may name unknown players, the
  /// time of day by two clocks, and last the result. Zero is unknown. One is spare, to fill three vector registers.
  using Facts = std::array<std::uint32_t, 12>;
  Facts facts{};
  std::uint32_t plies = 0;
  std::uint16_t notes = 0;
  std::uint16_t tags = 0;
};

struct Fingerprint : GameFacts {
  /// The record has been replayed.
  explicit Fingerprint(const Record& record);

  /// `line`, as far as every copy must go.
  std::uint64_t opening = 0;
  std::array<std::string, 2> players;
  /// Zero unless the tags read alike without the moves: all are in brackets, and one has the result.
  Offset end_of_tags = 0;
};

/// A part of a game.
enum class Extent : std::uint8_t { Nothing, Tags, Whole };

/// Games are counted from 0, in the order in which they were added.
struct Copy {
  enum Reason : std::uint8_t { Same, OtherNames, CutShort };

  std::uint32_t game;
  Reason reason;
  /// Where it may have something that neither the kept game nor an earlier copy has.
  Extent may_add;
  /// It fits another game as well, so it gives nothing, and goes only if it has nothing to give.
  bool is_in_doubt = false;

  /// `kept` is where that game stands.
  [[nodiscard]] Message why(const std::string& kept) const;
};
struct Copies {
  /// The longest, then the one with most notes, then the one of which most is known, and then the first.
  std::uint32_t kept;
  std::vector<Copy> others;
};
/// It may give more than it is asked for.
using GameReader = std::function<std::shared_ptr<const Segment>(std::uint32_t game, Extent)>;

class CopyFinder {
 public:
  void add(const Fingerprint& game);
  /// In the order of the kept games. `read` is asked for those of which a shorter game may be the beginning.
  [[nodiscard]] std::vector<Copies> find(const GameReader& read) &&;

 private:
  /// A player's name as a tag has it.
  struct Spelling {
    std::uint32_t hash = 0;
    /// In `names_`.
    std::uint32_t number = UINT32_MAX;

    bool operator==(const Spelling& other) const { return hash == other.hash; }
    auto operator<=>(const Spelling& other) const { return hash <=> other.hash; }
  };
  struct Game : GameFacts {
    std::array<Spelling, 2> players;
  };
  /// copies.cpp.
  class Comparison;

  std::deque<Game> games_;
  std::vector<std::pair<std::uint64_t, std::uint32_t>> by_opening_;
  std::deque<std::string> names_;
  /// For each of those, null until it has to be compared.
  std::vector<std::unique_ptr<Name::Signature>> signatures_;
  /// Spares most names a second place in `names_`, at one look into memory. Its size is a power of two.
  std::vector<Spelling> recent_names_;
};

}  // namespace arbiter
