#pragma once

#include <cstdint>

/// The search counts its work and not its time, so that it gives the same answer on any machine. The unit is one
/// written move that is tried on a board.
namespace arbiter::work {

constexpr std::uint64_t kLookUp = 2;
constexpr std::uint64_t kListMoves = 10;
/// For each legal move.
constexpr std::uint64_t kSpell = 5;
constexpr std::uint64_t kWeigh = 4;
constexpr std::uint64_t kCompareSpellings = 20;
constexpr std::uint64_t kSpellOtherwise = 60;
constexpr std::uint64_t kKeepReading = 15;

}  // namespace arbiter::work
