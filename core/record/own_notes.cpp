#include "core/record/own_notes.hpp"

#include <algorithm>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Takes `prefix` off the text, if it starts with that.
bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Moves or a number as they were written, and no prose: "written by Tal" is someone's comment.
bool is_notation(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  const auto is_prose = [&](std::string_view word) {
    return word.size() > (words.size() == 1 ? 3U : 1U) &&
           std::ranges::all_of(word, [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; });
  };
  return !words.empty() && std::ranges::none_of(words, is_prose);
}

std::optional<Message> mended_fact(std::string_view fact) {
  if (fact == "not written") return msg("not written");
  if (take_prefix(fact, "written, not played: ")) return msg("written, not played: {moves}", fact);
  const bool is_move = take_prefix(fact, "written ");
  if (!(is_move || take_prefix(fact, "numbered ")) || !is_notation(fact)) return std::nullopt;
  return is_move ? msg("written {move}", fact) : msg("numbered {number}", fact);
}

Message rival_reading(std::string_view text) {
  return text == "as written"    ? msg("as written")
         : text == "a move less" ? msg("a move less")
         : text == "others"      ? msg("others")
                                 : Message::of(std::string(text));
}

}  // namespace

std::optional<Message> mending_note(std::string_view comment) {
  constexpr std::string_view kGuess = "; a guess";
  constexpr std::string_view kOr = ", or ";
  constexpr int kMostRivals = 10;
  const std::size_t doubt = comment.rfind(kGuess);
  std::optional<Message> note = mended_fact(trimmed(comment.substr(0, doubt)));
  if (!note || doubt == std::string_view::npos) return note;
  note = msg("{note}; a guess", *note);
  std::string_view rest = comment.substr(doubt + kGuess.size());
  for (int rivals = 0; rivals < kMostRivals && take_prefix(rest, kOr); ++rivals) {
    const std::string_view rival = rest.substr(0, rest.find(kOr));
    note = msg("{note}, or {rival}", *note, rival_reading(trimmed(rival)));
    rest.remove_prefix(rival.size());
  }
  // Words that someone has added make it their comment.
  return trimmed(rest).empty() ? note : std::nullopt;
}

std::optional<Message> own_note(std::string_view comment) {
  std::string_view moves = comment;
  if (take_prefix(moves, "Transposes to ") && is_notation(moves)) return msg("Transposes to {moves}", moves);
  return mending_note(comment);
}

}  // namespace arbiter
