#include "lsp/search/sweep.hpp"

namespace arbiter::lsp {
namespace {

struct Sweep {
  SweepSlice visit;
  Task::Step then;
  /// The first segment of each, and the index after its last.
  std::vector<std::pair<GameRef, std::size_t>> slices;
  std::atomic<std::size_t> next = 0;

  // For the main thread.
  /// The slices that were done before their turn.
  std::map<std::size_t, std::function<bool()>> early;
  std::size_t taken = 0;

  void take(Task& task, std::size_t slice, std::function<bool()> hand_over) {
    early.emplace(slice, std::move(hand_over));
    for (auto part = early.extract(taken); part; part = early.extract(taken)) {
      if (!part.mapped()() || ++taken == slices.size()) {
        next = taken = slices.size();
        return then();
      }
    }
    task.report(taken, slices.size());
  }
};

}  // namespace

void sweep_slices(const TaskPtr& task, const Files& files, SweepSlice visit, Task::Step then) {
  const auto sweep = std::make_shared<Sweep>();
  sweep->visit = std::move(visit);
  sweep->then = std::move(then);
  std::size_t bytes = 0;
  for (const auto& file : files) {
    const std::size_t count = file->entries.size();
    const std::size_t step = std::max<std::size_t>(1, count / (file->bytes / kSmallBytes + 1));
    for (std::size_t from = 0; from < count; from += step)
      sweep->slices.emplace_back(GameRef{file, from}, std::min(count, from + step));
    bytes += file->bytes;
  }
  if (bytes <= kSmallBytes) {
    return task->guard([&] {
      for (const auto& [first, end] : sweep->slices) {
        if (!sweep->visit(first, end)()) break;
      }
      sweep->then();
    });
  }
  task->report(0, 1);
  for (std::size_t workers = task->executor().judging_threads(); workers > 0; --workers) {
    task->run(Executor::Lane::Judging, [task, sweep]() -> Task::Step {
      const std::size_t slice = sweep->next++;
      if (slice >= sweep->slices.size()) return [] {};
      auto hand_over = sweep->visit(sweep->slices[slice].first, sweep->slices[slice].second);
      task->post([=, hand_over = std::move(hand_over)]() mutable { sweep->take(*task, slice, std::move(hand_over)); });
      return nullptr;
    });
  }
}

}  // namespace arbiter::lsp
