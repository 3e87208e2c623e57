#include "core/record/notes/own_notes.hpp"

#include <algorithm>

#include "core/messages/languages.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// By `MendingNote::Kind`.
constexpr std::array kFacts{message_id("written {move}"),
                            message_id("not written"),
                            message_id("written, not played: {moves}"),
                            message_id("numbered {number}"),
                            message_id("the other sheet has {move}"),
                            message_id("not on the other sheet"),
                            message_id("only on the other sheet"),
                            message_id("readings that fit: {number}")};
constexpr Phrase kGuess{message_id("{note}; a guess")};
constexpr Phrase kRival{message_id("{note}, or {rival}")};

/// A message in one language, as the text around its placeholders.
class Frame {
 public:
  Frame(const Catalogue& words, Phrase sentence) {
    const std::string text = words(filled(sentence, "\n", "\n"));
    for (const std::string_view part : split(text, '\n')) parts_.emplace_back(part);
  }

  /// What stands for the placeholders, where the text is this message. The second is as short as it can be.
  [[nodiscard]] std::optional<std::array<std::string_view, 2>> match(std::string_view text) const {
    if (!text.starts_with(parts_.front())) return std::nullopt;
    text.remove_prefix(parts_.front().size());
    if (parts_.size() == 1 ? !text.empty() : !text.ends_with(parts_.back())) return std::nullopt;
    if (parts_.size() > 1) text.remove_suffix(parts_.back().size());
    if (parts_.size() < 3) return {{text, ""}};
    const std::size_t between = text.rfind(parts_[1]);
    if (between == std::string_view::npos) return std::nullopt;
    return {{text.substr(0, between), text.substr(between + parts_[1].size())}};
  }

 private:
  std::vector<std::string> parts_;
};

/// Moves or a number as they were written, and no prose: "written by Tal" is someone's comment. A sheet may have a few
/// `stray_words` in the place of moves, such as "White resigns".
bool is_notation(std::string_view text, std::ptrdiff_t stray_words = 0) {
  const std::vector<std::string_view> words = split_words(text);
  const auto is_prose = [&](std::string_view word) {
    const std::u32string letters = code_points(word);
    // Aether's outcomes have words of their own.
    return letters.size() > (words.size() == 1 ? 3U : 1U) && (text[0] != '[' || letters.size() > 3) &&
           std::ranges::all_of(letters, [](char32_t code) { return to_lower(code) != to_upper(code); });
  };
  return !words.empty() && std::ranges::count_if(words, is_prose) <= stray_words;
}

/// Reads the notes of one language.
class NoteReader {
 public:
  explicit NoteReader(const Catalogue& words) : words_(&words), guess_(words, kGuess), rival_(words, kRival) {
    for (const char* fact : kFacts) facts_.emplace_back(words, Phrase{fact});
  }

  [[nodiscard]] std::optional<MendingNote> read(std::string_view text) const {
    constexpr std::size_t kMostRivals = 10;
    std::vector<Message> rivals;
    for (auto parts = rival_.match(text); parts && rivals.size() < kMostRivals; parts = rival_.match(text)) {
      rivals.insert(rivals.begin(), rival((*parts)[1]));
      text = parts->front();
    }
    const auto guessed = guess_.match(text);
    std::optional<MendingNote> note = fact(guessed ? guessed->front() : text);
    if (note && guessed) note->doubt(rivals);
    return guessed || rivals.empty() ? note : std::nullopt;
  }

 private:
  [[nodiscard]] std::optional<MendingNote> fact(std::string_view text) const {
    // "written, not played" and "not written" hold "written", so that one is tried last.
    for (std::size_t index = facts_.size(); index-- > 0;) {
      const auto kind = static_cast<MendingNote::Kind>(index);
      const auto parts = facts_[index].match(text);
      const bool quotes_nothing = !std::string_view(kFacts[index]).ends_with('}');
      const int stray_words = kind == MendingNote::Dropped || kind == MendingNote::OtherSheet ? 2 : 0;
      if (parts && (quotes_nothing || is_notation(parts->front(), stray_words)))
        return MendingNote::of(kind, parts->front());
    }
    return std::nullopt;
  }

  [[nodiscard]] Message rival(std::string_view text) const {
    for (const Phrase known : {MendingNote::kAsWritten, MendingNote::kAMoveLess, MendingNote::kOthers}) {
      if ((*words_)(known) == text) return known;
    }
    return Message::of(text);
  }

  const Catalogue* words_;
  Frame guess_;
  Frame rival_;
  std::vector<Frame> facts_;
};

}  // namespace

MendingNote MendingNote::of(Kind kind, std::string_view subject) {
  return {kind, false, filled({kFacts[kind]}, subject)};
}

void MendingNote::doubt(std::span<const Message> rivals) {
  is_guess = true;
  words = filled(kGuess, words);
  for (const Message& rival : rivals) words = filled(kRival, words, rival);
}

std::optional<MendingNote> mending_note(std::string_view comment) {
  constexpr std::size_t kLongestNote = 2'000;
  static const std::vector<NoteReader> readers = [] {
    std::vector<NoteReader> all;
    for (const Catalogue* words : catalogues()) all.emplace_back(*words);
    return all;
  }();
  if (comment.size() > kLongestNote || comment.find("[%") != std::string_view::npos) return std::nullopt;
  // Another program may have wrapped the line.
  const std::string text = joined(split_words(comment), " ");
  for (const NoteReader& reader : readers) {
    if (std::optional<MendingNote> note = reader.read(text)) return note;
  }
  return std::nullopt;
}

std::optional<Message> own_note(std::string_view comment) {
  constexpr std::string_view kTransposes = "Transposes to ";
  if (comment.starts_with(kTransposes) && is_notation(comment.substr(kTransposes.size())))
    return msg("Transposes to {moves}", comment.substr(kTransposes.size()));
  const std::optional<MendingNote> note = mending_note(comment);
  return note ? std::optional(note->words) : std::nullopt;
}

}  // namespace arbiter
