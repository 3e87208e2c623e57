#include "core/record/notations.hpp"

#include <fmt/core.h>

#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

Message limit_message(Limit limit) {
  switch (limit) {
    case Limit::Tokens:
      return msg("This game has more than {limit} moves, numbers and comments, so it is not judged",
                 limits::kGameTokens);
    case Limit::Tags:
      return msg("This game has more than {limit} tags, so it is not judged", limits::kGameTags);
    case Limit::Depth:
      return msg("This game nests variations more than {limit} deep, so it is not judged", limits::kVariationDepth);
    case Limit::MarkdownBytes:
      return msg("This Markdown file is larger than {limit} MiB, so it is not judged", limits::kMarkdownBytes >> 20U);
    default:
      return msg("This game is larger than {limit} MiB, so it is not judged", limits::kGameBytes >> 20U);
  }
}

/// The first line, or its start if it is long.
Span opening_words(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  const std::string_view words = trimmed(text);
  std::size_t size = line_end(words.substr(0, kLongest), 0);
  while (size > 1 && size < words.size() && is_continuation_byte(words[size])) --size;
  return span_of(trimmed(words.substr(0, size)), text);
}

/// One warning for each line, on its first run of them.
void report_lost_letters(std::string_view text, Findings& findings) {
  constexpr std::string_view kLost = "\uFFFD";
  for (std::size_t at = text.find(kLost); at != std::string_view::npos; at = text.find(kLost, line_end(text, at))) {
    std::size_t size = 0;
    while (text.substr(at + size).starts_with(kLost)) size += kLost.size();
    findings.add(Code::ReplacementCharacter, span_of(text.substr(at, size), text),
                 msg("A letter could not be decoded here. If the file is open in the wrong encoding, reopen it in the "
                     "right one before you save, or the letters are lost for good"));
  }
}

/// What reads as games is mostly words, and none of it is a game with tags or with more than a few moves.
bool is_article(const Notations& notations, std::string_view text, const FileContext& context) {
  constexpr std::size_t kFewMoves = 5;
  constexpr std::size_t kManyWords = 40;
  std::size_t words = 0;
  for (Record record; !text.empty();) {
    text.remove_prefix(notations.read(text, context, record).size);
    std::size_t own_words = 0;
    std::size_t moves = 0;
    for (const Token& token : record.tokens) {
      if (token.kind == TokenKind::Tag) return false;
      if (token.is_move()) ++(std::ranges::any_of(record.text_of(token), is_digit) ? moves : own_words);
    }
    if (moves > kFewMoves && moves > own_words) return false;
    words += own_words;
  }
  return words >= kManyWords;
}

}  // namespace

FileContext Notations::survey(std::string_view head, Proposal proposal) const {
  FileContext context{proposal.dialect != nullptr ? proposal.dialect : dialects().front(), proposal.force, false,
                      proposal.letters};
  Record record;
  if (proposal.force == Proposal::Force::None && head.size() < limits::kFileSurvey &&
      read(head, context, record).kind == SegmentKind::Heading && is_article(*this, head, context)) {
    context.is_prose = true;
    return context;
  }
  bool has_tags = false;
  for (head = head.substr(0, limits::kFileSurvey); !head.empty();) {
    const SegmentInfo info = read(head, context, record);
    if (info.recognised) return {info.dialect, proposal.force, true, proposal.letters};
    has_tags |= info.kind == SegmentKind::Game && record.is_game();
    head.remove_prefix(info.size);
  }
  context.has_games = has_tags;
  return context;
}

std::optional<Proposal> Notations::named(std::string_view name) const {
  for (const Dialect* dialect : dialects()) {
    if (dialect->info.language == name) return Proposal{dialect, Proposal::Force::Language};
    if (dialect->info.name == name) return Proposal{dialect, Proposal::Force::Notation};
  }
  return std::nullopt;
}

const Dialect* Notations::for_position(std::string_view text) const {
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n;"));
  const auto found =
      std::ranges::find_if(dialects(), [&](const Dialect* dialect) { return dialect->game.looks_like_board(word); });
  return found == dialects().end() ? nullptr : *found;
}

const Dialect* Notations::for_extension(std::string_view extension) const {
  const std::string lowered = to_lower(extension);
  for (const Dialect* dialect : dialects()) {
    if (std::ranges::count(dialect->info.extensions, lowered) > 0) return dialect;
  }
  return nullptr;
}

Message Notations::game_names() const {
  std::vector<Message> games;
  for (const Dialect* dialect : dialects()) {
    if (std::ranges::count(games, Message(dialect->game.name)) == 0) games.emplace_back(dialect->game.name);
  }
  return listed(games, message_id("{list} or {last}"));
}

std::vector<std::string_view> Notations::names() const {
  std::vector<std::string_view> all;
  for (const Dialect* dialect : dialects()) {
    for (const std::string_view name : {dialect->info.language, dialect->info.name}) {
      if (std::ranges::count(all, name) == 0) all.push_back(name);
    }
  }
  return all;
}

std::span<const std::string_view> Notations::letters() const {
  return (*std::ranges::max_element(dialects(), {},
                                    [](const Dialect* dialect) { return dialect->info.letters.size(); }))
      ->info.letters;
}

std::string_view Notations::letters_named(std::string_view name) const {
  const auto found = std::ranges::find(letters(), to_lower(name));
  return found == letters().end() ? "" : *found;
}

void judge(const SegmentInfo& info, Record& record, Findings& findings) {
  if (info.kind != SegmentKind::Markdown && info.kind != SegmentKind::Refused)
    report_lost_letters(record.text, findings);
  switch (info.kind) {
    case SegmentKind::Game:
      return info.dialect->reader.replay(record, findings, nullptr);
    case SegmentKind::Heading: {
      Findings::Entry entry = findings.add(Code::Heading, opening_words(record.text),
                                           msg("This text is outside any game and holds no move"));
      const std::string_view prose = trimmed(record.text);
      if (findings.wants_fixes() && prose.find('}') == std::string_view::npos) {
        // Other programs lose a game whose tags stand directly under a comment.
        const Span span = span_of(prose, record.text);
        const bool is_apart = holds_blank_line(record.text.substr(span.end));
        entry.fix(msg("Make it a comment"),
                  {{span, fmt::format("{{{}}}{}", prose, is_apart ? "" : line_ending_of(record.text))}});
      }
      return;
    }
    case SegmentKind::NoNotation:
      if (info.recognised) {
        findings.add(Code::UnknownNotation, opening_words(record.text),
                     msg("This is prose with a few moves in it, and no record, so it is not judged. To mark its games, "
                         "save it as Markdown (.md) and put each between two lines of ```"));
        return;
      }
      if (record.text.starts_with("version https://git-lfs")) {
        findings.add(Code::UnknownNotation, opening_words(record.text),
                     msg("This is a Git LFS pointer and not the file itself. `git lfs pull` fetches the games"));
        return;
      }
      findings.add(Code::UnknownNotation, opening_words(record.text),
                   msg("No {games} notation was found in this text. If it is a game, check how its first moves are "
                       "written. On the command line, --notation names one",
                       info.notations->game_names()));
      return;
    case SegmentKind::Refused:
      findings.add(Code::LimitExceeded, opening_words(record.text), limit_message(info.exceeded));
      return;
    case SegmentKind::Markdown:
      if (info.is_unlabelled)
        findings.add(Code::UnlabelledBlock, opening_words(record.text),
                     msg("This block holds a game, but is not judged. Label it {language}, or name a notation in "
                         "arbiter.json or with --notation",
                         info.dialect->info.language));
      return;
  }
}

}  // namespace arbiter
