#pragma once

// Searches that look at many bytes a step: comments and tag values are most of an online game.

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#ifdef __SSE2__  // a part of every x86-64 processor
#include <emmintrin.h>
#endif

namespace arbiter::grammar {

constexpr std::uint64_t kEveryByte = 0x0101010101010101ULL;

/// Eight bytes, the first of them lowest.
inline std::uint64_t eight_bytes(const char* at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

/// The lowest bit that is set lies in the first byte that is below `limit`.
constexpr std::uint64_t bytes_below(std::uint64_t word, unsigned char limit) {
  return (word - kEveryByte * limit) & ~word & (kEveryByte << 7U);
}

/// The word that starts somewhere, if a space or a control character follows within eight bytes.
class ShortWord {
 public:
  /// So much text lets a rule look at such a word, and a little past it, without looking for the text's end.
  static constexpr std::size_t kRoom = 16;

  explicit ShortWord(const char* at) : bytes_(eight_bytes(at)), ends_(bytes_below(bytes_, ' ' + 1)) {}

  [[nodiscard]] bool has_end() const { return ends_ != 0; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(__builtin_ctzll(ends_)) / 8; }
  /// Stands for the word and the byte that ends it, and is never zero.
  [[nodiscard]] std::uint64_t key() const { return ~bytes_ & (ends_ ^ (ends_ - 1)); }

 private:
  std::uint64_t bytes_;
  std::uint64_t ends_;
};

/// Hides that two values are equal, so that the compiler goes on with the one that is ready sooner.
inline unsigned opaque(unsigned value) {
  asm("" : "+r"(value));
  return value;
}

/// The first of the given bytes, or `end`.
template <char... Stops>
const char* find_first(const char* at, const char* end) {
#ifdef __SSE2__
  for (; end - at >= 16; at += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
    const auto found = static_cast<unsigned>(_mm_movemask_epi8((_mm_cmpeq_epi8(bytes, _mm_set1_epi8(Stops)) | ...)));
    if (found != 0) return at + std::countr_zero(found);
  }
#endif
  for (; end - at >= 8; at += 8) {
    const std::uint64_t word = eight_bytes(at);
    const std::uint64_t found = (bytes_below(word ^ (kEveryByte * static_cast<unsigned char>(Stops)), 1) | ...);
    if (found != 0) return at + std::countr_zero(found) / 8;
  }
  while (at != end && ((*at != Stops) && ...)) ++at;
  return at;
}

}  // namespace arbiter::grammar
