#include "grammar/pgn/lexer.hpp"

#include "grammar/common/actions.hpp"
#include "grammar/pgn/grammar.hpp"

namespace arbiter::grammar::pgn {
namespace {

using chess::Pattern;

/// What a word was read as, in English letters and with no traits: the start of a `Written`, whose rest is zeros.
struct KnownMove {
  std::uint64_t key;
  std::array<std::byte, offsetof(Written, traits)> written;
};
constexpr unsigned kKnownMoveBits = 12;
thread_local std::array<KnownMove, 1U << kKnownMoveBits> known_moves;

struct PgnLexer : Lexer {
  PgnLexer(const Lexer& base) : Lexer(base) { restarts_within_a_line = false; }  // NOLINT(google-explicit-constructor)
  Written draft;
  /// The place in `kLetters`.
  std::uint8_t letters = 0;
  KnownMove* known = known_moves.data();

  [[nodiscard]] KnownMove& entry_for(ShortWord word) const {
    return known[word.key() * 0x9E3779B97F4A7C15ULL >> (64 - kKnownMoveBits)];
  }
  bool add_if_known(ShortWord word, std::string_view text) {
    const KnownMove entry = entry_for(word);
    if (entry.key != word.key() || letters != 0) return false;
    builder.add_move(TokenKind::Move, text, 0, entry.written);
    return true;
  }
  /// The last token is this word's.
  void remember(ShortWord word) const {
    const Token& token = builder.record().tokens.back();
    if (token.view<Written>().traits == 0) entry_for(word) = {word.key(), token.get<decltype(KnownMove::written)>()};
  }
};

constexpr auto kPieceByLetter = [] {
  std::array<chess::Piece, 128> pieces{};
  for (std::size_t letter = 0; letter < pieces.size(); ++letter)
    pieces[letter] = chess::piece_lettered(static_cast<char>(letter));
  return pieces;
}();

chess::Square square_named(const char* name) { return chess::square_at(name[0] - 'a', name[1] - '1'); }

/// The tags have been read by now.
void on(Matched<begin_moves>, Text, PgnLexer& lexer) {
  lexer.letters = letters_named(lexer.builder.record().letters).value_or(0);
}

void on(Matched<begin_move>, Text, PgnLexer& lexer) { lexer.draft = {.letters = lexer.letters}; }
void on(Matched<piece_letter>, Text text, PgnLexer& lexer) {
  const Letters& letters = kLetters[lexer.letters];
  lexer.draft.pattern.piece = letters.read(text)->piece;
  if (text != letters.of(lexer.draft.pattern.piece)) lexer.draft.traits |= Written::Unusual;
}
void on(Matched<pawn_letter>, Text, PgnLexer& lexer) { lexer.draft.traits |= Written::Unusual; }
void on(Matched<figurine_piece>, Text text, PgnLexer& lexer) {
  lexer.draft.pattern.piece = piece_drawn(first_character(text).code);
  lexer.draft.traits |= Written::Figurine;
}
void on(Matched<source_file>, Text text, PgnLexer& lexer) { lexer.draft.pattern.from_file = text[0] - 'a'; }
bool on(Matched<source_rank>, Text text, PgnLexer& lexer) {
  lexer.draft.pattern.from_rank = text[0] - '1';
  return lexer.draft.pattern.piece != chess::Pawn;  // "1e4" is a number and a move
}
void on(Matched<square>, Text text, PgnLexer& lexer) { lexer.draft.pattern.to = square_named(text.data()); }
void on(Matched<second_square>, Text text, PgnLexer& lexer) {
  Pattern& pattern = lexer.draft.pattern;
  pattern.from_file = static_cast<std::uint8_t>(chess::file_of(pattern.to));
  pattern.from_rank = static_cast<std::uint8_t>(chess::rank_of(pattern.to));
  pattern.to = square_named(text.data());
  if (pattern.piece == chess::Pawn && !lexer.draft.has(Written::Unusual) && !lexer.draft.has(Written::Figurine)) {
    pattern.piece = chess::NoPiece;
  }
}
void on(Matched<capture>, Text, PgnLexer& lexer) { lexer.draft.captures = true; }
void on(Matched<other_capture>, Text text, PgnLexer& lexer) {
  lexer.draft.captures = true;
  if (text == ":" && lexer.letters != 0) lexer.draft.traits |= Written::Colon;
  if (lexer.draft.pattern.piece != chess::Pawn || lexer.draft.pattern.to == chess::kNoSquare)
    lexer.draft.traits |= Written::Unusual;
}
void on(Matched<trailing_capture>, Text text, PgnLexer& lexer) { on(Matched<other_capture>{}, text, lexer); }
void on(Matched<joining_hyphen>, Text, PgnLexer& lexer) { lexer.draft.traits |= Written::Hyphen; }
void on(Matched<en_passant>, Text, PgnLexer& lexer) { lexer.draft.traits |= Written::EnPassant; }
bool on(Matched<promotion>, Text text, PgnLexer& lexer) {
  Pattern& pattern = lexer.draft.pattern;
  const bool may_promote = (pattern.piece == chess::Pawn || pattern.piece == chess::NoPiece) &&
                           (chess::bit(pattern.to) & chess::kLastRanks) != 0;
  if (text == "N" && !may_promote) return false;  // a novelty
  const std::string_view sign = text.substr(text.find_first_not_of("=/("));
  const char32_t letter = first_character(sign).code;
  const std::optional<Letters::Match> own = kLetters[lexer.letters].read(sign);
  pattern.promotion = own ? own->piece : letter < kPieceByLetter.size() ? kPieceByLetter[letter] : piece_drawn(letter);
  lexer.draft.promotes_without_sign = lexer.letters != 0 && sign == text;
  if (text.front() != '=' || letter >= U'a') lexer.draft.traits |= Written::Unusual;
  return true;
}
void on(Matched<check_sign>, Text text, PgnLexer& lexer) {
  lexer.draft.check = text == "#" || text == "‡" ? Written::GivesMate : Written::GivesCheck;
  if (text.size() > 1) lexer.draft.traits |= Written::Unusual;
}
void on(Matched<two_circles>, Text, PgnLexer& lexer) { lexer.draft.pattern.kind = Pattern::CastleKingside; }
void on(Matched<third_circle>, Text, PgnLexer& lexer) { lexer.draft.pattern.kind = Pattern::CastleQueenside; }
void on(Matched<castling>, Text text, PgnLexer& lexer) {
  if (text.front() == '0') lexer.draft.traits |= Written::Zeros;
  if (!text.starts_with(lexer.draft.pattern.kind == Pattern::CastleKingside ? "O-O" : "O-O-O"))
    lexer.draft.traits |= Written::Unusual;
}
void on(Matched<null_move>, Text, PgnLexer& lexer) { lexer.draft.pattern.kind = Pattern::Pass; }

/// "0-0" at the end of a game whose Result tag says the same is no castling.
bool is_double_forfeit(const RecordBuilder& builder, std::string_view text) {
  if (text != "0-0" || !matches<seq<spaces, opt<plain_comment, spaces>, sor<eof, tag>>>(builder.ahead_of(text)))
    return false;
  const Token* result_tag = builder.record().find_tag("Result");
  return result_tag != nullptr && builder.record().tag_value(*result_tag) == text;
}

bool add_move_to_square(RecordBuilder& builder, std::string_view text, Written written) {
  const Pattern& pattern = written.pattern;
  if ((pattern.piece == chess::Pawn) & (pattern.from_file == chess::file_of(pattern.to)) &
      (pattern.from_rank == Pattern::kAny)) [[unlikely]] {
    // "dd4" is a push.
    if (written.captures) return false;
    written.traits |= pattern.from_file == 1 ? Written::SmallB : Written::Unusual;
    written.pattern.from_file = Pattern::kAny;
  }
  builder.add_move(TokenKind::Move, text).set(written);
  return true;
}

bool on(Matched<ordinary_move>, Text text, PgnLexer& lexer) {
  return add_move_to_square(lexer.builder, text, lexer.draft);
}
/// Arithmetic stands in for branches, since which parts a move has cannot be predicted.
bool on(Matched<plain_move>, Text text, PgnLexer& lexer) {
  if (lexer.letters != 0) [[unlikely]]
    return false;
  const unsigned has_piece = text[0] < 'a';
  const unsigned checks = text.back() < '0';
  const char* source = text.data() + has_piece;
  const char* target = text.data() + text.size() - checks - 2;
  const bool captures = (source[0] == 'x') | (source[1] == 'x');
  const auto has_source = static_cast<unsigned>(target - source) - captures;
  const Pattern pattern{
      .piece = static_cast<chess::Piece>(kPieceByLetter[text[0]] * has_piece),
      .from_file = static_cast<std::uint8_t>(Pattern::kAny + has_source * (source[0] - 'a' - Pattern::kAny)),
      .to = square_named(target)};
  if (!add_move_to_square(lexer.builder, text,
                          {pattern, captures, static_cast<Written::Check>(checks + (text.back() == '#' ? 1 : 0))}))
    return false;
  lexer.remember(ShortWord(text.data()));
  return true;
}

void on(Matched<plain_castling>, Text text, PgnLexer& lexer) {
  const Pattern pattern{text == "O-O" ? Pattern::CastleKingside : Pattern::CastleQueenside};
  lexer.builder.add_move(TokenKind::Move, text).set(Written{.pattern = pattern, .letters = lexer.letters});
}
void on(Matched<target_file>, Text text, PgnLexer& lexer) {
  lexer.draft.pattern.to = chess::square_at(text[0] - 'a', 0);
}
bool on(Matched<short_capture>, Text text, PgnLexer& lexer) {
  Written& draft = lexer.draft;
  if (std::abs(draft.pattern.from_file - chess::file_of(draft.pattern.to)) != 1) return false;
  draft.captures = true;
  draft.traits |= Written::ShortCapture;
  lexer.builder.add_move(TokenKind::Move, text).set(draft);
  return true;
}
void on(Matched<special_move>, Text text, PgnLexer& lexer) {
  if (is_double_forfeit(lexer.builder, text)) return on(Matched<result>{}, text, lexer);
  lexer.builder.add_move(TokenKind::Move, text).set(lexer.draft);
}
bool on(Matched<outcome_apart>, Text text, PgnLexer& lexer) {
  Token* token = lexer.builder.add_outcome(text);
  if (token != nullptr) token->set(lexer.draft);
  return token != nullptr;
}

void on(Matched<evaluation>, Text text, PgnLexer& lexer) { lexer.builder.add(TokenKind::Mark, text); }
bool on(Matched<letter_mark>, Text text, PgnLexer& lexer) {
  RecordBuilder& builder = lexer.builder;
  if (!builder.has_moves() || builder.follows(TokenKind::Number) || builder.follows(TokenKind::Open)) return false;
  builder.add(TokenKind::Mark, text);
  return true;
}
void on(Matched<spaced_number>, Text text, PgnLexer& lexer) { on(Matched<dotted_number>{}, text, lexer); }
void on(Matched<bare_number>, Text text, PgnLexer& lexer) { lexer.add_number(text, MoveNumber::Bare); }

}  // namespace

bool is_descriptive(std::string_view word) {
  struct piece : sor<string<'K', 't'>, one<'K', 'Q', 'R', 'B', 'N', 'P'>> {};
  return matches<seq<plus<piece>, sor<seq<hyphen, plus<piece>, rank>, seq<capture, plus<piece>>>>>(word);
}

Confidence recognise(std::string_view text) {
  return matches<sor<to_square, castling>>(text) ? Confidence::Strong : Confidence::None;
}

Offset lex(RecordBuilder& builder, Offset from) { return run_game<record, PgnLexer>(builder, from); }

std::optional<Written> read_move(std::string_view word, std::uint8_t letters) {
  Record scratch{word};
  RecordBuilder builder(scratch);
  PgnLexer lexer{{builder}};
  lexer.letters = letters;
  if (run<sor<ordinary_move, special_move, short_capture>>(lexer, 0) != word.size() || !builder.has_moves())
    return std::nullopt;
  return lexer.draft;
}

}  // namespace arbiter::grammar::pgn
