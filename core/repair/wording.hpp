#pragma once

// A reading, put into words.

#include "core/repair/search/reading.hpp"

namespace arbiter {

/// A change, spelled out.
struct Wording {
  Correction change;
  /// Where it stands: the segment, and the offset in that.
  std::size_t index;
  Offset offset;
  /// Either is empty where there is nothing.
  std::string written;
  std::string meant;
  /// `meant`, after the number of its first move.
  std::string numbered;
  /// The position after it.
  std::shared_ptr<const Board> board;

  /// The whole change, as a command: "Insert 14. Bg5 h6".
  [[nodiscard]] Message title(const Sheet& sheet) const;
};
std::vector<Wording> wordings_of(const Sheet& sheet, std::span<const Correction> changes);

}  // namespace arbiter
