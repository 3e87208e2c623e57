#include "core/repair/fixes.hpp"

#include <fmt/core.h>

#include "core/format/evidence.hpp"
#include "core/repair/rereadings.hpp"

namespace arbiter {
namespace {

/// The diagnostic may be the sign of a slip at or before its token: the move cannot be played, says something false, or
/// has a number that skips.
bool may_betray_a_slip(const Record& record, const Diagnostic& diagnostic, TokenIndex index) {
  const Token& token = record.tokens[index];
  if (record.is_in_columns || token.span.size() > kLongestSlip || !token.span.touches(diagnostic.span)) return false;
  if (token.status == MoveStatus::Unplayable) return diagnostic.fixes.empty();
  if (token.kind == TokenKind::Number)
    return diagnostic.code == Code::WrongMoveNumber && record.next_move(index) != kNoToken;
  return token.status == MoveStatus::Played && diagnostic.severity <= Severity::Warning;
}

/// Gives the new lines of some edits the margin of an indented or quoted Markdown block.
void keep_margin(const Segment& segment, std::vector<Edit>& edits) {
  if (!segment.has_margin()) return;
  const std::string& line_break = segment.embedding->line_break;
  for (Edit& edit : edits) {
    const bool replaces_margin = !edit.text.empty() && line_start(segment.text, edit.span.begin) == edit.span.begin;
    edit.text = with_line_ending(edit.text, line_break);
    if (replaces_margin) edit.text.insert(0, line_break.substr(line_ending_of(line_break).size()));
  }
}

/// The text that a fix of the spelling or the brackets may give another meaning: from the diagnostic to its edits, in
/// whole tokens, and the unread words after that.
Span reach_of(const Fix& fix, Span span, const Record& record) {
  for (const Edit& edit : fix.edits) span = {std::min(span.begin, edit.span.begin), std::max(span.end, edit.span.end)};
  for (TokenIndex at = token_from(record, span.begin); at < record.tokens.size(); ++at) {
    const Token& token = record.tokens[at];
    if (token.span.begin > span.end && token.kind != TokenKind::Unreadable && token.kind != TokenKind::Stray) break;
    span = {std::min(span.begin, token.span.begin), std::max(span.end, token.span.end)};
  }
  return span;
}

}  // namespace

FixSearch::FixSearch(Sheet::Source source, Diagnostic diagnostic, Effort effort)
    : source_(std::move(source)), diagnostic_(std::move(diagnostic)) {
  const Record& record = source_.analysis->record;
  token_ = token_from(record, diagnostic_.span.begin);
  if (token_ == kNoToken || !may_betray_a_slip(record, diagnostic_, token_) || !Node::before(record, token_).is_live())
    return;
  Sheet sheet = Sheet::around(source_, token_);
  const std::size_t focus = sheet.focus();
  if (focus < sheet.size()) {
    if (sheet.is_whole()) whole_ = std::make_shared<Search>(Sheet::of_main_line(source_), effort);
    const bool is_first_misfit = whole_ && whole_->first_misfit() == focus && focus < whole_->sheet().size();
    search_ = is_first_misfit ? whole_ : std::make_shared<Search>(std::move(sheet), effort);
    if (search_->first_misfit() != focus) search_ = whole_ = nullptr;
  }
  source_.document = nullptr;
}

void FixSearch::add(std::vector<Change>& changes, std::vector<Fix> fixes, bool are_guesses) const {
  for (Fix& fix : fixes) {
    const Intent intent{Intent::Corrected, {reach_of(fix, diagnostic_.span, source_.analysis->record)}};
    keep_margin(*source_.analysis->segment, fix.edits);
    changes.push_back({std::move(fix.title), {{source_.index, std::move(fix.edits), intent}}, are_guesses});
  }
}

std::vector<Change> FixSearch::changes() const {
  const Analysis& analysis = *source_.analysis;
  const Token* token = token_ == kNoToken ? nullptr : &analysis.record.tokens[token_];
  std::vector<Change> slips = search_ ? single_changes(*search_, whole_ ? *whole_ : *search_) : std::vector<Change>();
  const std::span<const Search::Ranked> readings = search_ ? search_->readings() : std::span<const Search::Ranked>();
  // Otherwise the best reading keeps the move, and takes its marks or its number to be wrong.
  const bool blames_a_move = !readings.empty() && readings.front().first.alters_play();
  const bool doubts_a_move = std::ranges::any_of(
      readings, [](const Search::Ranked& ranked) { return ranked.is_equal && ranked.first.alters_play(); });
  const bool is_number = token != nullptr && token->kind == TokenKind::Number;
  // In a line that stops, a number that skips is the evidence of what is missing.
  const bool is_evidence = is_number && evidence_in(analysis.record, false)[token_] == Evidence::Everything;
  bool slips_go_first = blames_a_move && (!is_number || is_evidence);
  std::vector<Change> others;
  add(others, diagnostic_.fixes, is_evidence || doubts_a_move);
  bool may_mend = blames_a_move && whole_;
  if (others.empty() && token != nullptr && token->status == MoveStatus::Unplayable) {
    Rereadings rereadings =
        reread_unplayable(analysis, diagnostic_, Node(analysis.record, token_),
                          slips.empty() ? std::vector<Edit>() : slips.front().edits_in(source_.index));
    if (rereadings.rule_out_slips) slips.clear();
    may_mend = may_mend && !rereadings.rule_out_slips;
    slips_go_first = false;
    add(others, std::move(rereadings.before_slips), rereadings.disagree);
    add(slips, std::move(rereadings.after_slips), rereadings.disagree);
  }
  if (std::optional<Change> all = may_mend && !slips.empty() ? mend_this_game(*whole_) : std::nullopt)
    slips.insert(slips.begin() + 1, std::move(*all));

  std::vector<Change> all;
  for (std::vector<Change>* group : {slips_go_first ? &slips : &others, slips_go_first ? &others : &slips}) {
    for (Change& change : *group) {
      const auto same = [&](const Change& other) {
        return other.title == change.title ||
               std::ranges::equal(other.edits, change.edits, {}, &SegmentEdits::edits, &SegmentEdits::edits);
      };
      if (std::ranges::none_of(all, same)) all.push_back(std::move(change));
    }
  }
  return all;
}

std::vector<Fix> fixes_for(const Analysis& analysis, const Diagnostic& diagnostic, Effort effort) {
  FixSearch search(Sheet::Source::borrowed(analysis), diagnostic, effort);
  while (search.step()) {
  }
  std::vector<Fix> fixes;
  for (const Change& change : search.changes()) fixes.push_back({change.title, change.edits_in(0)});
  return fixes;
}

std::optional<Fix> ignore_fix(const Document& document, std::size_t index, const Analysis& analysis,
                              const Diagnostic& diagnostic) {
  const Record& record = analysis.record;
  const TokenIndex token = token_from(record, diagnostic.span.begin);
  if (token == kNoToken || diagnostic.code == Code::UnknownCode || diagnostic.code == Code::DiagnosticsLeftOut)
    return std::nullopt;
  const std::string_view name = info_of(diagnostic.code).name;
  GameEditor editor(analysis, document.line_ending_near(index));
  editor.add_comment(Node(record, record.tokens[token].kind == TokenKind::Move ? token : kNoToken),
                     fmt::format("arbiter: ignore {}", name));
  SegmentEdits edits = editor.finish(index);
  if (!passes_guard(document, {&edits, 1})) return std::nullopt;
  return Fix{msg("Ignore {code} in this game", name), std::move(edits.edits)};
}

std::string fix_all(const Document& document, std::size_t index, const Severities& severities) {
  const std::shared_ptr<const Segment>& segment = document[index].segment;
  // Fixes that overlap take turns, and one may uncover another.
  constexpr int kMostRounds = 8;
  Analysis analysis = analyse(segment, severities, Findings::Fixes::Collect);
  std::string text = segment->text;
  for (int round = 0; round < kMostRounds && !analysis.diagnostics.empty() && !analysis.record.is_in_columns; ++round) {
    const Record& record = analysis.record;
    const std::vector<Evidence> evidence = evidence_in(record, false);
    std::vector<Edit> edits;
    Intent intent;
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
      if (diagnostic.fixes.empty() || !diagnostic.fixes.front().safe) continue;
      const Evidence limit = diagnostic.code == Code::WrongMoveNumber ? Evidence::Numbers : Evidence::Everything;
      for (const Edit& edit : diagnostic.fixes.front().edits) {
        const TokenIndex token = token_from(record, edit.span.end - 1);
        if (evidence[token] >= limit) continue;
        edits.push_back(edit);
        if (!record.tokens[token].is_move()) intent.drops.push_back(edit.span);
      }
    }
    std::string fixed = apply_edits(text, edits);
    if (edits.empty() || !passes_guard(document, index, record, fixed, intent)) break;
    text = std::move(fixed);
    analysis = analyse_instead(*segment, apply_edits(record.text, std::move(edits)), *record.dialect, severities,
                               Findings::Fixes::Collect);
  }
  return text;
}

}  // namespace arbiter
