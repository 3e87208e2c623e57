#include "core/features/fixes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/features/cursor.hpp"
#include "core/features/mending.hpp"

namespace arbiter {
namespace {

/// Several false outcomes and then a dead end point to moves that were left out, and are the evidence for where.
bool has_gone_astray(const Analysis& analysis) {
  constexpr std::ptrdiff_t kSeveral = 3;
  const auto is_false_outcome = [](const Diagnostic& diagnostic) {
    return info_of(diagnostic.code).severity == Severity::Error && !diagnostic.fixes.empty() &&
           diagnostic.fixes.front().safe;
  };
  return std::ranges::count(analysis.record.tokens, Standing::Unplayable, &Token::standing) > 0 &&
         std::ranges::count_if(analysis.diagnostics, is_false_outcome) >= kSeveral;
}

/// Gives the new lines of a fix the margin of an indented or quoted Markdown block.
void keep_margin(const Segment& segment, Fix& fix) {
  const std::string& line_break = segment.embedding->line_break;
  for (Edit& edit : fix.edits) {
    const bool replaces_margin = !edit.text.empty() && line_start(segment.text, edit.span.begin) == edit.span.begin;
    edit.text = with_line_ending(edit.text, line_break);
    if (replaces_margin) edit.text.insert(0, line_break.substr(line_ending_of(line_break).size()));
  }
}

}  // namespace

std::vector<Fix> fixes_for(const Analysis& analysis, const Diagnostic& diagnostic) {
  const TokenIndex move = token_from(analysis.record, diagnostic.span.begin);
  const bool is_unplayable = move != kNoToken && analysis.record.tokens[move].standing == Standing::Unplayable;
  std::vector<Fix> fixes =
      diagnostic.fixes.empty() && is_unplayable ? mend_unplayable(analysis, diagnostic, move) : diagnostic.fixes;
  if (analysis.segment->has_margin()) {
    for (Fix& fix : fixes) keep_margin(*analysis.segment, fix);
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
  const std::string line_break(analysis.segment->has_margin() ? analysis.segment->embedding->line_break
                                                              : line_ending_of(record.text));
  return Fix{fmt::format("Ignore {} in this game", name),
             {{{at, at}, after_move ? " " + comment : comment + line_break}}};
}

std::string fix_all(const std::shared_ptr<const Segment>& segment, const Severities& severities) {
  // Fixes that overlap take turns, and one may uncover another.
  constexpr int kMostRounds = 8;
  Analysis analysis = analyse(segment, severities, Findings::Fixes::Collect);
  const bool astray = has_gone_astray(analysis);
  std::string text = segment->text;
  for (int round = 0; round < kMostRounds; ++round) {
    std::vector<Edit> edits;
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
      if (diagnostic.fixes.empty() || !diagnostic.fixes.front().safe) continue;
      if (astray && info_of(diagnostic.code).severity == Severity::Error) continue;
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
