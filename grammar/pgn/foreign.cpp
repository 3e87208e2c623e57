#include "grammar/pgn/foreign.hpp"

#include <fmt/format.h>

#include "core/format/change.hpp"
#include "core/games/board_of.hpp"
#include "core/games/chess/rules.hpp"
#include "core/record/replay/replay_messages.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "grammar/pgn/letters.hpp"
#include "grammar/pgn/lexer.hpp"

namespace arbiter::grammar::pgn {
namespace {

constexpr Letters kSmallLetters{"", {}, {"k", "q", "r", "b", "n"}};
constexpr Letters kLookAlikes{"", {}, {"К", "Q", "R", "В", "N"}};

std::uint8_t letters_of(const Record& record) { return letters_named(record.letters).value_or(0); }

/// The word in the letters `to`, if it is a move in the letters `from`.
std::optional<std::string> translated(std::string_view word, const Letters& from, std::uint8_t to) {
  constexpr std::size_t kLongestMove = 24;
  if (word.size() > kLongestMove) return std::nullopt;
  std::string text;
  const auto take_piece = [&] {
    const std::optional<Letters::Match> found = from.read(word);
    if (!found) return;
    text += kLetters[to].of(found->piece);
    word.remove_prefix(found->size);
  };
  take_piece();
  const std::size_t last_rank = word.find_last_of("18");
  const std::size_t suffix = last_rank == std::string_view::npos
                                 ? word.size()
                                 : last_rank + (word.substr(last_rank + 1).starts_with('=') ? 2 : 1);
  text += with_latin_letters(word.substr(0, suffix));
  word.remove_prefix(suffix);
  take_piece();
  text += word;
  return read_move(text, to) ? std::optional(text) : std::nullopt;
}

/// The word shows that it is in these letters, and not in the game's own.
bool is_in_letters(std::string_view word, const Letters& letters, std::uint8_t own) {
  const std::optional<std::string> meant = translated(word, letters, own);
  return &letters != &kLetters[own] && meant && *meant != with_latin_letters(word);
}

/// Languages share letters, so the likeliest are those in which the line goes on longest from `move`. They must be able
/// to read `sample`.
std::vector<const Letters*> likeliest_letters(const chess::Position& position, Node move, std::string_view sample) {
  constexpr int kMostMovesAhead = 200;
  const std::uint8_t own = letters_of(move.record());
  std::vector<const Letters*> best;
  int longest = -1;
  for (const Letters& letters : kLetters) {
    if (!is_in_letters(sample, letters, own)) continue;
    int played = 0;
    chess::Position reached = position;
    for (std::optional<Node> next = move; next && played < kMostMovesAhead; next = next->next(), ++played) {
      const std::optional<std::string> english = translated(next->text(), letters, 0);
      chess::Move found{};
      if (!english || !play_pattern(chess::Position(reached), read_move(*english)->pattern, found, reached)) break;
    }
    if (played > longest) best.clear();
    if (played >= longest) best.push_back(&letters);
    longest = std::max(longest, played);
  }
  return best;
}

/// "е4" has only a Cyrillic look-alike, so it is a later move's Cyrillic piece letter that shows the language.
std::string_view sample_of_letters(Node move) {
  const std::uint8_t own = letters_of(move.record());
  const auto shows_letters = [&](std::string_view word) {
    return std::ranges::any_of(kLetters, [&](const Letters& letters) { return is_in_letters(word, letters, own); });
  };
  if (with_latin_letters(move.text()) == move.text() || shows_letters(move.text())) return move.text();
  for (const Token& token : std::span(move.record().tokens).subspan(move.index())) {
    const std::string_view word = move.record().text_of(token);
    if (token.kind == TokenKind::Unreadable && first_character(word).size > 1 && shows_letters(word)) return word;
  }
  return move.text();
}

Fix name_letters(const Record& record, const Letters& letters) {
  GameEditor editor(record);
  editor.set_tag("Letters", letters.code);
  return {msg("Keep the letters as they are, with {tag}", fmt::format("[Letters \"{}\"]", letters.code)),
          editor.finish().edits};
}

}  // namespace

std::optional<Objection> object_to_letters(const chess::Position& position, Node move) {
  const std::string_view word = move.text();
  const std::uint8_t own = letters_of(move.record());
  if (is_descriptive(word))
    return Objection{Code::UnreadableMove,
                     msg("it is descriptive notation, and Arbiter reads only algebraic notation, such as e4 and Nf3")};
  if (const auto mended = translated(word, kSmallLetters, own); mended && kSmallLetters.read(word))
    return Objection{Code::WrongPieceLetter, msg("a piece letter is a capital, as in {move}", *mended)};
  if (word.size() > 3 && word[1] == 'x' && word[0] == word[2] && word[0] >= 'a' && word[0] <= 'h' &&
      read_move(word.substr(2)))
    return Objection{Code::IllegalMove,
                     msg("a pawn captures onto the next file, and never along the {file}-file", word[0])};

  // The piece letter of a Cyrillic language is Cyrillic by right.
  const std::optional<Letters::Match> piece = own == 0 ? std::nullopt : kLetters[own].read(word);
  const std::string_view rest = word.substr(piece ? piece->size : 0);
  if (word.size() < 32 &&
      read_move(std::string(word.substr(0, word.size() - rest.size())) + with_latin_letters(rest), own) &&
      !rest.starts_with("К"))
    return object_to_look_alike(rest);

  const std::vector<const Letters*> languages = likeliest_letters(position, move, word);
  if (languages.empty()) return std::nullopt;
  const Letters* likeliest = languages.front();
  const std::string meant = *translated(word, *likeliest, own);
  const Message reason =
      own == 0 ? msg("PGN's piece letters are K, Q, R, B and N. If these are {language}, the move is {move}",
                     likeliest->language, meant)
               : msg("this game's piece letters are {letters}. If these are {language}, the move is {move}",
                     joined(kLetters[own].signs), likeliest->language, meant);
  // The setting does not count against a tag.
  if (move.record().find_tag("Letters") != nullptr) return Objection{Code::WrongPieceLetter, reason};
  return Objection{Code::WrongPieceLetter,
                   msg("{reason}. To keep them, add [Letters \"{code}\"], or set letters to {code} in arbiter.json",
                       reason, likeliest->code)};
}

std::vector<Fix> translations(const Record& record, TokenIndex move) {
  const Node node(record, move);
  const std::uint8_t own = letters_of(record);
  std::vector<Fix> fixes;
  const auto offer = [&](Message title, const Letters& letters, bool readable_too) {
    if (translated(node.text(), letters, own).value_or(std::string(node.text())) == node.text()) return false;
    Fix fix{std::move(title)};
    for (const Token& token : record.tokens) {
      if (token.kind != TokenKind::Unreadable && (token.kind != TokenKind::Move || !readable_too)) continue;
      const std::optional<std::string> text = translated(record.text_of(token), letters, own);
      // A move that is right in the game's own Cyrillic letters has nothing to translate.
      const bool is_right = token.kind == TokenKind::Move && text == with_latin_letters(record.text_of(token));
      if (text && *text != record.text_of(token) && !is_right) fix.edits.push_back({token.span, *text});
    }
    // One move that reads as it stands is no evidence of another language.
    if (fix.edits.size() <= (node.token().kind == TokenKind::Move ? 1U : 0U)) return false;
    if (std::ranges::count(fixes, fix.edits, &Fix::edits) > 0) return false;
    fixes.push_back(std::move(fix));
    return true;
  };
  if (kSmallLetters.read(node.text())) offer(msg("Write the game's piece letters as capitals"), kSmallLetters, false);
  const std::unique_ptr<Board> board = node.previous().board();
  for (const Letters* letters :
       likeliest_letters(BoardOf<chess::Chess>::position_of(*board), node, sample_of_letters(node))) {
    if (offer(msg("Translate the game's piece letters from {language}", letters->language), *letters, true))
      fixes.push_back(name_letters(record, *letters));
  }
  offer(msg("Replace the game's Cyrillic look-alikes"), own == 0 ? kLookAlikes : kLetters[own], false);
  return fixes;
}

}  // namespace arbiter::grammar::pgn
