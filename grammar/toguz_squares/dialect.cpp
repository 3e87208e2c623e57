#include "core/record/replay/dialect_of.hpp"
#include "grammar/toguz_common/actions.hpp"
#include "grammar/toguz_common/notation.hpp"
#include "grammar/toguz_squares/grammar.hpp"

namespace arbiter::grammar::toguz_squares {
namespace {

struct SquaresLexer : ToguzLexer {};

/// The pattern holds files, from 1, until a board says how wide a row is.
void on(Matched<move>, Text text, SquaresLexer& lexer) {
  const auto from_one = [&](std::size_t at, char first) { return static_cast<std::uint8_t>(text[at] - first + 1); };
  lexer.builder.add_move(TokenKind::Move, text)
      .set(Written{{.side = from_one(1, '2'),
                    .from = from_one(0, 'a'),
                    .last_side = from_one(3, '2'),
                    .last = from_one(2, 'a')}});
}

struct Squares : ToguzNotation {
  static constexpr NotationInfo kInfo{
      .name = "toguz-squares", .language = "toguz", .sample_move = "g1d2", .variant = "tog"};

  /// PGN reads most of these moves too, so it takes a toguz file or the `Variant` tag.
  static Confidence recognise(std::string_view text, bool /*numbered*/) {
    // Half a move counts, or the game would turn into chess while its first move is typed.
    return matches<sor<move, seq<square, word_end>>>(text) ? Confidence::Weak : Confidence::None;
  }
  static Offset lex(RecordBuilder& builder, Offset from) { return run_game<record, SquaresLexer>(builder, from); }

  static bool play(const Position& before, const Written& written, Move& played, Position& after) {
    return ToguzNotation::play(before, in_pits(before.form, written), played, after);
  }
  static Objection object(const Position& position, const Written& written, std::span<const toguz::Played> line) {
    return ToguzNotation::object(position, in_pits(position.form, written), line);
  }
  static void review(const Turn<Game>& /*turn*/, const Written& /*written*/, Findings& /*findings*/) {}

  static std::string spell(const Position& position, Move played, Style /*style*/) {
    std::string text;
    for (const toguz::Pit pit : {played.from, played.last}) {
      const auto side = static_cast<std::uint8_t>(position.form.side_of(pit));
      text += {static_cast<char>('a' + mirrored(position.form, side, position.form.number_of(pit)) - 1),
               static_cast<char>('1' + side)};
    }
    return text;
  }

 private:
  /// Turns a file into a pit's number, and back. One that is off the board stays.
  static std::uint8_t mirrored(toguz::Form form, std::uint8_t side, int place) {
    return static_cast<std::uint8_t>(side == 0 || place > form.pits ? place : form.pits + 1 - place);
  }
  static Written in_pits(toguz::Form form, Written written) {
    written.pattern.from = mirrored(form, written.pattern.side, written.pattern.from);
    written.pattern.last = mirrored(form, written.pattern.last_side, written.pattern.last);
    return written;
  }
};

}  // namespace

const Dialect& dialect() { return dialect_of<Squares>(); }

}  // namespace arbiter::grammar::toguz_squares
