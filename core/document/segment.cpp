#include "core/document/segment.hpp"

namespace arbiter {

bool read_tokens(const Segment& segment, Record& record) {
  constexpr std::size_t kBytesPerToken = 4;
  record.reset(segment.readable(), segment.info.letters);
  record.dialect = segment.info.dialect;
  if (segment.embedding && segment.embedding->inheritance) record.inheritance = &*segment.embedding->inheritance;
  if (record.inheritance != nullptr && !record.inheritance->letters.empty())
    record.letters = record.inheritance->letters;
  if (segment.info.kind != SegmentKind::Game) return true;
  record.tokens.reserve(std::min(record.text.size() / kBytesPerToken, limits::kGameTokens));
  RecordBuilder builder(record);
  return record.dialect->reader.lex(builder, 0) == record.text.size();
}

Analysis analyse(std::shared_ptr<const Segment> segment, const Severities& severities, Findings::Fixes fixes) {
  Analysis analysis{std::move(segment)};
  analysis.whole = read_tokens(*analysis.segment, analysis.record);
  Findings findings(severities, fixes);
  judge(analysis.segment->info, analysis.record, findings);
  analysis.diagnostics = findings.take();
  return analysis;
}

Analysis analyse_instead(const Segment& segment, std::string text, const Dialect& dialect, const Severities& severities,
                         Findings::Fixes fixes) {
  auto other = std::make_shared<Segment>(Segment{std::move(text)});
  other->info = {.size = other->text.size(), .dialect = &dialect, .letters = segment.info.letters};
  if (segment.embedding)
    other->embedding = std::make_shared<Segment::Embedding>(Segment::Embedding{segment.embedding->inheritance});
  return analyse(std::move(other), severities, fixes);
}

}  // namespace arbiter
