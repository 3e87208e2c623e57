#include "lsp/scheduler.hpp"

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>
#include <utility>

namespace arbiter::lsp {

namespace asio = boost::asio;

struct Scheduler::Threads {
  asio::io_context io;
  std::size_t judges = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, 8);
  asio::thread_pool judging{judges};
  asio::thread_pool requests{2};
  asio::thread_pool solving{1};
};

struct Scheduler::Timer::State {
  explicit State(asio::io_context& io) : timer(io) {}
  asio::steady_timer timer;
  Task task;
  /// A wait that has already expired cannot be cancelled, so each one checks that it is still the latest.
  unsigned generation = 0;
};

Scheduler::Timer::Timer(Scheduler& scheduler) : state_(std::make_shared<State>(scheduler.io())) {}
Scheduler::Timer::~Timer() = default;

void Scheduler::Timer::start(std::chrono::milliseconds delay, Task task) {
  state_->task = std::move(task);
  state_->timer.expires_after(delay);
  state_->timer.async_wait(
      [weak = std::weak_ptr(state_), generation = ++state_->generation](boost::system::error_code) {
        const std::shared_ptr<State> state = weak.lock();
        if (state && state->generation == generation && state->task) std::exchange(state->task, nullptr)();
      });
}

void Scheduler::Timer::stop() { state_->task = nullptr; }

bool Scheduler::Timer::is_running() const { return state_->task != nullptr; }

void Scheduler::Timer::hurry() {
  if (state_->task) std::exchange(state_->task, nullptr)();
}

Scheduler::Scheduler() : threads_(std::make_unique<Threads>()) {}
Scheduler::~Scheduler() = default;

void Scheduler::post(Task task) { asio::post(threads_->io, std::move(task)); }

void Scheduler::run_in(Lane lane, Task task) {
  asio::thread_pool& pool = lane == Lane::Judging    ? threads_->judging
                            : lane == Lane::Requests ? threads_->requests
                                                     : threads_->solving;
  asio::post(pool, [this, task = std::move(task)] {
    try {
      task();
    } catch (...) {
      post([failure = std::current_exception()] { std::rethrow_exception(failure); });
    }
  });
}

std::size_t Scheduler::judging_threads() const { return threads_->judges; }

void Scheduler::run(const std::function<void(const char*)>& on_failure) {
  const auto keep_running = asio::make_work_guard(threads_->io);
  while (!threads_->io.stopped()) {
    try {
      threads_->io.run();
    } catch (const std::exception& error) {
      on_failure(error.what());
    }
  }
}

void Scheduler::stop() { threads_->io.stop(); }

void Scheduler::join() {
  threads_->judging.stop();
  threads_->solving.stop();
  threads_->requests.join();
  threads_->judging.join();
  threads_->solving.join();
}

asio::io_context& Scheduler::io() { return threads_->io; }

}  // namespace arbiter::lsp
