#pragma once

// What a notation provides, and what it is given. docs/adding-a-game.md walks through it.

#include "core/games/board_of.hpp"
#include "core/record/dialect.hpp"
#include "core/record/replay/misreadings.hpp"
#include "core/record/tags/header.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

/// Where and how the replay of a record begins.
template <class Position>
struct Opening {
  std::optional<Position> position;
  /// With no position: judge each move by itself.
  bool judge_alone = false;
};

/// The played moves that lead to a place in a record.
template <Rules R>
struct History {
  /// Rebuilding a line costs its length for each error in it, so past this length messages name no earlier move.
  static constexpr std::size_t kLongest = 2'000;

  std::vector<Step<typename R::Position, typename R::Move>> steps;
  std::vector<Span> spans;

  History(const Record& record, TokenIndex last) {
    std::size_t length = 0;
    for (TokenIndex at = last; at != kNoToken; at = record.tokens[at].previous) {
      if (++length > kLongest) return;
    }
    typename R::Position position = BoardOf<R>::position_of(*record.start);
    for (const Node move : Node(record, last).path()) {
      steps.push_back({position, BoardOf<R>::decode(move.token().move)});
      spans.push_back(move.span());
      position.play(steps.back().move);
    }
  }

  Findings::Entry report(const Objection& objection, Span span, Message message, Findings& findings) const {
    Findings::Entry entry = findings.add(objection.code, span, std::move(message));
    if (objection.cause) entry.relate(spans[*objection.cause], objection.cause_note);
    return entry.point(objection.pointers);
  }
};

/// A move that has been played, with the token that says what it did: the move itself, or an `Outcome`.
template <Rules R>
struct Turn {
  const typename R::Position& before;
  typename R::Move move;
  const typename R::Position& after;
  const Record& record;
  const Token& token;

  [[nodiscard]] std::string_view text() const { return record.text_of(token); }
  /// The token is the place where all that the move did should be stated.
  [[nodiscard]] bool stands_whole() const { return token.kind == TokenKind::Move && !token.has(Token::OutcomeApart); }
};

/// The optional parts of a notation. One that has nothing to say on a point inherits the answer.
template <Rules R, class WrittenMove>
struct NotationBase {
  using Game = R;
  using Written = WrittenMove;
  using Position = typename R::Position;
  using Move = typename R::Move;

  static Opening<Position> open(Record& record, const Header& header, Findings& findings) {
    Start<Position> start = R::start(header.setup);
    if (start.diagram && !Node(record).next()) return {start.diagram};
    if (start.fault) header.report(*start.fault, findings);
    return {start.position};
  }
  /// The part of a move's text that says which move it is, without its outcome.
  static std::string_view identity(std::string_view text) { return text; }
  /// A better reason than "unreadable", where there is one.
  static std::optional<Objection> object_to_word(const Position& /*position*/, Node /*word*/) { return std::nullopt; }
  /// The same position with the other side to move, where a skipped move can be told by that.
  static std::optional<Position> passed(const Position& /*position*/) { return std::nullopt; }
  /// A parenthesis that is never closed may be a part of the move before it, and no variation.
  static bool is_part_of_move(const Record& /*record*/, TokenIndex /*open*/) { return false; }
  /// For a mark that may be a part of the move after it.
  static void check_mark(const Position& /*position*/, const Record& /*record*/, TokenIndex /*mark*/,
                         Findings& /*findings*/) {}
  /// `position` is null in a stopped line.
  static void check_claim(const Position* /*position*/, const Record& /*record*/, const Token& /*claim*/,
                          Findings& /*findings*/) {}
  /// Some laws draw a game and still leave legal moves. The watch is a cheap test, which sees each position in turn.
  struct DrawWatch {
    static bool may_be_drawn(const Position& /*position*/) { return false; }
  };
  static bool report_play_after_draw(const Position& /*before*/, Node /*move*/, Findings& /*findings*/) {
    return false;
  }
  /// For a main line that has been played to its end.
  static void check_end(const Position& /*last*/, const Record& /*record*/, Findings& /*findings*/) {}
  static void judge_alone(const Record& /*record*/, const Token& /*move*/, Findings& /*findings*/) {}
  static std::optional<Sketch> sketch(const Written& /*written*/, const PictureOptions& /*options*/) {
    return std::nullopt;
  }

  static Style style_with(std::string_view /*letters*/) { return 0; }
  /// The style so far, updated by one more move.
  static Style restyle(Style style, const Written& /*written*/) { return style; }
  static Style stated_parts(const Written& /*written*/) { return 0; }
  static std::uint8_t parts_given(const Written& /*written*/) { return 0; }
  static std::vector<std::string> other_spellings(const Position& /*position*/, Move /*move*/) { return {}; }
  static std::vector<Fix> rewrites(const Record& /*record*/, TokenIndex /*move*/) { return {}; }
  static std::optional<std::string> respell(std::string_view word, Keyboard typed, std::string_view /*into*/) {
    return in_latin_letters(word, typed.ignores_case);
  }
  static std::optional<Written> in_other_case(std::string_view /*word*/, Written /*written*/) { return std::nullopt; }
  static bool may_open_a_phrase(std::string_view /*word*/) { return false; }
  static std::string diagram(const Position& /*position*/) { return {}; }
  static std::string preamble(std::size_t /*moves*/) { return {}; }
  static std::vector<std::string> phrases(const Position& /*position*/) { return {}; }
};

template <class N>
bool can_be_played(const typename N::Position& position, const typename N::Written& written) {
  typename N::Move move{};
  typename N::Position after;
  return N::play(position, written, move, after);
}

template <class N>
concept Notation = std::derived_from<N, NotationBase<typename N::Game, typename N::Written>> &&
    requires(std::string_view text, RecordBuilder& builder, typename N::Position position, typename N::Move move,
             typename N::Written written, const Turn<typename N::Game>& turn, const History<typename N::Game>& history,
             Findings& findings) {
  { N::kInfo } -> std::convertible_to<NotationInfo>;
  { N::recognise(text, true) } -> std::same_as<Confidence>;
  { N::lex(builder, Offset{}) } -> std::same_as<Offset>;
  // Finds the move and plays it into the last argument; false if it cannot be played.
  { N::play(position, written, move, position) } -> std::same_as<bool>;
  // Why `play` refused. Called only then, so it may be slow.
  { N::object(position, written, history.steps) } -> std::same_as<Objection>;
  // Checks what a played move says about its outcome.
  N::review(turn, written, findings);
  { N::spell(position, move, Style{}) } -> std::same_as<std::string>;
  { N::fold(text) } -> std::same_as<std::string>;
};

}  // namespace arbiter
