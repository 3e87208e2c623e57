#include "core/record/replay/dialect_of.hpp"
#include "grammar/chess_common/draws.hpp"
#include "grammar/pgn/foreign.hpp"
#include "grammar/pgn/keyboard.hpp"
#include "grammar/pgn/letters.hpp"
#include "grammar/pgn/lexer.hpp"
#include "grammar/pgn/spelling.hpp"

namespace arbiter::grammar::pgn {
namespace {

using chess::Chess;
using chess::Pattern;

/// Checks the marks and the spelling of a played move.
class Review {
 public:
  Review(const Turn<Chess>& turn, const Written& written, Findings& findings)
      : turn_(turn), written_(written), findings_(findings) {}

  [[gnu::noinline]] void run() const {
    const auto move = [&] {
      return turn_.token.kind == TokenKind::Move ? Message::of(excerpt(turn_.text())) : msg("The move");
    };
    const bool checks = turn_.after.in_check();
    const bool mates = checks && !has_legal_move(turn_.after);
    const bool captures = turn_.before.is_capture(turn_.move);
    if (written_.captures && !captures) {
      return report(Code::WrongCaptureMark, part("x:X"),
                    msg("{move} captures nothing: {square} is empty", move(), chess::name_of(turn_.move.target())));
    }
    if (written_.has(Written::EnPassant) && turn_.move.kind != chess::Move::EnPassant) {
      return report(Code::WrongCaptureMark, turn_.token.span, msg("{move} is not an en passant capture", move()));
    }
    if (written_.check != Written::NoCheck && !checks)
      return report(Code::WrongCheckMark, part("+#"), msg("{move} gives no check", move()));
    if (written_.check == Written::GivesMate && !mates) {
      const chess::Move reply = *legal_moves(turn_.after).begin();
      return report(
          Code::WrongCheckMark, part("#"),
          msg("{move} is check but not mate: {player} can answer {reply}", move(), chess::player_name(turn_.after.side),
              spell(turn_.after, reply, style_of_letters(written_.letters))));
    }
    if (!turn_.stands_whole() || turn_.move.kind == chess::Move::Pass) return;
    const bool states_outcomes = (restyle(0, written_) & SquaresOnly) == 0;
    if (states_outcomes && captures && !written_.captures)
      return report(Code::UnstatedOutcome, turn_.token.span, msg("{move} is a capture", move()));
    if (states_outcomes && checks && written_.check != (mates ? Written::GivesMate : Written::GivesCheck)) {
      return report(Code::UnstatedOutcome, turn_.token.span,
                    mates ? msg("{move} is checkmate", move()) : msg("{move} gives check", move()));
    }
    if (!findings_.wants(Code::NonstandardSpelling)) return;
    if (const std::string standard = spell(turn_.before, turn_.move, own_signs(written_)); standard != turn_.text()) {
      findings_.add(Code::NonstandardSpelling, turn_.token.span, msg("The standard spelling is {move}", standard))
          .change_to(turn_.token.span, standard);
    }
  }

 private:
  /// The first run of these characters in the move, or all of it.
  [[nodiscard]] Span part(std::string_view characters) const {
    const std::string_view text = turn_.text();
    const std::size_t begin = text.find_first_of(characters);
    if (begin == std::string_view::npos) return turn_.token.span;
    return span_of(text.substr(begin, text.find_first_not_of(characters, begin) - begin), turn_.record.text);
  }

  void report(Code code, Span span, Message message) const {
    Findings::Entry entry = findings_.add(code, span, std::move(message));
    if (!findings_.wants_fixes()) return;
    if (turn_.token.kind != TokenKind::Move) {
      entry.fix({msg("Remove the mark"), {deletion(turn_.record.text, turn_.token.span)}, true});
      return;
    }
    const std::string right = spell(turn_.before, turn_.move, restyle(0, written_));
    entry.change_to(turn_.token.span, right);
  }

