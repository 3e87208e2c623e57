#pragma once

#include "core/record/replay/replay.hpp"

namespace arbiter {

/// Joins a notation to its rules behind `Dialect`, so that dispatch happens once per game and never per move.
template <Notation N>
class DialectOf final : public Reader, public Writer, public TypingAid {
 public:
  [[nodiscard]] Confidence recognise(std::string_view text, bool numbered) const override {
    return N::recognise(text, numbered);
  }
  Offset lex(RecordBuilder& builder, Offset from) const override { return N::lex(builder, from); }
  void replay(Record& record, Findings& findings, PositionSearch* search) const override {
    Replay<N>(record, findings, search).run();
  }

  std::unique_ptr<Board> board(const Setup& setup, Message* why) const override {
    const auto start = Game::start(setup);
    if (why != nullptr && start.fault) *why = start.fault->message;
    return start.position ? std::make_unique<Typed>(*start.position) : nullptr;
  }

  Attempt attempt(Board& board, const Record& record, const Token& token) const override {
    if (token.kind != TokenKind::Move) return {};
    const auto& written = token.view<typename N::Written>();
    const typename N::Position& before = Typed::position_of(board);
    typename N::Position after;
    typename N::Move move{};
    if (!N::play(before, written, move, after)) return {};
    const Fit fit = fit_of({before, move, after, record, token}, written);
    static_cast<Typed&>(board).play(move, after);
    return {true, fit, Typed::encode(move)};
  }
  [[nodiscard]] std::uint8_t parts_given(const Token& move) const override {
    return N::parts_given(move.get<typename N::Written>());
  }
  [[nodiscard]] std::string_view identity(std::string_view move) const override { return N::identity(move); }

  [[nodiscard]] Style style_with(std::string_view letters) const override { return N::style_with(letters); }

  [[nodiscard]] Style style_of(const Record& record) const override {
    Style style = N::style_with(record.letters);
    for (const Token& token : record.tokens) {
      if (token.kind == TokenKind::Move && token.status != MoveStatus::Unplayable)
        style = N::restyle(style, token.get<typename N::Written>());
    }
    return style;
  }
  [[nodiscard]] Style stated_parts(const Token& move) const override {
    return N::stated_parts(move.get<typename N::Written>());
  }
  [[nodiscard]] std::string spell(const Board& board, MoveCode move, Style style) const override {
    return N::spell(Typed::position_of(board), Typed::decode(move), style);
  }
  [[nodiscard]] std::vector<std::string> other_spellings(const Board& board, MoveCode move) const override {
    return N::other_spellings(Typed::position_of(board), Typed::decode(move));
  }
  [[nodiscard]] std::string fold(std::string_view typed) const override { return N::fold(typed); }
  [[nodiscard]] std::vector<Fix> rewrites(const Record& record, TokenIndex move) const override {
    return N::rewrites(record, move);
  }
  [[nodiscard]] std::optional<std::string> respell(std::string_view word, Keyboard typed,
                                                   std::string_view into) const override {
    return N::respell(word, typed, into);
  }
  [[nodiscard]] std::optional<Token> in_other_case(const Record& record, const Token& move) const override {
    if (move.kind != TokenKind::Move) return std::nullopt;
    const auto written = N::in_other_case(record.text_of(move), move.get<typename N::Written>());
    std::optional<Token> other = written ? std::optional(move) : std::nullopt;
    if (written) other->set(*written);
    return other;
  }

  [[nodiscard]] std::optional<Sketch> sketch(const Token& move, const PictureOptions& options) const override {
    return N::sketch(move.get<typename N::Written>(), options);
  }
  [[nodiscard]] std::string diagram(const Board& board) const override { return N::diagram(Typed::position_of(board)); }
  [[nodiscard]] std::string preamble(std::size_t moves) const override { return N::preamble(moves); }
  [[nodiscard]] std::vector<std::string> phrases(const Board& board) const override {
    return N::phrases(Typed::position_of(board));
  }

  [[nodiscard]] bool may_open_a_phrase(std::string_view word) const override { return N::may_open_a_phrase(word); }

 private:
  using Game = typename N::Game;
  using Typed = BoardOf<Game>;

  /// A notation may answer by itself, which spares the search for what was meant the making of messages.
  static Fit fit_of(const Turn<Game>& turn, const typename N::Written& written) {
    if constexpr (requires { N::fit(turn, written); }) {
      return N::fit(turn, written);
    } else {
      static const Severities severities = Severities::strict().without_hints();
      Findings findings(severities);
      N::review(turn, written, findings);
      return {!findings.empty()};
    }
  }
};

template <Notation N>
const Dialect& dialect_of() {
  static const DialectOf<N> all;
  static const Dialect dialect{N::kInfo, N::Game::kInfo, all, all, all};
  return dialect;
}

}  // namespace arbiter
