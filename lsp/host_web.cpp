// The server in WebAssembly. It has one thread, which belongs to JavaScript: that hands in messages, runs one short
// task at a time, and collects the answers.

#include <cstdlib>

#include "lsp/host.hpp"
#include "lsp/server.hpp"

namespace arbiter::lsp {
namespace {

struct WebHost final : Transport {
  void send(const std::string& body) override { outbox.push_back(body); }

  std::deque<std::string> outbox;
  std::string handed_out;
  Connection connection{*this};
  InlineExecutor executor;
  /// The disk is Emscripten's, in memory, where the client mirrors the files that count.
  Server server{{connection, executor, disk(), english}};
};

WebHost& web_host() {
  static WebHost host;
  return host;
}

}  // namespace

int serve(int /*client_process*/) {
  web_host();
  return 0;
}

/// Takes one message without a header, and frees it.
extern "C" void arbiter_receive(char* text) {
  const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
  web_host().server.receive({text});
}

/// Runs one task. Returns the milliseconds until the next is due, -1 if none is, and -2 once the server has ended.
extern "C" double arbiter_step(double now) {
  WebHost& host = web_host();
  if (host.server.exit_status()) return -2;
  const std::chrono::milliseconds time(static_cast<std::int64_t>(now));
  host.executor.advance_to(time);
  try {
    if (host.executor.run_one()) return 0;
  } catch (const std::exception& error) {
    host.server.log(error);
    return 0;
  }
  return host.executor.next_due() ? static_cast<double>((*host.executor.next_due() - time).count()) : -1;
}

/// Null where there is none. The text lasts until the next call.
extern "C" const char* arbiter_next_message() {
  WebHost& host = web_host();
  if (host.outbox.empty()) return nullptr;
  host.handed_out = std::move(host.outbox.front());
  host.outbox.pop_front();
  return host.handed_out.c_str();
}

}  // namespace arbiter::lsp
