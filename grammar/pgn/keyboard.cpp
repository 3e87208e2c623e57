#include "grammar/pgn/keyboard.hpp"

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "grammar/pgn/letters.hpp"
#include "grammar/pgn/lexer.hpp"

namespace arbiter::grammar::pgn {
namespace {

/// Equal for characters that a typist means alike.
char32_t shape_of(char32_t code, bool ignores_case) {
  for (const char32_t form : {code, to_upper(code), to_lower(code)}) {
    if (!ignores_case || latin_look_alike(form) < 0x80)
      return ignores_case ? to_lower(latin_look_alike(form)) : latin_look_alike(form);
  }
  return to_lower(code);
}

/// The files that have no look-alike are typed by their sound, and the 3 has one.
char32_t in_a_square(char32_t code, bool ignores_case) {
  constexpr std::u32string_view kTyped = U"бьдфгз";
  constexpr std::u32string_view kMeant = U"bbdfg3";
  const std::size_t found = kTyped.find(ignores_case || code == U'З' ? to_lower(code) : code);
  return found == std::u32string_view::npos ? shape_of(code, ignores_case) : kMeant[found];
}

/// Takes a piece letter off the word, if it starts with one.
std::optional<chess::Piece> take_piece(std::u32string_view& word, const Letters& letters, bool ignores_case) {
  const auto shape = [&](char32_t code) { return shape_of(code, ignores_case); };
  for (const chess::Piece piece : {chess::King, chess::Queen, chess::Rook, chess::Bishop, chess::Knight}) {
    const std::u32string sign = code_points(letters.of(piece));
    if (!std::ranges::equal(word.substr(0, sign.size()), sign, {}, shape, shape)) continue;
    word.remove_prefix(sign.size());
    return piece;
  }
  return std::nullopt;
}

struct Spelled {
  std::string text;
  Written written;
};

/// `as_piece` says whether the word starts with a piece letter, and not with a file.
std::optional<Spelled> spelled(std::string_view typed, std::uint8_t from, std::uint8_t into, bool ignores_case,
                               bool as_piece) {
  constexpr std::size_t kLongestMove = 24;
  const std::u32string codes = code_points(typed.substr(0, kLongestMove));
  std::u32string_view word = codes;
  std::string text;
  const auto take_letter = [&] {
    const std::optional<chess::Piece> piece = take_piece(word, kLetters[from], ignores_case);
    if (piece) text += kLetters[into].of(*piece);
    return piece.has_value();
  };
  if (typed.size() > kLongestMove || (as_piece && !take_letter())) return std::nullopt;
  while (!word.empty()) {
    const char32_t code = in_a_square(word.front(), ignores_case);
    append_character(text, code == U'o' ? U'O' : code);
    word.remove_prefix(1);
    const bool may_promote =
        !as_piece && text.size() > 1 && (code == U'1' || code == U'8' || code == U'=' || code == U'(');
    if (may_promote && word.find_first_of(U"12345678") == std::u32string_view::npos) take_letter();
  }
  // In Russian books, a cross after the square is mate.
  if (text.size() > 2 && (text.back() | 0x20) == 'x') text.back() = '#';
  const std::optional<Written> written = read_move(text, into);
  // A letter that was no piece's in the sheet's language may be one in the other.
  const bool is_piece = written && written->pattern.kind == chess::Pattern::ToSquare &&
                        written->pattern.piece != chess::Pawn && written->pattern.piece != chess::NoPiece;
  if (!written || (is_piece && !as_piece && !written->has(Written::Figurine))) return std::nullopt;
  return Spelled{std::move(text), *written};
}

/// "bb5" is no pawn's move, where a bishop's letter may be small.
bool leaves_its_file(const Written& pawn) {
  return pawn.pattern.from_file != chess::file_of(pawn.pattern.to) || pawn.pattern.from_rank != chess::Pattern::kAny;
}

}  // namespace

std::optional<std::string> respell(std::string_view word, Keyboard typed, std::string_view into) {
  const std::uint8_t from = letters_named(typed.letters).value_or(0);
  const auto as = [&](bool piece) {
    return spelled(word, from, letters_named(into).value_or(0), typed.ignores_case, piece);
  };
  const std::optional<Spelled> piece = as(true);
  const std::optional<Spelled> pawn = as(false);
  // The board chooses by `in_other_case`, which reads "b" as a bishop too, but not the "f" that "ф" would become.
  const auto may_become_piece = [&] { return spelled(pawn->text, from, from, true, true).has_value(); };
  const bool is_pawn = pawn && (!piece || (leaves_its_file(pawn->written) && may_become_piece() &&
                                           (pawn->written.captures || pawn->written.pattern.names_source())));
  return is_pawn ? std::optional(pawn->text) : piece ? std::optional(piece->text) : std::nullopt;
}

bool starts_with_typed_moves(std::string_view text, bool numbered) {
  constexpr std::size_t kTwoMoves = 48;
  auto words = [rest = text.substr(0, kTwoMoves)]() mutable {
    constexpr std::string_view kSpaces = " \t\r\n|,";
    rest.remove_prefix(std::min(rest.find_first_not_of(kSpaces), rest.size()));
    const std::string_view word = rest.substr(0, rest.find_first_of(kSpaces));
    rest.remove_prefix(word.size());
    return word;
  };
  // Two squares in one word may be a move of toguz.
  const auto is_move = [](std::string_view word) {
    return std::ranges::count_if(word, is_digit) == 1 && respell(word, {"", true}, "");
  };
  if (!is_move(words())) return false;
  const std::string_view second = words();
  return is_move(second) ||
         (numbered && !second.empty() && (is_digit(second[0]) || second[0] == '(' || second[0] == '{'));
}

std::optional<Written> in_other_case(std::string_view word, Written written) {
  const bool is_pawn = written.pattern.piece == chess::Pawn || written.pattern.piece == chess::NoPiece;
  const std::optional<Spelled> other = spelled(word, written.letters, written.letters, true, is_pawn);
  return other && (is_pawn || leaves_its_file(other->written)) ? std::optional(other->written) : std::nullopt;
}

}  // namespace arbiter::grammar::pgn
