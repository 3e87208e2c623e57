#include "lsp/host.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>

#include "lsp/server.hpp"
#include "workspace/engines/uci_engine.hpp"
#include "workspace/files/system.hpp"

namespace arbiter::lsp {
namespace {

namespace asio = boost::asio;

class Threads final : public Executor {
 public:
  void post(Task task) override { asio::post(main_, std::move(task)); }

  std::shared_ptr<void> post_after(std::chrono::milliseconds delay, Task task) override {
    const auto timer = std::make_shared<asio::steady_timer>(main_, delay);
    // A wait that has already expired cannot be cancelled.
    timer->async_wait([weak = std::weak_ptr(timer), task = std::move(task)](boost::system::error_code) {
      if (!weak.expired()) task();
    });
    return timer;
  }

  void run_in(Lane lane, Task task) override {
    asio::post(lane == Lane::Judging    ? judging_
               : lane == Lane::Requests ? requests_
                                        : evaluating_,
               [this, task = std::move(task)] {
                 try {
                   task();
                 } catch (...) {
                   post([failure = std::current_exception()] { std::rethrow_exception(failure); });
                 }
               });
  }

  [[nodiscard]] std::size_t judging_threads() const override { return judges_; }
  [[nodiscard]] bool has_threads() const override { return true; }

  void run(Server& server) {
    const auto keep_running = asio::make_work_guard(main_);
    while (!server.exit_status()) {
      try {
        main_.run_one();
      } catch (const std::exception& error) {
        server.log(error);
      }
    }
  }

  /// Waits for the requests that are being answered, and drops the other work that has not begun.
  void join() {
    judging_.stop();
    evaluating_.stop();
    for (asio::thread_pool* pool : {&requests_, &judging_, &evaluating_}) pool->join();
  }

 private:
  asio::io_context main_;
  std::size_t judges_ = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, 8);
  asio::thread_pool judging_{judges_};
  asio::thread_pool requests_{2};
  /// One for each board game, and one for a review.
  asio::thread_pool evaluating_{4};
};

class StandardOutput final : public Transport {
 public:
  void send(const std::string& body) override {
    const std::lock_guard lock(mutex_);
    system::write_all(system::Stream::Output, "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
  }

 private:
  std::mutex mutex_;
};

/// What the reader thread shares with the server, which it may outlive: nothing can interrupt a read.
struct Inbox {
  std::mutex mutex;
  Server* server = nullptr;

  template <class Action>
  void deliver(Action action) {
    const std::lock_guard lock(mutex);
    if (server != nullptr) action(*server);
  }
};

void read_messages(const std::shared_ptr<Inbox>& inbox) {
  try {
    const system::InputFile input = system::InputFile::standard_input();
    FrameReader reader([&](char* into, std::size_t most) { return input.read(into, most); });
    while (std::optional<Frame> frame = reader.next())
      inbox->deliver([&](Server& server) { server.receive(std::move(*frame)); });
  } catch (const std::exception& error) {
    inbox->deliver([&](Server& server) { server.log(error); });
  }
  inbox->deliver([](Server& server) { server.end_of_input(); });
}

}  // namespace

int serve(int client_process) {
  StandardOutput output;
  // Tasks that never ran still owe their answers, so the connection must outlive them.
  Connection connection(output);
  Threads threads;
  Server server({connection, threads, disk(), english, make_uci_engine, system::is_running});
  server.end_with(client_process);
  const auto inbox = std::make_shared<Inbox>();
  inbox->server = &server;
  std::thread(read_messages, inbox).detach();
  threads.run(server);
  inbox->deliver([&](Server&) { inbox->server = nullptr; });
  threads.join();
  return *server.exit_status();
}

}  // namespace arbiter::lsp
