#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "lsp/wire/protocol.hpp"

namespace arbiter::lsp {

enum class MessageType : int { Error = 1, Warning, Info, Log };

/// The way to the client.
class Transport {
 public:
  virtual ~Transport() = default;
  /// One whole message, from any thread. Throws `Failure` once the client has stopped reading.
  virtual void send(const std::string& body) = 0;
};

/// The one writer of messages, and the list of those who wait for an answer or a cancellation. Any thread may use it.
class Connection {
 public:
  using OnResponse = std::function<void(const Json& response)>;
  using Listener = std::multimap<Json, std::function<void()>>::iterator;

  explicit Connection(Transport& transport) : transport_(transport) {}

  void notify(std::string_view method, Json params);
  /// `then` runs on the thread that calls `take_response`.
  void request(std::string_view method, Json params, OnResponse then = nullptr);
  /// `key` is "result" or "error".
  void answer(const Json& id, const char* key, Json value);
  void show(MessageType type, const std::string& message);
  void report_progress(const Json& token, const protocol::Progress& value) {
    notify("$/progress", {{"token", token}, {"value", value}});
  }
  void take_response(const Json& response);

  /// `key` is `{"id": …}` for a request, and `{"token": …}` for a progress report.
  Listener on_cancel(const Json& key, std::function<void()> action);
  void forget(Listener listener);
  void cancel(const Json& key);

  /// The client has stopped reading.
  [[nodiscard]] bool is_broken() const { return broken_; }

 private:
  void send(Json message);

  Transport& transport_;
  std::mutex listening_;
  std::multimap<Json, std::function<void()>> listeners_;
  std::mutex asking_;
  std::map<Json, OnResponse> questions_;
  std::atomic<int> next_id_ = 0;
  std::atomic<bool> broken_ = false;
};

}  // namespace arbiter::lsp
