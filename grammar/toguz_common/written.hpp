#pragma once

#include "core/games/toguz/objection.hpp"

namespace arbiter::grammar::toguz_common {

/// A sowing as any of the three notations writes it.
struct Written {
  static constexpr std::uint8_t kUnstated = toguz::Pattern::kUnstated;
  /// A capture or a tuzdyk is claimed, with no figure.
  static constexpr std::uint8_t kClaimed = 0xFE;
  /// Figures stop growing here, above any true one.
  static constexpr std::uint8_t kTooMany = 0xFD;
  enum Trait : std::uint8_t { Quiet = 1, UnicodeArrow = 2, FirstOfTwo = 4, SecondOfTwo = 8 };

  toguz::Pattern pattern;
  std::uint8_t capture = kUnstated;
  std::uint8_t tuzdyk = kUnstated;
  /// What the mover's kazan gains, and what it then holds.
  std::uint8_t gain = kUnstated;
  std::uint8_t total = kUnstated;
  std::uint8_t traits = 0;

  [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// A written move, and where its parts stand in the text.
struct Draft : Written {
  enum Part : std::uint8_t { Identity, LastPit, Capture, Tuzdyk, QuietWord, Kazan };
  std::array<std::string_view, 6> parts;
};

/// What a `Claim` token of these notations holds.
struct AtsyzClaim {
  /// `kUnstated` for "the opponent has no moves".
  std::uint8_t side;
};

}  // namespace arbiter::grammar::toguz_common
