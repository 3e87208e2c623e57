#pragma once

// The second score sheet of a game: finding it, and keeping what it says.

#include <map>

#include "core/record/people/names.hpp"
#include "core/repair/revision.hpp"
#include "core/repair/search/search.hpp"

namespace arbiter {

/// The players and the round, by which the sheets of one game are known.
struct SheetHeader {
  std::array<std::string, 2> players;
  std::string round;

  /// Nothing for a game that does not name both players, or that is a lesson.
  static std::optional<SheetHeader> of(const Document& document, std::size_t index);
  [[nodiscard]] bool can_be(const SheetHeader& other) const;
};

/// Gives the sheets of one game one number. The games count from 0, in the order in which they first come.
class SheetFinder {
 public:
  /// Names that are spelled differently are looked for only as far as the largest round reaches.
  static constexpr std::size_t kMostBoards = 300;

  std::size_t add(const SheetHeader& pairing);

 private:
  std::vector<SheetHeader> games_;
  std::map<std::array<std::string, 3>, std::size_t> by_text_;
};

/// `game` has the best reading of a search of two sheets. This adds all else that the other one has: the moves in
/// which it differs, its comments, marks, variations and tags, and its result. False where any of that would be lost.
bool add_other_sheet(Revision& game, const Search& search, const Catalogue& words);

}  // namespace arbiter
