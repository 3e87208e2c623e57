#include "core/repair/mend.hpp"

namespace arbiter {
namespace {

/// The game has an error, or a false mark or number that may betray a slip.
bool may_be_damaged(const Analysis& analysis) {
  return std::ranges::any_of(analysis.diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::Error || diagnostic.code == Code::WrongCaptureMark ||
           diagnostic.code == Code::WrongCheckMark || diagnostic.code == Code::WrongMoveNumber;
  });
}

/// A false mark or number with no error is only that, unless another game fits as well.
bool casts_doubt_on_the_play(const Search& search) {
  return std::ranges::any_of(search.readings(), [](const Search::Ranked& ranked) {
    return ranked.is_equal && std::ranges::any_of(ranked.reading.changes, &Correction::alters_play);
  });
}

/// As in a variation, which is not mended. Where an earlier block of a lesson has changed, this cannot be told.
bool keeps_an_error(const SegmentEdits& first, const Sheet::Source& source) {
  return first.index == source.index &&
         analyse_edited(*source.analysis->segment, first.edits, source.severities).first_error() != nullptr;
}

}  // namespace

std::optional<Mending> mend(const Sheet::Source& source) {
  const Analysis& analysis = *source.analysis;
  if (!may_be_damaged(analysis)) return std::nullopt;
  Mending mending{std::ranges::min_element(analysis.diagnostics, {}, &Diagnostic::severity)->span.begin};
  const Diagnostic* error = analysis.first_error();
  bool is_sound = error == nullptr;
  if (analysis.record.start) {
    auto search = std::make_unique<Search>(Sheet::of_main_line(source), kThorough);
    mending.is_about_moves = search->first_misfit() < search->sheet().size();
    for (const Sheet::Part& block : search->sheet().parts()) {
      if (!mending.is_about_moves) break;
      if (block.index < source.index && may_be_damaged(*block.analysis)) return std::nullopt;
      is_sound = is_sound && block.analysis->first_error() == nullptr;
    }
    if (search->sheet().is_whole()) search->finish();
    if (is_sound && !casts_doubt_on_the_play(*search)) return std::nullopt;
    std::optional<std::vector<SegmentEdits>> edits = mended_game(*search);
    if (edits && passes_guard(*source.document, *edits)) {
      mending.leaves_an_error = !edits->empty() && keeps_an_error(edits->front(), source);
      mending.search = std::move(search);
      mending.edits = std::move(*edits);
      return mending;
    }
  } else if (is_sound || (analysis.segment->continues_a_game() && !analysis.record.inheritance->setup)) {
    return std::nullopt;
  }
  mending.leaves_an_error = !is_sound;
  if (error != nullptr) mending.error = error->message;
  return mending;
}

}  // namespace arbiter
