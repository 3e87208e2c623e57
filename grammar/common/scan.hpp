#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace arbiter::grammar {

/// The first of the given bytes, or `end`. It looks at eight bytes a step: comments and tag values are most of an
/// online game.
template <char... Stops>
const char* find_first(const char* at, const char* end) {
  if constexpr (std::endian::native == std::endian::little) {
    constexpr std::uint64_t kOnes = 0x0101010101010101ULL;
    const auto zero_bytes = [](std::uint64_t word) { return (word - kOnes) & ~word & (kOnes << 7U); };
    for (; end - at >= 8; at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, at, sizeof word);
      const std::uint64_t found = (zero_bytes(word ^ (kOnes * static_cast<unsigned char>(Stops))) | ...);
      if (found != 0) return at + std::countr_zero(found) / 8;
    }
  }
  while (at != end && ((*at != Stops) && ...)) ++at;
  return at;
}

}  // namespace arbiter::grammar