  // Copies, so that the replay's loop need not keep them in memory for a review that seldom happens.
  Turn<Chess> turn_;
  Written written_;
  Findings& findings_;
};

/// The captures that "ed" can be.
std::vector<Pattern> short_captures(const chess::Position& position, Pattern pattern) {
  std::vector<Pattern> found;
  for (int rank = 0; rank < 8; ++rank) {
    pattern.to = chess::square_at(chess::file_of(pattern.to), rank);
    if (is_playable(position, pattern)) found.push_back(pattern);
  }
  return found;
}

[[gnu::noinline]] bool play_loose_move(const chess::Position& before, const Written& written, chess::Move& move,
                                       chess::Position& after) {
  if (written.has(Written::SmallB))
    return !is_playable(before, {.piece = chess::Bishop, .to = written.pattern.to}) &&
           play_pattern(before, written.pattern, move, after);
  const std::vector<Pattern> captures = short_captures(before, written.pattern);
  return captures.size() == 1 && play_pattern(before, captures.front(), move, after);
}

struct Pgn : chess_common::ChessNotation<Written> {
  static constexpr std::array<std::string_view, 1> kExtensions{".pgn"};
  static constexpr NotationInfo kInfo{.name = "pgn",
                                      .language = "pgn",
                                      .extensions = kExtensions,
                                      .sample_move = "Nf3",
                                      .numbers = Numbers::Required,
                                      .letters = kLetterCodes};

  static Confidence recognise(std::string_view text, bool numbered) {
    const Confidence confidence = pgn::recognise(text);
    return confidence == Confidence::None && starts_with_typed_moves(text, numbered) ? Confidence::Strong : confidence;
  }
  static constexpr auto lex = pgn::lex;

  static Opening<Position> open(Record& record, const Header& header, Findings& findings) {
    // In a later block of a lesson, the tag is that of an earlier one.
    if (const Token* tag = letters_named(record.letters) ? nullptr : record.find_tag("Letters"))
      findings.add(Code::BadTagValue, tag->get<TagParts>().value,
                   msg("There are no piece letters \"{name}\", so the English ones are read. The choices are {names}",
                       excerpt(record.letters), joined(kLetterCodes)));
    return chess_common::open(record, header, findings);
  }

  static bool play(const Position& before, const Written& written, Move& move, Position& after) {
    if ((written.traits & (Written::ShortCapture | Written::SmallB)) != 0) [[unlikely]]
      return play_loose_move(before, written, move, after);
    // "xd5" says that something is taken, so it is never the pawn's push to d5.
    // The three conditions are one number, since no branch on any one of them could be predicted.
    const unsigned unlike_a_push_that_captures =
        written.pattern.piece | (written.pattern.from_file ^ Pattern::kAny) | static_cast<unsigned>(!written.captures);
    return unlike_a_push_that_captures != 0 && play_pattern(before, written.pattern, move, after);
  }

  static void review(const Turn<Chess>& turn, const Written& written, Findings& findings) {
    const Written::Check check = turn.after.in_check() ? Written::GivesCheck : Written::NoCheck;
    // Only a capture changes the men of both sides.
    const bool captures =
        (turn.before.by_side[0] != turn.after.by_side[0]) & (turn.before.by_side[1] != turn.after.by_side[1]);
    const bool is_true = written.check == check && written.captures == captures && written.traits == 0;
    // What is left for a hint to say: that a check is mate, or that a source is needless.
    const auto may_earn_hint = [&] {
      return (findings.wants(Code::UnstatedOutcome) && check != Written::NoCheck && !has_legal_move(turn.after)) ||
             (findings.wants(Code::NonstandardSpelling) && written.pattern.piece != chess::Pawn &&
              written.pattern.source_mask() != ~chess::Bitboard{0});
    };
    if (!is_true || may_earn_hint()) [[unlikely]]
      Review(turn, written, findings).run();
  }

