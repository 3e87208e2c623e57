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
  return token.status == MoveStatus::Played && diagnostic.severity <= Severity::Warning &&
         diagnostic.code != Code::PlayAfterDraw;
}

}  // namespace

FixSearch::FixSearch(Sheet::Source source, Diagnostic diagnostic, Effort effort, const Catalogue& words)
    : source_(std::move(source)), diagnostic_(std::move(diagnostic)) {
  const Record& record = source_.analysis->record;
  token_ = token_from(record, diagnostic_.span.begin);
  if (token_ != kNoToken && may_betray_a_slip(record, diagnostic_, token_) && Node::before(record, token_).is_live())
    start_searches(effort);
  if (source_.document != nullptr && (search_ || diagnostic_.code == Code::SheetInColumns))
    mender_ = std::make_shared<Mender>(*source_.document, first_block_of(*source_.document, source_.index),
                                       Mender::Options{source_.severities, &words});
  source_.document = nullptr;
}

void FixSearch::start_searches(Effort effort) {
  Sheet sheet = Sheet::around(source_, token_);
  const std::size_t focus = sheet.focus();
  if (focus == sheet.size()) return;
  if (sheet.is_whole()) {
    Sheet::Source first = source_;
    first.analysis = sheet.parts().front().analysis;
    first.index = sheet.parts().front().index;
    const Line line = sheet[focus].node().line();
    whole_ = std::make_shared<Search>(line.is_main() ? Sheet::of_main_line(first) : Sheet::of_variation(first, line),
                                      effort);
  }
  const bool is_first_misfit = whole_ && whole_->first_misfit() == focus && focus < whole_->sheet().size();
  search_ = is_first_misfit ? whole_ : std::make_shared<Search>(std::move(sheet), effort);
  if (search_->first_misfit() != focus) search_ = whole_ = nullptr;
}

bool FixSearch::step() {
  if ((search_ && search_->step()) || (whole_ && whole_->step())) return true;
  // Where one change mends all, it is offered already.
  if (whole_ && !whole_->readings().empty() && whole_->readings().front().reading.changes.size() == 1 &&
      diagnostic_.code != Code::WrongPieceLetter)
    mender_ = nullptr;
  return mender_ && mender_->step();
}

void FixSearch::add(std::vector<Change>& changes, const std::vector<Fix>& fixes, bool are_guesses) const {
  for (const Fix& fix : fixes)
    changes.push_back({fix.title, {edits_of(fix, diagnostic_, *source_.analysis, source_.index)}, are_guesses});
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
  if (others.empty() && token != nullptr && token->status == MoveStatus::Unplayable) {
    const Rereadings rereadings =
        reread_unplayable(analysis, diagnostic_, Node(analysis.record, token_),
                          slips.empty() ? std::vector<Edit>() : slips.front().edits_in(source_.index));
    if (rereadings.rule_out_slips) slips.clear();
    slips_go_first = false;
    add(others, rereadings.before_slips, rereadings.disagree);
    add(slips, rereadings.after_slips, rereadings.disagree);
  }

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
  if (const Mending* whole = mender_ ? &mender_->result() : nullptr;
      whole != nullptr && whole->has_reading() && !whole->edits.empty() &&
      (blames_a_move || diagnostic_.severity == Severity::Error)) {
    const bool is_guess = whole->verdict != Mending::Mended;
    all.insert(all.begin() + (all.empty() ? 0 : 1),
               {with_doubt(msg("Mend this game"), whole->search->equals() - 1, is_guess), whole->edits, is_guess});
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

}  // namespace arbiter
