#pragma once

#include <unordered_map>

#include "core/repair/search/sheet.hpp"

namespace arbiter {

/// What it costs that someone who meant one text wrote the other. `mirrored` is that of `GameInfo`.
Cost cost_of_miswriting(std::u32string_view meant, std::u32string_view written, std::string_view mirrored);

/// Which legal moves a written one may stand for. Many readings reach a place with the same board, so it remembers.
class Handwriting {
 public:
  struct Meaning {
    MoveCode move;
    Cost cost;
    /// The place says just this.
    bool is_as_written = false;
  };

  explicit Handwriting(const Sheet& sheet)
      : sheet_(sheet),
        places_(sheet.size()),
        other_(sheet.other() != nullptr ? std::make_unique<Handwriting>(*sheet.other()) : nullptr) {}

  /// Every legal move, for a place that is written on either sheet. The list lasts until the next call. Adds to `work`.
  const std::vector<Meaning>& meanings(std::size_t at, const Board& board, std::uint64_t& work);

 private:
  struct Memory {
    std::string folded;
    std::u32string written;
    std::unordered_map<std::uint64_t, std::vector<Meaning>> by_position;
    std::unordered_map<std::string, Cost> by_spelling;
  };

  const std::vector<Meaning>& own_meanings(std::size_t at, const Board& board, std::uint64_t& work);
  Cost cost_of_spelling(std::size_t at, const std::string& spelling, std::uint64_t& work);
  /// For a written text that is the start of a spelling of the move, or is one but for its letter case.
  [[nodiscard]] Cost cost_of_loose_spelling(std::size_t at, const Board& board, MoveCode move,
                                            const std::string& spelling) const;

  const Sheet& sheet_;
  std::vector<Memory> places_;
  std::unique_ptr<Handwriting> other_;
  std::vector<Meaning> of_both_;
};

}  // namespace arbiter