  static std::uint8_t parts_given(const Written& written) {
    const Pattern& pattern = written.pattern;
    const bool picks_a_piece =
        pattern.piece != chess::Pawn && (pattern.from_file == Pattern::kAny) != (pattern.from_rank == Pattern::kAny);
    return (written.captures ? Fit::Capture : 0) | (written.check != Written::NoCheck ? Fit::Outcome : 0) |
           (picks_a_piece ? Fit::Source : 0);
  }
  static Fit fit(const Turn<Chess>& turn, const Written& written) {
    const unsigned given = parts_given(written);
    const unsigned due =
        (turn.before.is_capture(turn.move) ? Fit::Capture : 0) | (turn.after.in_check() ? Fit::Outcome : 0);
    const bool needless_source =
        (given & Fit::Source) != 0 &&
        !chess::several(candidates(turn.before, {.piece = written.pattern.piece, .to = written.pattern.to}));
    return {(given & ~due & ~unsigned{Fit::Source}) != 0 ||
                (written.check == Written::GivesMate && has_legal_move(turn.after)),
            static_cast<std::uint8_t>((due & ~given) | (needless_source ? Fit::Source : 0))};
  }

  static Objection object(const Position& position, const Written& written, std::span<const chess::Played> line) {
    const Pattern& pattern = written.pattern;
    if (written.has(Written::ShortCapture)) {
      const char from = chess::file_letter(pattern.from_file);
      const char to = chess::file_letter(chess::file_of(pattern.to));
      if (short_captures(position, pattern).empty())
        return {Code::IllegalMove, msg("no pawn on the {from}-file can capture on the {to}-file", from, to)};
      return {Code::AmbiguousMove, msg("more than one pawn on the {from}-file can capture on the {to}-file", from, to)};
    }
    if (written.has(Written::SmallB) && is_playable(position, {.piece = chess::Bishop, .to = pattern.to}))
      return {Code::WrongPieceLetter,
              msg("a piece letter is a capital, as in {move}",
                  std::string(kLetters[written.letters].of(chess::Bishop)) + chess::name_of(pattern.to))};
    if (is_playable(position, pattern))
      return {Code::IllegalMove, msg("a pawn's capture names the file that it comes from")};
    const Pattern bishop{.piece = chess::Bishop, .to = pattern.to};
    if (written.letters == 0 && pattern.piece == chess::Pawn && pattern.from_file == 1 &&
        candidates(position, pattern) == 0 && is_playable(position, bishop)) {
      return {Code::WrongPieceLetter,
              msg("no pawn on the b-file can capture there, and the bishop's letter is a capital B")};
    }
    return object_to(position, pattern, line);
  }
  static constexpr auto object_to_word = object_to_letters;
  static void check_mark(const Position& position, const Record& record, TokenIndex index, Findings& findings) {
    if (index == 0 || index + 1 == record.tokens.size()) return;
    const Token& mark = record.tokens[index];
    const Token& move = record.tokens[index + 1];
    if (move.kind != TokenKind::Move || mark.span.size() != 1 || record.tokens[index - 1].span.end == mark.span.begin)
      return;
    const std::string joined = std::string(record.text_of(mark)).append(record.text_of(move));
    const std::optional<Written> whole = read_move(joined, move.get<Written>().letters);
    if (!whole || !is_playable(position, whole->pattern) || !can_be_played<Pgn>(position, move.get<Written>())) return;
    findings
        .add(Code::SplitMove, mark.span,
             msg("{mark} is read as a mark, and {square} as a pawn's move. If {move} was played, write it as one word",
                 record.text_of(mark), record.text_of(move), joined))
        .change_to({mark.span.begin, move.span.end}, joined, false);
  }
  static std::string_view identity(std::string_view text) { return text.substr(0, text.find_first_of("+#")); }
  static std::optional<Position> passed(const Position& position) {
    return position.in_check() ? std::nullopt : std::optional(position.after(chess::kPass));
  }

  static Style style_with(std::string_view letters) { return style_of_letters(letters_named(letters).value_or(0)); }
  static Style stated_parts(const Written& written) { return own_signs(written); }
  static constexpr auto restyle = pgn::restyle;
  static constexpr auto spell = pgn::spell;
  static constexpr auto other_spellings = pgn::other_spellings;
  static constexpr auto fold = pgn::fold;
  static constexpr auto respell = pgn::respell;
  static constexpr auto in_other_case = pgn::in_other_case;
  static std::vector<Fix> rewrites(const Record& record, TokenIndex move) { return translations(record, move); }
};

}  // namespace

const Dialect& dialect() { return dialect_of<Pgn>(); }

}  // namespace arbiter::grammar::pgn
