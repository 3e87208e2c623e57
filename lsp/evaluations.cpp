#include "lsp/evaluations.hpp"

namespace arbiter::lsp {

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

void Evaluations::interrupt() const {
  if (running_) running_->cancel();
}

void Evaluations::start_next() {
  while (!queue_.empty() && (known_.contains(queue_.front()) || !wanted_.contains(queue_.front()))) queue_.pop_front();
  if (running_ || queue_.empty() || has_failed()) return;
  const std::string position = std::move(queue_.front());
  queue_.pop_front();
  running_.reset(client_.start_task());
  running_->on_stop = [this, position](const Message* failure) {
    running_.reset();
    queue_.push_back(position);
    if (failure == nullptr) return start_next();
    evaluator_ = nullptr;
    on_news_(failure);
  };
  auto slice = [this, position, task = running_.get(), evaluator = evaluator_, question = wanted_.at(position),
                left = evaluator_->budget()]() mutable -> Task::Step {
    left.cancelled = task->stop_flag();
    const std::optional<Evaluation> answer = evaluate_slice(evaluator->get(), question, left);
    if (!answer) return nullptr;
    return [this, position, answer] { remember(position, *answer); };
  };
  running_->run(Executor::Lane::Evaluating, std::move(slice));
}

void Evaluations::remember(const std::string& position, const Evaluation& answer) {
  constexpr std::size_t kMostRemembered = 20'000;
  running_.reset();
  if (known_.size() >= kMostRemembered) known_.clear();
  known_[position] = answer;
  wanted_.erase(position);
  on_news_(nullptr);
  start_next();
}

}  // namespace arbiter::lsp
