#include "core/repair/revision.hpp"

#include "core/document/markdown.hpp"
#include "core/text/diff.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// In new text, that is where its line stood in the text that it replaces, as the row of a column did.
Offset offset_before(const std::vector<Edit>& edits, std::string_view before, Offset offset) {
  std::int64_t growth = 0;
  for (const Edit& edit : edits) {
    const std::int64_t inside = offset - growth - edit.span.begin;
    if (inside < 0) break;
    if (inside < std::ssize(edit.text)) {
      const std::size_t line = line_start(edit.text, inside);
      const std::size_t found = edit.span.in(before).find(edit.text.substr(line, line_end(edit.text, line) - line));
      return edit.span.begin + (found == std::string_view::npos ? 0 : static_cast<Offset>(found + inside - line));
    }
    growth += std::ssize(edit.text) - edit.span.size();
  }
  return static_cast<Offset>(offset - growth);
}

std::shared_ptr<const Segment> with_text(Segment segment, std::string text) {
  segment.text = std::move(text);
  segment.info.size = segment.text.size();
  if (segment.embedding) {
    Segment::Embedding embedding = *segment.embedding;
    embedding.readable = readable_form(segment.text, std::ranges::count(embedding.line_break, '>'));
    if (embedding.readable == segment.text) embedding.readable.clear();
    segment.embedding = std::make_shared<const Segment::Embedding>(std::move(embedding));
  }
  return std::make_shared<const Segment>(std::move(segment));
}

}  // namespace

Revision::Revision(const Document& document, std::size_t first, const Severities& severities)
    : first_(first), severities_(severities) {
  const SegmentInfo& info = document[first].segment->info;
  for (const Block& block : blocks_of_game(document, first)) blocks_.push_back({nullptr, block.index - first});
  Segments segments;
  for (std::size_t index = 0; index <= blocks_.back().index; ++index)
    segments.push_back(document[first + index].segment);
  read(std::move(segments), document.notations(), {{info.dialect, Proposal::Force::Notation, info.letters}});
}

void Revision::read(Segments segments, const Notations& notations, const DocumentOptions& options) {
  if (blocks_.size() > 1) link_blocks(segments, options.proposal.dialect->game, 0, segments.size());
  for (Block& block : blocks_) {
    if (!block.analysis || block.analysis->segment != segments[block.index])
      block.analysis =
          std::make_shared<const Analysis>(analyse(segments[block.index], severities_, Findings::Fixes::Collect));
  }
  const FileContext context{options.proposal.dialect, Proposal::Force::Notation, true, options.proposal.letters};
  document_ = std::make_shared<const Document>(notations, options, context, std::move(segments), Point{});
}

const Diagnostic* Revision::first_error() const {
  for (const Block& block : blocks_) {
    if (const Diagnostic* error = block.analysis->first_error()) return error;
  }
  return nullptr;
}

bool Revision::apply(std::span<const SegmentEdits> edits) {
  if (std::ranges::all_of(edits, [](const SegmentEdits& each) { return each.edits.empty(); }) ||
      !passes_guard(*document_, edits))
    return false;
  Segments segments;
  for (const Document::Entry& entry : document_->entries()) segments.push_back(entry.segment);
  for (const SegmentEdits& each : edits) {
    std::shared_ptr<const Segment>& segment = segments[each.index];
    steps_.push_back(std::make_shared<const Step>(Step{each.index, segment, without_overlaps(each.edits)}));
    segment = with_text(*segment, apply_edits(segment->text, each.edits));
  }
  read(std::move(segments), document_->notations(), document_->options());
  return true;
}

void Revision::take_place_of(const Revision& other) {
  const Segment& place = *(*other.document_)[0].segment;
  const std::string_view own = (*document_)[0].segment->text;
  Segment moved = place;
  moved.info.dialect = record().dialect;
  const auto end_of_words = [](std::string_view text) { return span_of(trimmed(text), text).end; };
  const std::string text = with_line_ending(own.substr(0, end_of_words(own)), line_ending_of(place.text)) +
                           place.text.substr(end_of_words(place.text));
  first_ = other.first_;
  steps_ = other.steps_;
  steps_.push_back(std::make_shared<const Step>(
      Step{0, (*other.document_)[0].segment, {{{0, static_cast<Offset>(place.text.size())}, text}}}));
  read({with_text(std::move(moved), text)}, document_->notations(), document_->options());
}

Document::Place Revision::origin(std::size_t index, Offset offset) const {
  for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
    if ((*step)->index == index) offset = offset_before((*step)->edits, (*step)->before->text, offset);
  }
  return {first_ + index, offset};
}

std::vector<SegmentEdits> Revision::edits() const {
  std::vector<SegmentEdits> all;
  std::vector<bool> is_done(document_->entries().size());
  for (const std::shared_ptr<const Step>& step : steps_) {
    const std::string& before = step->before->text;
    const Segment& now = *(*document_)[step->index].segment;
    if (is_done[step->index]) continue;
    is_done[step->index] = true;
    // Each step has passed the guard, so what is left to ask is whether the game stays apart from its neighbours.
    Intent intent{Intent::Corrected, {{0, static_cast<Offset>(before.size())}}, now.info.dialect};
    if (now.text != before) all.push_back({first_ + step->index, least_edits(before, now.text), std::move(intent)});
  }
  return all;
}

}  // namespace arbiter
