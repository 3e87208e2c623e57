#pragma once

#include <atomic>
#include <mutex>

#include "lsp/wire/protocol.hpp"

namespace arbiter::lsp {

/// Set from any thread to stop the work on a request.
struct Cancellation {
  std::atomic<bool> requested = false;
  std::atomic<ErrorCode> reason = ErrorCode::Cancelled;

  void request(ErrorCode why) {
    reason = why;
    requested = true;
  }
  void throw_if_requested() const {
    if (requested)
      throw RpcError(reason, reason == ErrorCode::Cancelled ? "The request was cancelled" : "The document has changed");
  }
};

enum class MessageType : int { Error = 1, Warning, Info, Log };

/// The way to the client.
class Transport {
 public:
  virtual ~Transport() = default;
  /// One whole message, from any thread. Throws `Failure` once the client has stopped reading.
  virtual void send(const std::string& body) = 0;
};

/// The one writer of messages, and the list of requests that await an answer. Any thread may use it.
class Connection {
 public:
  explicit Connection(Transport& transport) : transport_(transport) {}

  void notify(std::string_view method, Json params);
  /// Nothing that the server asks needs its answer.
  void request(std::string_view method, Json params);
  void show(MessageType type, const std::string& message);
  void report_progress(const Json& token, const protocol::Progress& value) {
    notify("$/progress", {{"token", token}, {"value", value}});
  }
  void cancel(const Json& id);

  /// The client has stopped reading.
  [[nodiscard]] bool is_broken() const { return broken_; }

 private:
  friend class Reply;
  void send(Json message);

  Transport& transport_;
  std::mutex bookkeeping_;
  std::multimap<Json, std::shared_ptr<Cancellation>> pending_;
  std::atomic<int> next_id_ = 0;
  std::atomic<bool> broken_ = false;
};

/// The answer to one request. It is sent exactly once: a reply that is dropped unused reports a cancellation.
class Reply {
 public:
  Reply(Connection& connection, Json id);
  Reply(const Reply&) = delete;
  ~Reply();

  [[nodiscard]] const std::shared_ptr<Cancellation>& cancellation() const { return cancellation_; }
  void succeed(Json result) { finish("result", std::move(result)); }
  void fail(ErrorCode code, const std::string& message) {
    finish("error", {{"code", static_cast<int>(code)}, {"message", message}});
  }

  /// Runs `work`, and answers with an error if it throws. A failure inside one request fails that request alone.
  template <class Work>
  void guard(Work work) {
    try {
      cancellation_->throw_if_requested();
      work();
    } catch (const RpcError& error) {
      fail(error.code, error.what());
    } catch (const Json::exception&) {
      fail(ErrorCode::InvalidParams, "A parameter is missing or has the wrong type");
    } catch (const std::exception& error) {
      fail(ErrorCode::Internal, error.what());
    }
  }

 private:
  void finish(const char* key, Json value);

  Connection* connection_;
  Json id_;
  std::shared_ptr<Cancellation> cancellation_;
};

}  // namespace arbiter::lsp
