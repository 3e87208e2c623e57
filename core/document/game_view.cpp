#include "core/document/game_view.hpp"

namespace arbiter {

GameView::GameView(const Document& document, std::size_t index, Record* spare)
    : info_(&document[index].segment->info),
      spare_(spare),
      segment_(document[index].segment),
      document_(std::shared_ptr<void>(), &document),
      index_(index) {}

Record& GameView::record() {
  if (record_ == nullptr) read_tokens(*segment_, *(record_ = spare_ != nullptr ? spare_ : &own_record_));
  return *record_;
}

const std::shared_ptr<const Segment>& GameView::segment() {
  if (!segment_) segment_ = std::make_shared<const Segment>(Segment{std::string(record_->text), *info_});
  return segment_;
}

Analysis GameView::analyse(const Severities& severities, Findings::Fixes fixes) {
  // Reading again is the only way to undo a replay.
  if (stream_ == nullptr || record_->start) return arbiter::analyse(segment(), severities, fixes);
  Analysis analysis{segment(), {segment()->text, record_->dialect, record_->tokens, nullptr, info_->letters}};
  if (const Token* tag = record_->letters != info_->letters ? record_->find_tag("Letters") : nullptr)
    analysis.record.letters = tag->get<TagParts>().value.in(analysis.record.text);
  Findings findings(severities, fixes);
  judge(*info_, analysis.record, findings);
  analysis.diagnostics = findings.take();
  return analysis;
}

bool GameView::join_blocks() {
  if (!segment_ || !segment_->embedding || !starts_a_game()) return false;
  const std::vector<Block> blocks = blocks_of_game(*document_, index_);
  if (blocks.size() < 2) return false;
  JoinedGame joined = arbiter::join_blocks(blocks);
  segment_ = std::move(joined.segment);
  origins_ = std::move(joined.origins);
  info_ = &segment_->info;
  record_ = nullptr;
  return true;
}

Point GameView::start() { return stream_ != nullptr ? stream_->points.at(offset_) : (*document_)[index_].start; }

Range GameView::range_of(Span span) {
  if (stream_ != nullptr) return PointFinder(record_->text, start(), stream_->options.unit).range(span);
  if (origins_.empty()) return document_->points_in(index_).range(span);
  const auto later = std::ranges::upper_bound(origins_, span.begin, {}, [](const auto& each) { return each.first; });
  const auto [offset, place] = later == origins_.begin() ? origins_.front() : later[-1];
  const Offset size = (*document_)[place.index].segment->text.size();
  const Offset begin = std::min(place.offset + std::max(span.begin, offset) - offset, size);
  return document_->points_in(place.index).range({begin, std::min(begin + span.size(), size)});
}

const std::shared_ptr<const Document>& GameView::document() {
  if (document_) return document_;
  const std::size_t before = stream_->previous.size;
  const std::string_view after = stream_->text.substr(offset_ + info_->size, Document::kNeighbourBytes);
  Segments segments;
  if (before > 0)
    segments.push_back(std::make_shared<const Segment>(
        Segment{std::string(stream_->text.substr(offset_ - before, before)), stream_->previous}));
  segments.push_back(segment());
  if (!after.empty())
    segments.push_back(std::make_shared<const Segment>(
        Segment{std::string(after), {.size = after.size(), .dialect = info_->dialect}}));
  return document_ = std::make_shared<const Document>(stream_->notations, stream_->options, stream_->context,
                                                      std::move(segments), start());
}

}  // namespace arbiter
