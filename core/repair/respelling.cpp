#include "core/repair/respelling.hpp"

#include <set>

#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kMostRespellings = 3;
/// In a sheet with letters of both cases, fewer words than this in the wrong one are slips.
constexpr std::size_t kHabitOfCase = 3;

template <class Visit>
void each_word(const Revision& game, Visit visit) {
  for (const Block& block : game.blocks()) {
    for (const Token& token : block.analysis->record.tokens) {
      if (token.is_move() && !token.has(Token::Illegible)) visit(block.analysis->record, token);
    }
  }
}

/// The signs of castling and of a capture have a case of their own.
bool has_one_case(const Revision& game) {
  std::set<bool> cases;
  each_word(game, [&](const Record& record, const Token& token) {
    for (const char32_t code : code_points(record.text_of(token))) {
      const char32_t shape = to_lower(latin_look_alike(code));
      if (to_lower(code) != to_upper(code) && shape != U'o' && shape != U'x') cases.insert(to_lower(code) == code);
    }
  });
  return cases.size() == 1;
}

struct Candidate {
  Keyboard keyboard;
  std::size_t unread = 0;
  /// All the words in the standard letters. Keyboards that agree in this give the same game.
  std::string meaning;
};

Candidate try_keyboard(const Revision& game, Keyboard keyboard) {
  Candidate candidate{keyboard};
  each_word(game, [&](const Record& record, const Token& token) {
    const Reader& reader = record.dialect->reader;
    const std::optional<std::string> word = reader.respell(record.text_of(token), keyboard, "");
    // Only a notation with piece letters has read the word by now.
    const bool is_read = word && (!keyboard.letters.empty() || reader.recognise(*word, true) != Confidence::None);
    candidate.unread += is_read || (token.kind == TokenKind::Move && keyboard.letters.empty()) ? 0 : 1;
    candidate.meaning += word.value_or("") + " ";
  });
  return candidate;
}

std::optional<Revision> respelled(Revision game, Keyboard keyboard) {
  std::vector<SegmentEdits> edits;
  for (const Block& block : game.blocks()) {
    const Record& record = block.analysis->record;
    const Writer& writer = record.dialect->writer;
    GameEditor editor(*block.analysis);
    if (edits.empty() && writer.style_with(keyboard.letters) != writer.style_with(record.letters))
      editor.set_tag("Letters", keyboard.letters);
    for (const Token& token : record.tokens) {
      if (!token.is_move() || (token.kind == TokenKind::Move && keyboard.letters.empty())) continue;
      const std::optional<std::string> word =
          record.dialect->reader.respell(record.text_of(token), keyboard, keyboard.letters);
      if (!word || *word == record.text_of(token)) continue;
      editor.rewrite({token.span, *word});
      game.typed_words.emplace(*word, record.text_of(token));
    }
    edits.push_back(editor.finish(block.index));
    edits.back().intent.play = Intent::Corrected;
  }
  game.ignores_case = keyboard.ignores_case;
  const bool is_same = std::ranges::all_of(edits, [](const SegmentEdits& each) { return each.edits.empty(); });
  return is_same || game.apply(edits) ? std::optional(std::move(game)) : std::nullopt;
}

/// The game's own letters go first, and are the only ones where a tag names them.
std::vector<std::string_view> letters_to_try(const Record& record, std::string_view language) {
  const Writer& writer = record.dialect->writer;
  std::vector<std::string_view> all(record.dialect->info.letters.begin(), record.dialect->info.letters.end());
  if (all.empty()) return {""};
  std::ranges::stable_sort(all, {}, [&](std::string_view letters) {
    return writer.style_with(letters) == writer.style_with(record.letters) ? 0 : letters == language ? 1 : 2;
  });
  if (record.find_tag("Letters") != nullptr) all.resize(1);
  return all;
}

/// Those that read most words, and more than are read now.
std::vector<Candidate> best_keyboards(const Revision& game, std::string_view language, bool is_uniform) {
  std::size_t unread = 0;
  each_word(game, [&](const Record&, const Token& token) { unread += token.kind == TokenKind::Unreadable ? 1 : 0; });
  std::vector<Candidate> best;
  for (const std::string_view letters : letters_to_try(game.record(), language)) {
    Candidate candidate = try_keyboard(game, {letters, is_uniform});
    Candidate in_any_case =
        is_uniform || candidate.unread < kHabitOfCase ? candidate : try_keyboard(game, {letters, true});
    if (in_any_case.unread + kHabitOfCase <= candidate.unread) candidate = std::move(in_any_case);
    // Where no word is gained, the letter case may still be in doubt, but not the language.
    const bool gains = candidate.unread < unread || (is_uniform && best.empty() && candidate.unread == unread);
    if (!gains || (!best.empty() && candidate.unread > best.front().unread)) continue;
    if (!best.empty() && candidate.unread < best.front().unread) best.clear();
    if (std::ranges::count(best, candidate.meaning, &Candidate::meaning) == 0) best.push_back(std::move(candidate));
  }
  return best;
}

}  // namespace

std::vector<Revision> respellings_of(const Revision& game, std::string_view language) {
  if (game.first_error() == nullptr) return {};
  const bool is_uniform = has_one_case(game);
  std::vector<Candidate> best = best_keyboards(game, language, is_uniform);
  // What one language is let off, all are.
  if (!is_uniform && !best.empty() && best.front().keyboard.ignores_case) best = best_keyboards(game, language, true);
  std::vector<Revision> games;
  for (const Candidate& candidate : best) {
    if (std::optional<Revision> one = respelled(game, candidate.keyboard)) games.push_back(std::move(*one));
  }
  std::ranges::stable_sort(games, std::greater(), [](const Revision& each) { return each.record().moves_played; });
  if (games.size() > kMostRespellings) games.erase(games.begin() + kMostRespellings, games.end());
  return games;
}

}  // namespace arbiter
