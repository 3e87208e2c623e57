#pragma once

#include <cstring>
#include <new>
#include <type_traits>

#include "core/games/game.hpp"

namespace arbiter {

using TokenIndex = std::uint32_t;
constexpr TokenIndex kNoToken = UINT32_MAX;

enum class TokenKind : std::uint8_t {
  Move,    ///< Holds the notation's `Written`.
  Number,  ///< Holds a `MoveNumber`.
  Comment,
  Tag,       ///< Holds `TagParts`.
  Mark,      ///< `!?`, `$14`, `+=`.
  Open,      ///< Holds a `Bracket`.
  Close,     ///< Holds a `Bracket`.
  Result,    ///< Holds a `Result`.
  Outcome,   ///< What the last move did, written apart from it. Holds a `Written`.
  Claim,     ///< A statement about the position: atsyz, a diagram, a count line.
  VoidMove,  ///< Written down, but not played.
  Prose,     ///< Words that belong to the format.
  BadTag,
  Stray,       ///< A closing bracket with no partner.
  Unreadable,  ///< Stands where a move might.
};

/// What the replay made of a move.
enum class MoveStatus : std::uint8_t {
  Unjudged,
  Played,
  Unplayable,
  Alone,  ///< Judged as an example, with no position.
};

struct Token {
  enum Flag : std::uint16_t {
    Unclosed = 1,      ///< A comment.
    OwnLine = 2,       ///< It is read only on a line of its own.
    EndsLine = 4,      ///< Nothing can follow it on its line.
    OutcomeApart = 8,  ///< A move that an `Outcome` follows.
    SecondHalf = 16,   ///< A move with no text of its own: the token before it spells both.
    Derived = 32,      ///< It only restates the moves or the notation, so a conversion loses nothing by dropping it.
    Picture = 64,      ///< A claim that shows the whole position.
    InnerBrace = 128,  ///< A comment that holds a "{".
    WrongNumber = 256,
    /// A wrong number that may be the truth, while its move or its variation stands in the wrong place.
    TellingNumber = 512,
    Illegible = 1024,    ///< Question marks in the place of a move.
    Irregular = 2048,    ///< A result with no standard spelling, such as that of a forfeit.
    HeaderLine = 4096,   ///< A tag, a result or a caption, typed as a plain line: "White: Orlin".
    Clock = 8192,        ///< A time beside a move, which counts as a comment: "(1:30)", or with no brackets at all.
    HoldsMoves = 16384,  ///< A comment that seems to go on with the game: "1. e4 e5; 2. Nf3".
  };

  /// Lets a list build a token in place. Copying one that was just written byte by byte stalls the processor.
  Token(Span span, TokenKind kind, std::uint16_t flags) : span(span), flags(flags), kind(kind) {}
  template <class T>
  Token(Span span, TokenKind kind, std::uint16_t flags, const T& value) : Token(span, kind, flags) {
    set(value);
  }

  Span span;
  std::uint16_t flags = 0;
  TokenKind kind;
  // The replay fills in the next three.
  MoveStatus status = MoveStatus::Unjudged;
  /// The move before this token in its line of play. For `Open`, the move before the one that is replaced.
  TokenIndex previous = kNoToken;
  MoveCode move = 0;
  alignas(MoveCode) std::array<std::byte, 12> payload{};

  [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
  /// The token takes a turn, or was meant to.
  [[nodiscard]] bool is_move() const { return kind == TokenKind::Move || kind == TokenKind::Unreadable; }

  template <class T>
  [[nodiscard]] T get() const {
    T value;
    std::memcpy(static_cast<void*>(&value), payload.data(), sizeof value);
    return value;
  }
  /// Like `get`, with no copy. The payload must have been set to a `T`.
  template <class T>
  [[nodiscard]] const T& view() const {
    static_assert(alignof(T) <= alignof(MoveCode));
    return *std::launder(reinterpret_cast<const T*>(payload.data()));
  }
  template <class T>
  void set(const T& value) {
    static_assert(sizeof value <= sizeof payload && std::is_trivially_copyable_v<T>);
    std::memcpy(payload.data(), &value, sizeof value);
  }
};
static_assert(sizeof(Token) == 32);

struct MoveNumber {
  static constexpr std::uint32_t kNone = UINT32_MAX;  ///< Dots alone.
  enum Ending : std::uint8_t { Bare, Dot, Ellipsis, Colon };

  std::uint32_t value;
  Ending ending;
  bool bold;
  /// Named, or the compiler takes pains to keep the padding of the number before.
  std::uint16_t unused = 0;

  [[nodiscard]] bool for_second_player() const { return ending >= Ellipsis; }
};

/// The one rule that relates move numbers to half-moves, which count from 0.
struct Numbering {
  /// One number serves a move of each player.
  bool in_pairs = true;

  [[nodiscard]] std::uint32_t number_at(std::uint32_t ply) const { return (in_pairs ? ply / 2 : ply) + 1; }
  /// `drift` is how far wrong numbers have run ahead.
  [[nodiscard]] std::int64_t ply_named_by(MoveNumber number, std::int64_t drift = 0) const {
    const std::int64_t before = std::int64_t{number.value} - 1 - drift;
    return in_pairs ? 2 * before + (number.for_second_player() ? 1 : 0) : before;
  }
};

/// The names of the tags whose text does not spell them: a position string that stands by itself, and header lines.
constexpr auto kImpliedTags =
    std::to_array<std::string_view>({"FEN", "Event", "Site", "Date", "Round", "White", "Black", "Result", "Board",
                                     "WhiteElo", "BlackElo", "TimeControl", "Opening", "Arbiter"});

struct TagParts {
  Span value;
  std::uint16_t name_offset;
  /// Zero for one of `kImpliedTags`, whose place is then the offset.
  std::uint16_t name_size;
};

struct Bracket {
  TokenIndex partner;  ///< `kNoToken` for a variation that is never closed.
  TokenIndex outer;    ///< The `Open` of the variation around this one.
};

}  // namespace arbiter
