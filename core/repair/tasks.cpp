#include "core/repair/tasks.hpp"

#include <fmt/core.h>

#include "core/record/notes/own_notes.hpp"
#include "core/record/tags/header.hpp"
#include "core/repair/mend.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kMostDoubts = 20;
constexpr std::size_t kMostFaults = 3;

std::optional<MendingNote> doubt_at(const Record& record, const Token& token) {
  std::optional<MendingNote> note =
      token.kind == TokenKind::Comment ? mending_note(comment_text(record, token)) : std::nullopt;
  return note && (note->is_guess || note->kind == MendingNote::Undecided) ? note : std::nullopt;
}

/// "14... Nf6: " and the message. The line need not be playable.
Message at_move(Node move, const Message& message) {
  if (move.is_start()) return message;
  const HouseStyle style = HouseStyle::standard(move.record());
  Node numbered = move;
  std::int64_t ply = 0;
  for (; !numbered.previous().is_start() && !ply_written_for(numbered, style.numbering); ++ply)
    numbered = numbered.previous();
  ply += ply_written_for(numbered, style.numbering).value_or(move.record().start ? move.record().start->ply() : 0);
  const std::string number = style.number(std::max<std::int64_t>(ply, 0), ply % 2 == 0 ? Side::First : Side::Second);
  return msg("{mistake}: {reason}", fmt::format("{} {}", number, excerpt(move.text())), message);
}

}  // namespace

std::vector<Message> doubts_in(const Revision& game) {
  std::vector<Message> doubts;
  for (const Block& block : game.blocks()) {
    const Record& record = block.analysis->record;
    for (TokenIndex index = 0; index < record.tokens.size() && doubts.size() < kMostDoubts; ++index) {
      const std::optional<MendingNote> note = doubt_at(record, record.tokens[index]);
      // In a line that has stopped, a question mark with no number is read as a mark.
      const bool follows_mark =
          note && note->kind == MendingNote::Undecided && index > 0 && record.tokens[index - 1].kind == TokenKind::Mark;
      if (note)
        doubts.push_back(at_move(Node::before(record, index),
                                 follows_mark ? msg("the next move, {note}", note->words) : note->words));
    }
  }
  return doubts;
}

bool stops_only_at_doubts(const Revision& game) {
  return std::ranges::all_of(game.blocks(), [&](const Block& block) {
    const Record& record = block.analysis->record;
    // The last such place explains an error before it too, since nothing between them was written.
    Offset last_open = 0;
    for (const Token& token : record.tokens) {
      if (const auto note = doubt_at(record, token); note && note->kind == MendingNote::Undecided)
        last_open = token.span.end;
    }
    return std::ranges::none_of(block.analysis->diagnostics, [&](const Diagnostic& each) {
      return each.severity == Severity::Error && each.span.begin >= last_open &&
             (last_open == 0 || !Line::around(record, token_from(record, each.span.begin)).is_main());
    });
  });
}

bool has_doubtful_result(const Revision& game) {
  return std::ranges::any_of(game.blocks().back().analysis->diagnostics, [](const Diagnostic& each) {
    return each.code == Code::WrongResult || each.code == Code::PlayAfterDraw;
  });
}

std::vector<Message> faults_in(const Revision& game, bool with_errors) {
  using enum Code;
  constexpr std::array kMinded{WrongResult,   ImpossibleDate, BadTagValue,   RepeatedTag,
                               PlayAfterDraw, HeaderLine,     UnknownVariant};
  std::vector<Message> faults;
  for (const Block& block : game.blocks()) {
    const Record& record = block.analysis->record;
    for (const Diagnostic& each : block.analysis->diagnostics) {
      const bool is_minded =
          each.severity == Severity::Error ? with_errors : std::ranges::count(kMinded, each.code) > 0;
      if (!is_minded || faults.size() == kMostFaults) continue;
      const TokenIndex token = token_from(record, each.span.begin);
      faults.push_back(
          at_move(Node(record, token != kNoToken && record.tokens[token].is_move() ? token : kNoToken), each.message));
    }
  }
  return faults;
}

bool is_plainly_sound(GameView& game, const Severities& severities) {
  Record& record = game.record();
  // Of the hints, only those about the header matter.
  Severities minded = severities.without_hints();
  for (const Code code : {Code::MissingResult, Code::NonstandardSpelling}) minded.set(code, severities.of(code));
  Findings findings(minded);
  judge(game.info(), record, findings);
  const bool has_doubt =
      std::ranges::any_of(record.tokens, [&](const Token& token) { return doubt_at(record, token).has_value(); });
  const bool lacks_marker = !record.has(TokenKind::Result) && tagged_result(record);
  return findings.empty() && !has_doubt && !lacks_marker && !game.segment()->embedding;
}

Message Mending::headline(std::size_t number) const {
  constexpr std::array kVerdicts{phrase("Game {game} is sound"), phrase("Game {game} is mended"),
                                 phrase("Game {game} is doubtful"), phrase("Game {game} is unread")};
  // Text before the first game has no number.
  if (number == 0) return msg("No game is read here");
  const Message sentence =
      filled(kVerdicts[verdict], names.empty() ? std::to_string(number) : fmt::format("{} ({})", number, names));
  return deeds.empty() ? sentence : msg("{mistake}: {reason}", sentence, listed(deeds, message_id("{list}, {next}")));
}

void Mending::guard(const Document& document) {
  if (passes_guard(document, edits)) return;
  edits.clear();
  deeds.clear();
  std::ranges::replace(others, Fate::Joined, Fate::Kept);
  verdict = verdict == Sound ? Sound : Unread;
  tasks = {msg("It stays as it is, since its new text would run into the game beside it")};
}

Message Tally::summary() const {
  return msg("Sound: {sound}, mended: {mended}, doubtful: {doubtful}, unread: {unread}", games[0], games[1], games[2],
             games[3]);
}

}  // namespace arbiter
