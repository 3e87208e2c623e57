#include "lsp/handlers/handlers.hpp"

namespace arbiter::lsp {

bool Scan::each_segment(const Document& document, Range range, const std::function<bool(std::size_t, Span)>& visit) {
  const Document::Place first = document.place_of(range.begin);
  const Document::Place last = document.place_of(range.end);
  std::size_t bytes = 0;
  for (next_ = std::max(next_, first.index); next_ <= last.index; ++next_) {
    if (bytes > slice_bytes_) {
      task_.report(next_ - first.index, last.index + 1 - first.index);
      return false;
    }
    const auto size = static_cast<Offset>(document[next_].segment->text.size());
    if (!visit(next_, {next_ == first.index ? first.offset : 0, next_ == last.index ? last.offset : size})) break;
    bytes += size;
  }
  next_ = SIZE_MAX;
  return true;
}

void run_job(const TaskPtr& task, const OpenDocument& open, const Catalogue& words, Job<Json> job) {
  // Between two slices of this size, a server with one thread turns to its other work.
  constexpr std::size_t kSliceBytes = 32U << 10U;
  const bool is_small = open.document.size_in_bytes() <= kSmallBytes;
  auto slice = [task, job = std::move(job), snapshot = open.document,
                scan = Scan(*task, words, is_small ? kSmallBytes : kSliceBytes)]() mutable -> Task::Step {
    std::optional<Json> result = job(snapshot, scan);
    if (!result) return nullptr;
    task->finish(std::move(*result));
    return [] {};
  };
  if (is_small && slice()) return;
  task->depend_on(open.version);
  task->run(Executor::Lane::Requests, std::move(slice));
}

Analysis read_segment(const Document& document, std::size_t index) {
  static const Severities quiet = Severities().without_hints();
  return analyse(document[index].segment, quiet);
}

}  // namespace arbiter::lsp
