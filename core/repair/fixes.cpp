#include "core/repair/fixes.hpp"

#include <fmt/core.h>

#include "core/format/evidence.hpp"
#include "core/repair/mended_game.hpp"
#include "core/repair/rereadings.hpp"
#include "core/text/diff.hpp"

namespace arbiter {
namespace {

/// Beside a move, or else under the tags: other programs lose a game whose tags stand under a comment.
Edit add_comment(Node place, const std::string& comment, std::string_view line_break) {
  const std::vector<Token>& tokens = place.record().tokens;
  const auto insert = [](Offset at, std::string text) { return Edit{{at, at}, std::move(text)}; };
  if (place.token().kind == TokenKind::Move && !place.token().has(Token::OutcomeApart)) {
    const bool has_comment = tokens[place.last_attachment()].kind == TokenKind::Comment;
    return has_comment ? insert(place.token().span.begin, comment + " ") : insert(place.end(), " " + comment);
  }
  const auto body = std::ranges::find_if(
      tokens, [](const Token& each) { return each.kind != TokenKind::Tag && each.kind != TokenKind::BadTag; });
  if (body == tokens.end()) return insert(tokens.back().span.end, fmt::format("{0}{0}{1}", line_break, comment));
  return insert(body->span.begin, fmt::format("{}{}", comment, line_break));
}

/// The diagnostic may be the sign of a slip at or before its token: the move cannot be played, says something false, or
/// has a number that skips.
bool may_betray_a_slip(const Record& record, const Diagnostic& diagnostic, TokenIndex index) {
  // No move or slip is this long.
  constexpr Offset kLongestSlip = 200;
  const Token& token = record.tokens[index];
  if (token.span.size() > kLongestSlip || !token.span.touches(diagnostic.span)) return false;
  if (token.status == MoveStatus::Unplayable) return diagnostic.fixes.empty();
  if (token.kind == TokenKind::Number)
    return diagnostic.code == Code::WrongMoveNumber && record.next_move(index) != kNoToken;
  return token.status == MoveStatus::Played && diagnostic.severity <= Severity::Warning;
}

}  // namespace

FixSearch::FixSearch(Sheet::Source source, Diagnostic diagnostic, Effort effort)
    : source_(std::move(source)), diagnostic_(std::move(diagnostic)) {
  const Record& record = source_.analysis->record;
  token_ = token_from(record, diagnostic_.span.begin);
  if (token_ == kNoToken || record.is_in_columns || !may_betray_a_slip(record, diagnostic_, token_) ||
      !Node::before(record, token_).is_live())
    return;
  Sheet sheet = Sheet::around(source_, token_);
  if (sheet.focus() < sheet.size()) search_ = std::make_unique<Search>(std::move(sheet), effort);
  if (search_ && search_->first_misfit() != search_->sheet().focus()) search_.reset();
  source_.document = nullptr;
}

std::vector<Remedy> FixSearch::remedies() const {
  const Analysis& analysis = *source_.analysis;
  const auto with_margins = [&](std::vector<Fix> fixes) {
    std::vector<Remedy> remedies;
    for (Fix& fix : fixes) {
      keep_margin(*analysis.segment, fix.edits);
      remedies.push_back({std::move(fix)});
    }
    return remedies;
  };
  Remedies found = search_ ? Remedies(*search_, source_.index) : Remedies();
  const bool is_number = token_ != kNoToken && analysis.record.tokens[token_].kind == TokenKind::Number;
  // In a line that stops, a number that skips is the evidence of what is missing.
  const bool is_evidence = is_number && evidence_in(analysis.record, false)[token_] == Evidence::Everything;
  bool slips_go_first = !found.blames_the_marks && (!is_number || is_evidence);
  std::vector<Remedy> others = with_margins(diagnostic_.fixes);
  for (Remedy& remedy : others) remedy.is_guess = is_evidence;
  if (others.empty() && token_ != kNoToken && analysis.record.tokens[token_].status == MoveStatus::Unplayable) {
    Rereadings rereadings = reread_unplayable(analysis, diagnostic_, Node(analysis.record, token_),
                                              found.singles.empty() ? nullptr : &found.singles.front().fix);
    if (rereadings.rule_out_slips) found = {};
    slips_go_first = false;
    others = with_margins(std::move(rereadings.before_slips));
    std::ranges::move(with_margins(std::move(rereadings.after_slips)), std::back_inserter(found.singles));
  }
  if (found.whole_game && !found.singles.empty()) found.singles.insert(found.singles.begin() + 1, *found.whole_game);

  std::vector<Remedy> all;
  for (std::vector<Remedy>* group :
       {slips_go_first ? &found.singles : &others, slips_go_first ? &others : &found.singles}) {
    for (Remedy& remedy : *group) {
      const auto same = [&](const Remedy& other) {
        return other.fix.title == remedy.fix.title || (other.fix.edits == remedy.fix.edits && remedy.elsewhere.empty());
      };
      if (std::ranges::none_of(all, same)) all.push_back(std::move(remedy));
    }
  }
  return all;
}

std::vector<Fix> fixes_for(const Analysis& analysis, const Diagnostic& diagnostic, Effort effort) {
  FixSearch search(Sheet::Source::borrowed(analysis), diagnostic, effort);
  while (search.step()) {
  }
  std::vector<Fix> fixes;
  for (Remedy& remedy : search.remedies()) fixes.push_back(std::move(remedy.fix));
  return fixes;
}

std::optional<Fix> ignore_fix(const Document& document, std::size_t index, const Analysis& analysis,
                              const Diagnostic& diagnostic) {
  const Record& record = analysis.record;
  const TokenIndex token = token_from(record, diagnostic.span.begin);
  if (token == kNoToken || diagnostic.code == Code::UnknownCode || diagnostic.code == Code::DiagnosticsLeftOut)
    return std::nullopt;
  const std::string_view name = info_of(diagnostic.code).name;
  const Edit edit =
      add_comment(Node(record, token), fmt::format("{{arbiter: ignore {}}}", name), document.line_ending_near(index));
  if (!document.would_read(index, apply_edits(analysis.segment->text, {edit}), *record.dialect)) return std::nullopt;
  return Fix{msg("Ignore {code} in this game", name), {edit}};
}

std::vector<Edit> edits_to(const Document& document, std::size_t index, std::string_view text) {
  return least_edits(document[index].segment->text, text);
}

std::string fix_all(const Document& document, std::size_t index, const Severities& severities) {
  const std::shared_ptr<const Segment>& segment = document[index].segment;
  // Fixes that overlap take turns, and one may uncover another.
  constexpr int kMostRounds = 8;
  Analysis analysis = analyse(segment, severities, Findings::Fixes::Collect);

  std::string text = segment->text;
  for (int round = 0; round < kMostRounds; ++round) {
    const std::vector<Evidence> evidence = evidence_in(analysis.record, false);
    std::vector<Edit> edits;
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
      if (diagnostic.fixes.empty() || !diagnostic.fixes.front().safe) continue;
      const Evidence limit = diagnostic.code == Code::WrongMoveNumber ? Evidence::Numbers : Evidence::Everything;
      for (const Edit& edit : diagnostic.fixes.front().edits) {
        if (evidence[token_from(analysis.record, edit.span.end - 1)] < limit) edits.push_back(edit);
      }
    }
    if (edits.empty()) break;
    Analysis fixed = analyse_instead(*segment, apply_edits(analysis.record.text, edits), *segment->info.dialect,
                                     severities, Findings::Fixes::Collect);
    if (!plays_alike(analysis.record, fixed.record) ||
        !document.would_read(index, fixed.record.text, *segment->info.dialect))
      break;
    text = apply_edits(text, std::move(edits));
    analysis = std::move(fixed);
  }
  return text;
}

}  // namespace arbiter
