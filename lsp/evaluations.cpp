#include "lsp/evaluations.hpp"

namespace arbiter::lsp {

std::optional<Evaluation> evaluate_slice(Evaluator& evaluator, const Question& question, Budget& left,
                                         const Task& task) {
  // A few milliseconds.
  constexpr std::uint64_t kSlicePositions = 1000;
  constexpr int kSliceMilliseconds = 10;
  Budget slice{left.positions, task.stop_flag(), left.milliseconds};
  const bool counts_positions = left.positions != UINT64_MAX;
  if (!task.executor().has_threads()) {
    if (counts_positions) slice.positions = std::min(left.positions, kSlicePositions);
    slice.milliseconds = std::min(left.milliseconds, kSliceMilliseconds);
  }
  Evaluation answer = evaluator.evaluate(question, slice);
  const bool has_more =
      counts_positions ? (left.positions -= slice.positions) > 0 : (left.milliseconds -= slice.milliseconds) > 0;
  return answer.is_cut_short && has_more ? std::nullopt : std::optional(std::move(answer));
}

void Evaluations::use(Factory factory) {
  cancel();
  known_.clear();
  worker_ = factory ? std::make_shared<Worker>(Worker{std::move(factory)}) : nullptr;
}

void Evaluations::set_budget(Budget budget) {
  if (budget.milliseconds != std::exchange(budget_, budget).milliseconds) known_.clear();
}

const Evaluation* Evaluations::look_up(const Question& question, Urgency urgency) {
  std::string position = question.key();
  if (const auto found = known_.find(position); found != known_.end()) return &found->second;
  const bool is_new = wanted_.try_emplace(position, question).second;
  if (urgency == Urgency::Now && (queue_.empty() || queue_.front() != position)) {
    queue_.push_front(std::move(position));
  } else if (is_new) {
    queue_.push_back(std::move(position));
  }
  start_next();
  return nullptr;
}

void Evaluations::forget_wishes() {
  queue_.clear();
  wanted_.clear();
}

void Evaluations::interrupt() {
  if (running_) running_->cancel();
}

void Evaluations::cancel() {
  forget_wishes();
  interrupt();
}

void Evaluations::start_next() {
  while (!queue_.empty() && (known_.contains(queue_.front()) || !wanted_.contains(queue_.front()))) queue_.pop_front();
  if (running_ || queue_.empty()) return;
  const std::string position = std::move(queue_.front());
  queue_.pop_front();
  running_ = client_.start_task();
  running_->on_stop = [this, position, worker = worker_](const Message* failure) {
    running_ = nullptr;
    if (failure != nullptr && worker == worker_) {
      use(nullptr);
      return on_news_(failure);
    }
    queue_.push_back(position);
    start_next();
  };
  running_->run(Executor::Lane::Evaluating,
                [this, task = running_, worker = worker_, position, question = wanted_.at(position),
                 left = budget_]() mutable -> Task::Step {
                  std::unique_ptr<Evaluator>& evaluator = worker->evaluators[&question.start->game()];
                  if (!evaluator) evaluator = worker->make(question.start->game());
                  const std::optional<Evaluation> answer = evaluate_slice(*evaluator, question, left, *task);
                  if (!answer) return nullptr;
                  return [this, position, answer] { remember(position, *answer); };
                });
}

void Evaluations::remember(const std::string& position, const Evaluation& answer) {
  constexpr std::size_t kMostRemembered = 20'000;
  std::exchange(running_, nullptr)->finish();
  if (known_.size() >= kMostRemembered) known_.clear();
  known_[position] = answer;
  wanted_.erase(position);
  on_news_(nullptr);
  start_next();
}

}  // namespace arbiter::lsp
