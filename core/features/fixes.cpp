#include "core/features/fixes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/features/cursor.hpp"
#include "core/features/slip_search.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

std::optional<Fix> comment_out(const Record& record, std::string title, Span span) {
  const std::string_view text = span.in(record.text);
  if (text.find_first_of("{};") != std::string_view::npos) return std::nullopt;
  return Fix{std::move(title), {{span, fmt::format("{{{}}}", text)}}};
}

std::optional<Fix> comment_out_rest_of_line(const Record& record, TokenIndex move) {
  const TokenIndex number = record.number_of(move);
  TokenIndex last = move;
  while (record.next_move(last) != kNoToken) last = record.next_move(last);
  return comment_out(record, "Keep the moves after the end as a comment",
                     {record.tokens[number != kNoToken ? number : move].span.begin, record.tokens[last].span.end});
}

std::optional<Fix> comment_out_words(const Record& record, TokenIndex word) {
  TokenIndex last = word;
  while (last + 1 < record.tokens.size() && record.tokens[last + 1].kind == TokenKind::Unreadable) ++last;
  const Span span{record.tokens[word].span.begin, record.tokens[last].span.end};
  if (last + 1 < record.tokens.size() && record.text_of(record.tokens[last + 1]) == "}")
    return Fix{"Open the comment here", {{{span.begin, span.begin}, "{"}}};
  return comment_out(record, "Make it a comment", span);
}

/// Moves the variation that starts with `move` one move later, and one move earlier.
std::vector<Fix> shifted_variations(const Record& record, TokenIndex move) {
  const TokenIndex open = enclosing_variation(record, move);
  if (open == kNoToken || record.next_move(open - 1) == move) return {};
  const TokenIndex close = record.tokens[open].get<Bracket>().partner;
  if (close == kNoToken || record.tokens[move].previous != record.tokens[open].previous) return {};
  const Span span{record.tokens[open].span.begin, record.tokens[close].span.end};
  std::vector<Fix> fixes;
  for (const TokenIndex anchor : {record.next_move(close), record.tokens[open].previous}) {
    if (anchor == kNoToken) continue;
    const Offset at = record.tokens[last_attachment(record, anchor)].span.end;
    fixes.push_back({"Move the variation after " + excerpt(record.text_of(record.tokens[anchor])),
                     {deletion(record.text, span), {{at, at}, fmt::format(" {}", span.in(record.text))}}});
  }
  return fixes;
}

/// The proposals that make the most moves playable.
std::vector<Fix> best_of(const Analysis& analysis, std::vector<Fix> proposals) {
  const Record& record = analysis.record;
  std::vector<Fix> best;
  std::uint32_t most_played = record.moves_played + 1;
  std::vector<std::string> seen;
  for (Fix& fix : proposals) {
    std::string text = apply_edits(record.text, fix.edits);
    if (std::ranges::find(seen, text) != seen.end()) continue;
    seen.push_back(text);
    const std::uint32_t played =
        analyse_instead(*analysis.segment, std::move(text), *record.dialect, Severities::strict()).record.moves_played;
    if (played < most_played) continue;
    if (played > most_played) best.clear();
    most_played = played;
    best.push_back(std::move(fix));
  }
  return best;
}

void append(std::vector<Fix>& fixes, std::optional<Fix> fix) {
  if (fix) fixes.push_back(std::move(*fix));
}

}  // namespace

std::vector<Fix> fixes_for(const Analysis& analysis, const Diagnostic& diagnostic) {
  const Record& record = analysis.record;
  const TokenIndex move = token_from(record, diagnostic.span.begin);
  if (!diagnostic.fixes.empty() || move == kNoToken || record.tokens[move].standing != Standing::Unplayable)
    return diagnostic.fixes;

  std::vector<Fix> fixes;
  if (diagnostic.code == Code::GameOver) append(fixes, comment_out_rest_of_line(record, move));
  std::vector<Fix> proposals = diagnostic.code == Code::MisplacedVariation ? shifted_variations(record, move)
                                                                           : record.dialect->rewrites(record, move);
  std::vector<Fix> rewrites = best_of(analysis, std::move(proposals));
  std::vector<Fix> slips = search_for_slip(record, move);
  // A whole game in foreign letters needs the rewrite; a single odd letter is more likely a slip.
  const bool slip_first = !slips.empty() && !rewrites.empty() && rewrites.front().edits.size() == 1 &&
                          rewrites.front().edits.front().span == record.tokens[move].span;
  for (std::vector<Fix>* group : {slip_first ? &slips : &rewrites, slip_first ? &rewrites : &slips}) {
    for (Fix& fix : *group) {
      const auto same = [&](const Fix& other) {
        return other.edits.size() == 1 && fix.edits.size() == 1 && other.edits[0].span == fix.edits[0].span &&
               other.edits[0].text == fix.edits[0].text;
      };
      if (std::ranges::none_of(fixes, same)) fixes.push_back(std::move(fix));
    }
  }
  if (record.tokens[move].kind == TokenKind::Unreadable) {
    const std::string_view word = record.text_of(record.tokens[move]);
    const std::optional<Fix> comment = comment_out_words(record, move);
    const bool is_prose =
        word.size() > 2 && std::ranges::none_of(word, is_digit) && word.find('-') == std::string_view::npos;
    if (comment)
      fixes.insert(is_prose && !best_of(analysis, {*comment}).empty() ? fixes.begin() : fixes.end(), *comment);
  }
  return fixes;
}

std::optional<Fix> ignore_fix(const Analysis& analysis, const Diagnostic& diagnostic) {
  const Record& record = analysis.record;
  const TokenIndex index = token_from(record, diagnostic.span.begin);
  if (index == kNoToken || diagnostic.code == Code::UnknownCode || diagnostic.code == Code::DiagnosticsLeftOut)
    return std::nullopt;
  const std::string_view name = info_of(diagnostic.code).name;
  const std::string comment = fmt::format("{{arbiter: ignore {}}}", name);
  const Token& token = record.tokens[index];
  const bool after_move = token.is_move() && !token.has(Token::OutcomeApart);
  const Offset at =
      after_move ? record.tokens[last_attachment(record, index)].span.end : record.tokens.front().span.begin;
  if (after_move && record.tokens[last_attachment(record, index)].kind == TokenKind::Comment) {
    return Fix{fmt::format("Ignore {} in this game", name), {{{token.span.begin, token.span.begin}, comment + " "}}};
  }
  return Fix{fmt::format("Ignore {} in this game", name),
             {{{at, at}, after_move ? " " + comment : comment + std::string(line_ending_of(record.text))}}};
}

std::string fix_all(const std::shared_ptr<const Segment>& segment, const Severities& severities) {
  // Fixes that overlap take turns, and one may uncover another.
  constexpr int kMostRounds = 8;
  Analysis analysis = analyse(segment, severities, Findings::Fixes::Collect);
  std::string text = segment->text;
  for (int round = 0; round < kMostRounds; ++round) {
    std::vector<Edit> edits;
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
      if (diagnostic.fixes.empty() || !diagnostic.fixes.front().safe) continue;
      edits.insert(edits.end(), diagnostic.fixes.front().edits.begin(), diagnostic.fixes.front().edits.end());
    }
    if (edits.empty()) break;
    Analysis fixed = analyse_instead(*segment, apply_edits(analysis.record.text, edits), *segment->cut.dialect,
                                     severities, Findings::Fixes::Collect);
    if (!fixed.whole || !plays_alike(analysis.record, fixed.record)) break;
    text = apply_edits(text, std::move(edits));
    analysis = std::move(fixed);
  }
  return text;
}

}  // namespace arbiter
