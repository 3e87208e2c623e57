#include "lsp/wire/connection.hpp"

#include <utility>

#include "core/messages/failure.hpp"

namespace arbiter::lsp {

void Connection::send(Json message) {
  message["jsonrpc"] = "2.0";
  try {
    if (!broken_) transport_.send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  } catch (const Failure&) {
    broken_ = true;
  }
}

void Connection::notify(std::string_view method, Json params) {
  Json message{{"method", method}};
  message["params"] = std::move(params);
  send(std::move(message));
}

void Connection::request(std::string_view method, Json params) {
  Json message{{"id", "arbiter-" + std::to_string(++next_id_)}, {"method", method}};
  if (!params.is_null()) message["params"] = std::move(params);
  send(std::move(message));
}

void Connection::show(MessageType type, const std::string& message) {
  notify(type == MessageType::Log ? "window/logMessage" : "window/showMessage",
         {{"type", static_cast<int>(type)}, {"message", message}});
}

void Connection::cancel(const Json& id) {
  const std::lock_guard lock(bookkeeping_);
  if (const auto found = pending_.find(id); found != pending_.end()) found->second->request(ErrorCode::Cancelled);
}

Reply::Reply(Connection& connection, Json id)
    : connection_(&connection), id_(std::move(id)), cancellation_(std::make_shared<Cancellation>()) {
  const std::lock_guard lock(connection.bookkeeping_);
  connection.pending_.emplace(id_, cancellation_);
}

Reply::~Reply() {
  try {
    if (connection_ != nullptr)
      fail(cancellation_->requested ? cancellation_->reason.load() : ErrorCode::ServerCancelled,
           "The request was dropped");
  } catch (const std::exception&) {
    // Only memory can have run out, and then there is no way to say so.
  }
}

void Reply::finish(const char* key, Json value) {
  Connection* connection = std::exchange(connection_, nullptr);
  if (connection == nullptr) return;
  {
    const std::lock_guard lock(connection->bookkeeping_);
    auto entry = connection->pending_.lower_bound(id_);
    while (entry->second != cancellation_) ++entry;
    connection->pending_.erase(entry);
  }
  Json message{{"id", id_}};
  message[key] = std::move(value);
  connection->send(std::move(message));
}

}  // namespace arbiter::lsp
