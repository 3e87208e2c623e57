#include "lsp/task.hpp"

#include "core/messages/failure.hpp"

namespace arbiter::lsp {
namespace {

std::pair<ErrorCode, Message> reason_for(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const RpcError& error) {
    return {error.code, Message::of(error.what())};
  } catch (const Json::exception&) {
    return {ErrorCode::InvalidParams, Message::of("A parameter is missing or has the wrong type")};
  } catch (const Failure& error) {
    return {ErrorCode::Internal, error.message};
  } catch (const std::bad_alloc&) {
    return {ErrorCode::Internal, msg("there is not enough memory")};
  } catch (const std::exception& error) {
    return {ErrorCode::Internal, Message::of(error.what())};
  }
}

}  // namespace

Task::Task(Connection& connection, Executor& executor, Json request)
    : connection_(connection), executor_(executor), request_(std::move(request)) {
  if (!request_.is_null()) listen_for({{"id", request_}});
}

Task::~Task() {
  for (const Connection::Listener& listener : listeners_) connection_.forget(listener);
  try {
    end("error", error_of(is_stopped_ ? ErrorCode::Cancelled : ErrorCode::ServerCancelled, "The request was dropped"));
  } catch (const std::exception&) {
    // Only memory can have run out, and then there is no way to say so.
  }
}

void Task::listen_for(const Json& key) {
  listeners_.push_back(connection_.on_cancel(key, [this] {
    stop(nullptr);
    executor_.post([weak = weak_from_this()] {
      if (const TaskPtr self = weak.lock()) self->settle();
    });
  }));
}

void Task::show_progress(std::string title, Json token) {
  static unsigned tokens = 0;
  const bool is_own = token.is_null();
  if (is_own) token = "arbiter-" + std::to_string(++tokens);
  listen_for({{"token", token}});
  const std::lock_guard lock(mutex_);
  title_ = std::move(title);
  token_ = std::move(token);
  owns_token_ = is_own;
}

void Task::report(std::size_t done, std::size_t total) {
  const std::size_t percentage = 100 * std::uint64_t{std::min(done, total)} / std::max<std::size_t>(total, 1);
  const std::lock_guard lock(mutex_);
  if (token_.is_null() || has_ended_ || percentage_ >= percentage) return;
  if (std::exchange(percentage_, percentage)) return connection_.report_progress(token_, {"report", percentage});
  if (owns_token_) connection_.request("window/workDoneProgress/create", {{"token", token_}});
  connection_.report_progress(token_, {"begin", percentage, title_, true});
}

void Task::guard(const Step& step) {
  const TaskPtr self = shared_from_this();  // the step may drop the task
  try {
    if (step && !is_stopped()) step();
  } catch (const std::exception&) {
    stop(std::current_exception());
  }
  settle();
}

void Task::post(Step step) {
  executor_.post([self = shared_from_this(), step = std::move(step)] { self->guard(step); });
}

void Task::run(Executor::Lane lane, Slice slice) {
  run_next(lane, std::make_shared<Slice>(std::move(slice)));
  ++running_;
}

void Task::run_next(Executor::Lane lane, std::shared_ptr<Slice> slice) {
  executor_.run_in(lane, [this, self = shared_from_this(), lane, slice = std::move(slice)] {
    Step last;
    try {
      if (!is_stopped() && !(last = (*slice)())) return run_next(lane, slice);
    } catch (const std::exception&) {
      stop(std::current_exception());
    }
    // If memory has run out, this gives it back before any more is needed.
    *slice = nullptr;
    executor_.post([self, last = std::move(last)] {
      --self->running_;
      self->guard(last);
    });
  });
}

void Task::stop(const std::exception_ptr& error) {
  // A cancellation takes no lock, since the thread that reads messages must not wait for one that writes.
  if (error) {
    const std::lock_guard lock(mutex_);
    if (!error_) error_ = error;
  }
  is_stopped_ = true;
}

void Task::cancel() {
  stop(nullptr);
  guard(nullptr);
}

void Task::settle() {
  if (!is_stopped() || running_ > 0) return;
  std::unique_lock lock(mutex_);
  if (has_ended_) return;
  const std::exception_ptr error = error_;
  lock.unlock();
  const auto [code, why] = error ? reason_for(error)
                           : is_stopped_
                               ? std::pair(ErrorCode::Cancelled, Message::of("The request was cancelled"))
                               : std::pair(ErrorCode::ContentModified, Message::of("The document has changed"));
  end("error", error_of(code, english(why)));
  if (on_stop) {
    std::exchange(on_stop, nullptr)(error ? &why : nullptr);
  } else if (error && request_.is_null()) {
    connection_.show(MessageType::Log, "A message could not be handled: " + english(why));
  }
}

void Task::end(const char* key, Json value) {
  const std::lock_guard lock(mutex_);
  if (has_ended_) return;
  if (std::exchange(percentage_, std::nullopt)) connection_.report_progress(token_, {"end"});
  if (!request_.is_null()) connection_.answer(request_, key, std::move(value));
  // Only now, so that an answer for which there is no memory is followed by the error.
  has_ended_ = is_stopped_ = true;
}

void OwnedTask::reset(TaskPtr task) {
  const TaskPtr old = std::exchange(task_, std::move(task));
  if (!old) return;
  old->on_stop = nullptr;
  old->cancel();
}

}  // namespace arbiter::lsp
