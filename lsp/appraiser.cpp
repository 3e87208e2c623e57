#include "lsp/appraiser.hpp"

namespace arbiter::lsp {
namespace {

/// Several times what any 4×4 position needs, and about a second of 5×5.
constexpr std::uint64_t kBudget = 250'000;
constexpr std::size_t kMostRemembered = 20'000;

}  // namespace

const Appraisal* Appraiser::look_up(const Board& board, Urgency urgency) {
  std::string position = board.position_string();
  if (const auto found = solved_.find(position); found != solved_.end()) return &found->second;
  const bool is_new = wanted_.try_emplace(position, board.clone()).second;
  if (urgency == Urgency::Now && (queue_.empty() || queue_.front() != position)) {
    queue_.push_front(std::move(position));
  } else if (is_new) {
    queue_.push_back(std::move(position));
  }
  start_next();
  return nullptr;
}

void Appraiser::forget_wishes() {
  queue_.clear();
  wanted_.clear();
}

void Appraiser::interrupt() {
  if (running_) *running_ = true;
}

void Appraiser::cancel() {
  forget_wishes();
  interrupt();
}

void Appraiser::start_next() {
  while (!queue_.empty() && (solved_.contains(queue_.front()) || !wanted_.contains(queue_.front()))) queue_.pop_front();
  if (running_ || queue_.empty()) return;
  running_ = std::make_shared<std::atomic<bool>>(false);
  scheduler_.run_in(Scheduler::Lane::Solving, [this, position = queue_.front(), board = wanted_.at(queue_.front()),
                                               cancelled = running_, worker = worker_] {
    std::unique_ptr<Solver>& solver = worker->solvers[board->game().name];
    if (!solver) solver = board->make_solver();
    scheduler_.post([this, position, cancelled, appraisal = appraise(*solver, *board, {kBudget, cancelled.get()})] {
      running_.reset();
      if (*cancelled) {
        queue_.push_back(position);
      } else {
        if (solved_.size() >= kMostRemembered) solved_.clear();
        solved_[position] = appraisal;
        wanted_.erase(position);
        on_solved();
      }
      start_next();
    });
  });
  queue_.pop_front();
}

}  // namespace arbiter::lsp
