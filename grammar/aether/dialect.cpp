#include "core/games/aether/rules.hpp"
#include "core/record/replay/dialect_of.hpp"
#include "core/text/unicode.hpp"
#include "grammar/aether/parts.hpp"

namespace arbiter::grammar::aether {
namespace {

using rules::Aether;

const Token* start_diagram(const Record& record) {
  for (const Token& token : record.tokens) {
    if (token.is_move()) break;
    if (token.kind == TokenKind::Claim) return &token;
  }
  return nullptr;
}

/// A position from a diagram or a tag has no move number, so the first number of the game gives it one.
void take_numbering(rules::Position& position, const Record& record, bool side_is_open) {
  const TokenIndex move = record.next_move(kNoToken);
  const auto first = std::ranges::find(record.tokens, TokenKind::Number, &Token::kind);
  if (first == record.tokens.end() || static_cast<TokenIndex>(first - record.tokens.begin()) > move) return;
  const auto number = first->get<MoveNumber>();
  if (number.value == 0) return;
  position.moves_made = static_cast<std::uint32_t>(record.numbering.ply_named_by(number));
  if (side_is_open)
    position.side = number.for_second_player() || position.moves_made % 2 == 1 ? Side::Second : Side::First;
  if (record.numbering.in_pairs)
    position.moves_made = position.moves_made / 2 * 2 + static_cast<std::uint32_t>(position.side);
}

[[gnu::noinline]] void review_closely(const Turn<Aether>& turn, const Written& written, Findings& findings) {
  const rules::Move move = turn.move;
  const rules::Position& before = turn.before;
  const auto report = [&](Code code, Span span, Message message) {
    const std::string right = spell(before, move, restyle(0, written));
    findings.add(code, span, std::move(message)).change_to(turn.token.span, right);
  };
  const auto false_part = [&](Draft::Part part, Message message) {
    report(Code::WrongMergeResult, span_of(parts_of(turn.text()).parts[part], turn.record.text), std::move(message));
  };
  const std::string result = rules::name_of_mask(move.result());
  if (written.result != 0 && meant_by(written.result, before) != move.result()) {
    const Message stated = name_of_written(written.result, before);
    return false_part(Draft::Mask, move.is_merge() ? msg("{mask} and {other_mask} make {result}, not {stated}",
                                                         rules::name_of_mask(move.mover),
                                                         rules::name_of_mask(move.onto), result, stated)
                                                   : msg("The piece stays {mask}, not {stated}", result, stated));
  }
  if (written.result_cell.stated() && written.result_cell.name() != before.name_of(move.to)) {
    return false_part(Draft::Cell, msg("The piece ends on {cell}, not {other_cell}", before.name_of(move.to),
                                       written.result_cell.name()));
  }
  if ((written.traits & Win) != 0 && !turn.after.won) {
    return false_part(Draft::WinWord, msg("This is no win: {mask} still lacks {other_mask}", result,
                                          rules::name_of_mask(before.full_mask() ^ move.result())));
  }
  if (!written.pattern.from.stated()) {
    report(Code::SourceLeftOut, turn.token.span,
           msg("The source cell, {cell}, is left out", before.name_of(move.from)));
  }
}

struct AetherNotation : NotationBase<Aether, Written> {
  static constexpr std::array<std::string_view, 1> kExtensions{".aether"};
  static constexpr NotationInfo kInfo{.name = "aether",
                                      .language = "aether",
                                      .extensions = kExtensions,
                                      .sample_move = "[0] a1 ⊕ c2",
                                      .pairs_by_default = false,
                                      .one_move_a_line = true,
                                      .numbers_variations = true,
                                      .ascii_style = AsciiArrow | PlusSign};

  static Confidence recognise(std::string_view text, bool /*numbered*/) {
    const Confidence confidence = aether::recognise(text);
    // From a Russian keyboard, the cells after a mask may all be look-alikes.
    return confidence == Confidence::Weak && text.starts_with('[')
               ? aether::recognise(with_latin_letters(text.substr(0, 64)))
               : confidence;
  }
  static constexpr auto lex = aether::lex;

  static Opening<Position> open(Record& record, const Header& header, Findings& findings) {
    record.numbering.in_pairs = detect_pairs(record, false);
    Opening<Position> opening = NotationBase::open(record, header, findings);
    if (!opening.position) return opening;
    if (header.setup.fields[Setup::Position]) {
      take_numbering(*opening.position, record, false);
    } else if (const Token* diagram = start_diagram(record)) {
      const int size = opening.position->size;
      opening.position = position_shown(record, *diagram, findings);
      if (opening.position && header.setup.fields[Setup::Size] && opening.position->size != size) {
        header.report({Code::BadPosition, Setup::Size,
                       msg("The size is {size}, but the diagram has {other_size} ranks", size, opening.position->size)},
                      findings);
        return {};
      }
      if (opening.position) take_numbering(*opening.position, record, true);
    }
    return opening;
  }

  static bool play(const Position& before, const Written& written, Move& move, Position& after) {
    const std::optional<Move> found = find_move(before, written.pattern);
    if (!found) return false;
    move = *found;
    after = before;
    after.play(move);
    return true;
  }
  static Objection object(const Position& position, const Written& written, std::span<const rules::Played> line) {
    return object_to(position, written.pattern, line);
  }
  static std::optional<Objection> object_to_word(const Position& /*position*/, Node move) {
    // The "на" of an outcome is Cyrillic by right.
    const std::string_view word = move.text().substr(0, move.text().find("на"));
    return recognise(with_latin_letters(word), false) == Confidence::Strong ? object_to_look_alike(word) : std::nullopt;
  }
  static std::vector<Fix> rewrites(const Record& record, TokenIndex index) {
    const Node node(record, index);
    if (node.token().kind != TokenKind::Move) return {};
    auto written = node.token().get<Written>();
    written.pattern.merges = !written.pattern.merges;
    const std::unique_ptr<Board> board = node.board();
    const Position& position = BoardOf<Aether>::position_of(*board);
    const std::optional<Move> move = find_move(position, written.pattern);
    if (!move) return {};
    const std::string right = spell(position, *move, restyle(0, written));
    return {{msg("Change to {text}", right), {{node.span(), right}}}};
  }
  static std::string_view identity(std::string_view text) { return parts_of(text).parts[Draft::Identity]; }
  static void review(const Turn<Aether>& turn, const Written& written, Findings& findings) {
    if ((written.traits & (ResultMask | ResultCell | Win)) != 0 || !written.pattern.from.stated())
      review_closely(turn, written, findings);
  }
  static void check_claim(const Position* position, const Record& record, const Token& claim, Findings& findings) {
    if (position != nullptr) compare_diagram(*position, record, claim, findings);
  }

  static Style stated_parts(const Written& written) { return written.traits & kMergeParts; }
  static constexpr auto restyle = aether::restyle;
  static constexpr auto spell = aether::spell;
  static constexpr auto other_spellings = aether::other_spellings;
  /// A diagram starts with "a b c".
  static bool may_open_a_phrase(std::string_view word) { return word == "a"; }
  static constexpr auto fold = aether::fold;
  static std::string diagram(const Position& position) { return Aether::grid(position); }
};

}  // namespace

const Dialect& dialect() { return dialect_of<AetherNotation>(); }

}  // namespace arbiter::grammar::aether
