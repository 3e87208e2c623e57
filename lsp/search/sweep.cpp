#include "lsp/search/sweep.hpp"

namespace arbiter::lsp {
namespace {

struct Sweep {
  SweepSlice work;
  Task::Step then;
  std::vector<std::function<std::function<bool()>()>> slices;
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

void sweep_lists(const TaskPtr& task, const std::vector<Extent>& lists, SweepSlice work, Task::Step then) {
  const auto sweep = std::make_shared<Sweep>();
  sweep->work = std::move(work);
  sweep->then = std::move(then);
  std::size_t bytes = 0;
  for (std::size_t list = 0; list < lists.size(); ++list) {
    const std::size_t count = lists[list].segments;
    const std::size_t step = std::max<std::size_t>(1, count / (lists[list].bytes / kSmallBytes + 1));
    for (std::size_t from = 0; from < count; from += step)
      sweep->slices.emplace_back(std::bind_front(std::cref(sweep->work), list, from, std::min(count, from + step)));
    bytes += lists[list].bytes;
  }
  if (bytes <= kSmallBytes) {
    return task->guard([&] {
      for (const auto& slice : sweep->slices) {
        if (!slice()()) break;
      }
      sweep->then();
    });
  }
  task->report(0, 1);
  for (std::size_t workers = task->executor().judging_threads(); workers > 0; --workers) {
    task->run(Executor::Lane::Judging, [task, sweep]() -> Task::Step {
      const std::size_t slice = sweep->next++;
      if (slice >= sweep->slices.size()) return [] {};
      auto hand_over = sweep->slices[slice]();
      task->post([=, hand_over = std::move(hand_over)]() mutable { sweep->take(*task, slice, std::move(hand_over)); });
      return nullptr;
    });
  }
}

}  // namespace arbiter::lsp
