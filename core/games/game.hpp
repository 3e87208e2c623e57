#pragma once

// The words that all board games share, and the `Rules` concept that each of them models.

#include <concepts>
#include <functional>
#include <memory>

#include "core/games/picture.hpp"

namespace arbiter {

/// A game's `Move`, with its type forgotten.
using MoveCode = std::uint32_t;

enum class Side : std::uint8_t { First, Second };
constexpr Side opponent(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 1U); }
constexpr std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }

enum class Result : std::uint8_t { Unfinished, FirstWins, SecondWins, Draw };
constexpr Result win_for(Side side) { return side == Side::First ? Result::FirstWins : Result::SecondWins; }
constexpr std::string_view marker_of(Result result) {
  return std::array<std::string_view, 4>{"*", "1-0", "0-1", "1/2-1/2"}[static_cast<std::size_t>(result)];
}

struct Ending {
  Result result;
  /// A clause such as "White wins by checkmate".
  Message description;
};

class Board;
class Evaluator;
struct Coaching;
using BoardTest = std::function<bool(const Board&)>;

struct KnownTag {
  std::string_view name;
  Phrase meaning;
  /// What a new game's tag block holds; empty for a tag that is not part of it.
  std::string_view blank_value;
};

struct GameInfo {
  Phrase name;
  /// The names that `perft --game` takes. The first is the standard game; the others are values of `Variant`.
  std::span<const std::string_view> variants;
  std::array<Phrase, 2> sides;
  /// The tags that only this game has.
  std::span<const KnownTag> tags;
  /// Whether a word has the shape of the board in a position string, be it a sound one or not.
  bool (*looks_like_board)(std::string_view word) = nullptr;
  /// A game may have either built in: a solver, which only gives exact values, or an engine, which estimates.
  std::unique_ptr<Evaluator> (*make_solver)() = nullptr;
  std::unique_ptr<Evaluator> (*make_engine)() = nullptr;
  /// What a review needs of a game that has any evaluator.
  const Coaching* coaching = nullptr;
  /// What a UCI engine calls a move. Null for a game that has no such engines.
  std::string (*uci_name)(const Board&, MoveCode) = nullptr;
  /// Those engines may crash on a position that no game can reach.
  bool (*suits_uci)(const Board&) = nullptr;
  /// Pairs of characters that someone mixes up who counts from the other end of the board.
  std::string_view mirrored;
  /// What makes a position string of its board field. One of them does, for any board that play can reach.
  std::array<std::string_view, 2> board_endings;
  /// Reads the text of `find --material`. The test is empty where that is not in this game's form.
  BoardTest (*material_test)(std::string_view text) = nullptr;
};

/// What a record says about its start: the values of the tags `Variant`, `Rules`, `Size` and `FEN`.
struct Setup {
  enum Field : std::uint8_t { Variant, HouseRules, Size, Position };
  static constexpr std::array<std::string_view, 4> kTagNames{"Variant", "Rules", "Size", "FEN"};

  std::array<std::optional<std::string>, 4> fields;

  /// One on each line.
  [[nodiscard]] std::string as_tags() const;
  bool operator==(const Setup&) const = default;
};

/// Something wrong with one field of a `Setup`.
struct SetupFault {
  Code code;
  Setup::Field field;
  Message message;
  /// The guilty part, as a view into the field; empty for all of it.
  std::string_view part;
};

/// A warning leaves a position to play from; an error or an unknown variant leaves none.
template <class Position>
struct Start {
  std::optional<Position> position;
  std::optional<SetupFault> fault;
  /// With an error: pieces that can be shown, as in a lesson, although nobody can play from them.
  std::optional<Position> diagram;
};

/// Lowers a variant's name and drops its spaces and punctuation, so that its usual spellings compare equal.
std::string variant_key(std::string_view name);
SetupFault unknown_variant(Setup::Field field, std::string_view name);
SetupFault bad_position(std::string_view part, const Message& why);

/// A move of a line, with the position that it was played in.
template <class Position, class Move>
struct Step {
  Position before;
  Move move;
};

/// Why a move cannot be played.
struct Objection {
  Code code = Code::IllegalMove;
  Message why;
  /// The earlier move that is the cause, as an index into the line's steps, and what it did.
  std::optional<std::size_t> cause;
  Message cause_note;
  std::vector<Pointer> pointers;
};

/// How a move is entered by mouse: the `data-cell` names to click, and the choice to ask for after them.
struct Gesture {
  std::string from;
  std::string to;      ///< Empty where one click makes the move.
  std::string choice;  ///< Tells apart moves with the same cells, such as promotions.
  /// Another cell that serves as `to` where no other move goes there, as a castling king's rook does.
  std::string also_to;
  /// An SVG that stands for `choice`.
  std::string choice_picture;
};

/// A short note shown after a move. `kind` is the name of the setting that turns it off.
struct Inlay {
  std::string_view kind;
  Message text;
};

/// What makes a legal move more or less likely to be chosen, as indices into its game's table of weights.
struct MoveTraits {
  MoveCode move = 0;
  std::uint16_t size = 0;
  std::array<std::uint16_t, 25> indices{};

  void add(int index) { indices[size++] = static_cast<std::uint16_t>(index); }
  [[nodiscard]] std::span<const std::uint16_t> all() const { return {indices.data(), size}; }
};

/// Mixes one more word into a position's key.
constexpr std::uint64_t mix_key(std::uint64_t key, std::uint64_t word) {
  key = (key ^ word) * 0x9E3779B97F4A7C15ULL;
  key = (key ^ (key >> 32U)) * 0xD6E8FEB86659FD93ULL;
  return key ^ (key >> 29U);
}

/// A board game. docs/adding-a-game.md says what each member is for.
template <class R>
concept Rules = std::is_trivially_copyable_v<typename R::Position> &&
                    sizeof(typename R::Move) == sizeof(std::uint32_t) &&
                requires(typename R::Position position, typename R::Move move, const Setup& setup,
                         const Step<typename R::Position, typename R::Move>* last, const PictureOptions& options) {
  { R::kInfo } -> std::convertible_to<GameInfo>;
  { R::start(setup) } -> std::same_as<Start<typename R::Position>>;
  { R::setup_of(position) } -> std::same_as<Setup>;
  { position.side } -> std::convertible_to<Side>;
  { position.ply() } -> std::convertible_to<std::uint32_t>;
  { position.key() } -> std::same_as<std::uint64_t>;
  { position.has_board_of(position) } -> std::same_as<bool>;
  { position.is_same_as(position) } -> std::same_as<bool>;
  { position.may_reach(position) } -> std::same_as<bool>;
  position.play(move);
  { *R::legal_moves(position).begin() } -> std::convertible_to<typename R::Move>;
  { R::ending(position) } -> std::same_as<std::optional<Ending>>;
  { R::position_string(position) } -> std::same_as<std::string>;
  { R::describe(position, move) } -> std::same_as<Message>;
  { R::gesture(position, move) } -> std::same_as<Gesture>;
  { R::inlay(position, move) } -> std::same_as<std::optional<Inlay>>;
  { R::grid(position) } -> std::same_as<std::string>;
  { R::text_board(position, last, options) } -> std::same_as<std::string>;
  { R::picture(position, last, options) } -> std::same_as<std::string>;
};

/// A move list that lives on the stack.
template <class Move, std::size_t Capacity>
class MoveList {
 public:
  void push_back(Move move) { moves_[size_++] = move; }
  [[nodiscard]] const Move* begin() const { return moves_.data(); }
  [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

 private:
  std::array<Move, Capacity> moves_;
  std::size_t size_ = 0;
};

}  // namespace arbiter
