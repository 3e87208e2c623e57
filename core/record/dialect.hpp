#pragma once

#include "core/messages/findings.hpp"
#include "core/record/builder.hpp"

namespace arbiter {

/// A notation's own bits for the optional ways to spell a move. Zero is the standard spelling.
using Style = std::uint32_t;

enum class Numbers : std::uint8_t {
  Required,  ///< The formatter adds them.
  Usual,     ///< A new game gets them.
  Optional,  ///< Only a game that has some gets more.
};

struct NotationInfo {
  std::string_view name;
  std::string_view language;
  /// The extensions that propose this notation.
  std::span<const std::string_view> extensions;
  /// For messages: "Nf3".
  std::string_view sample_move;
  Numbers numbers = Numbers::Usual;
  bool pairs_by_default = true;
  bool one_move_a_line = false;
  /// Parentheses are a variation only if they open with a move number.
  bool numbers_variations = false;
  /// The style for a file whose charset is not Unicode.
  Style ascii_style = 0;
  /// A `Variant` tag that starts with this, in any letter case, chooses the notation where the moves may be in it.
  std::string_view variant;
  /// The languages whose piece letters it can be written in, the standard one first.
  std::span<const std::string_view> letters;
  /// Tells a line that only the start of a game can have, such as a title. Null where there is none.
  bool (*opens_a_game)(std::string_view text) = nullptr;
};

/// How much some text looks like a notation.
enum class Confidence : std::uint8_t {
  None,
  Weak,       ///< Enough in a file of the notation's language.
  Strong,     ///< Enough to overrule the file's language.
  GameStart,  ///< Strong, and it starts a game: a title, a count line, a diagram.
};

/// How well what a played move says about itself fits the board.
struct Fit {
  /// The parts of a move that some writers give and others do not.
  enum Part : std::uint8_t {
    Capture = 1,  ///< A capture sign inside the move.
    Outcome = 2,  ///< What follows the move: a check, a total.
    Source = 4,   ///< Which of two pieces moves.
  };
  bool is_false = false;
  /// The parts that are due and left out, or given with no need.
  std::uint8_t loose = 0;
};

/// The outcome of trying a written move on a board.
struct Attempt {
  bool played = false;
  Fit fit;
  MoveCode move = 0;
};

/// How a sheet was typed, where that is not how its notation is read.
struct Keyboard {
  /// One of `NotationInfo::letters`, or empty.
  std::string_view letters;
  /// Capitals and small letters were not told apart.
  bool ignores_case = false;
};

/// A board for a move that has no position.
struct Sketch {
  Message description;
  std::string text_board;
  std::string picture;
};

/// A position that a replay looks for. That replay ends as soon as the answer is known, so it leaves later moves
/// unjudged.
struct PositionSearch {
  /// Of the record's own board game.
  const Board& goal;
  bool in_variations = false;
  /// How much of the goal must agree: all but its counters, its board and its side to move, or its board alone.
  enum Precision : std::uint8_t { Whole, BoardAndSide, BoardAlone, ByTest } precision = Whole;
  /// For `ByTest`, in the place of the goal.
  const BoardTest* test = nullptr;

  // The answer.
  /// The first move that reaches the position, or `kNoToken` for the start. The move after it has been judged.
  std::optional<TokenIndex> found;
  /// The main line could not be followed as far as that took.
  bool is_stopped = false;
};

/// Reading a notation.
class Reader {
 public:
  virtual ~Reader() = default;
  /// Looks at the start of `text`. `numbered` says that a move number came before it.
  [[nodiscard]] virtual Confidence recognise(std::string_view text, bool numbered) const = 0;
  /// Reads tokens from `from` to the end of the game, and returns that end. Never fails.
  virtual Offset lex(RecordBuilder& builder, Offset from) const = 0;
  /// Plays through the record, links its moves and reports what is wrong.
  virtual void replay(Record& record, Findings& findings, PositionSearch* search) const = 0;
  /// Null where the setup gives no position. `why`, unless it is null, then gets the reason.
  virtual std::unique_ptr<Board> board(const Setup& setup, Message* why) const = 0;
  /// One step of the replay: plays the written move on `board` if it can be played.
  virtual Attempt attempt(Board& board, const Record& record, const Token& move) const = 0;
  /// The `Fit::Part`s that a written move gives.
  [[nodiscard]] virtual std::uint8_t parts_given(const Token& move) const = 0;
  /// The part of a move's text that says which move it is, without its outcome.
  [[nodiscard]] virtual std::string_view identity(std::string_view move) const = 0;
  /// Corrections for an unplayable move that only the notation can think of. The caller tests them.
  [[nodiscard]] virtual std::vector<Fix> rewrites(const Record& record, TokenIndex move) const = 0;
  /// A word without its look-alikes and in the right letter case, with the piece letters `into`. Nothing where that
  /// gives no move.
  [[nodiscard]] virtual std::optional<std::string> respell(std::string_view word, Keyboard typed,
                                                           std::string_view into) const = 0;
  /// The other move that a token stands for if letter case says nothing, as "bxc6" does for "Bxc6".
  [[nodiscard]] virtual std::optional<Token> in_other_case(const Record& record, const Token& move) const = 0;
  [[nodiscard]] virtual std::optional<Sketch> sketch(const Token& move, const PictureOptions& options) const = 0;
};

/// Writing it.
class Writer {
 public:
  virtual ~Writer() = default;
  [[nodiscard]] virtual std::string spell(const Board& board, MoveCode move, Style style) const = 0;
  /// The standard style with these piece letters.
  [[nodiscard]] virtual Style style_with(std::string_view letters) const = 0;
  /// The style that the record's moves show.
  [[nodiscard]] virtual Style style_of(const Record& record) const = 0;
  /// The optional parts that one written move states, which a new spelling must keep.
  [[nodiscard]] virtual Style stated_parts(const Token& move) const = 0;
  /// The position as the notation draws it inside a record; empty where it cannot.
  [[nodiscard]] virtual std::string diagram(const Board& board) const = 0;
  /// What a game of this many moves begins with; empty for most notations.
  [[nodiscard]] virtual std::string preamble(std::size_t moves) const = 0;
};

/// Following someone who types it.
class TypingAid {
 public:
  virtual ~TypingAid() = default;
  /// Other ways in which someone may start to type the move.
  [[nodiscard]] virtual std::vector<std::string> other_spellings(const Board& board, MoveCode move) const = 0;
  /// Evens out the differences that do not matter when typed text is compared with a spelling.
  [[nodiscard]] virtual std::string fold(std::string_view typed) const = 0;
  /// The lines other than moves and results that may be written at this position.
  [[nodiscard]] virtual std::vector<std::string> phrases(const Board& board) const = 0;
  /// The word may start something of several words, which cannot be read until it is whole.
  [[nodiscard]] virtual bool may_open_a_phrase(std::string_view word) const = 0;
};

/// A notation joined to the rules of its game. Everything above core/record sees notations through this.
struct Dialect {
  const NotationInfo& info;
  const GameInfo& game;
  const Reader& reader;
  const Writer& writer;
  const TypingAid& typing;
};

}  // namespace arbiter
