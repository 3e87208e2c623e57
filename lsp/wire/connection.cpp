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

void Connection::answer(const Json& id, const char* key, Json value) {
  Json message{{"id", id}};
  message[key] = std::move(value);
  send(std::move(message));
}

void Connection::request(std::string_view method, Json params, OnResponse then) {
  Json message{{"id", "arbiter-" + std::to_string(++next_id_)}, {"method", method}};
  if (const std::lock_guard lock(asking_); then) questions_.emplace(message["id"], std::move(then));
  if (!params.is_null()) message["params"] = std::move(params);
  send(std::move(message));
}

void Connection::show(MessageType type, const std::string& message) {
  notify(type == MessageType::Log ? "window/logMessage" : "window/showMessage",
         {{"type", static_cast<int>(type)}, {"message", message}});
}

void Connection::take_response(const Json& response) {
  std::unique_lock lock(asking_);
  const auto question = questions_.extract(find(response, {"id"}));
  lock.unlock();
  if (question) question.mapped()(response);
}

Connection::Listener Connection::on_cancel(const Json& key, std::function<void()> action) {
  const std::lock_guard lock(listening_);
  return listeners_.emplace(key, std::move(action));
}

void Connection::forget(Listener listener) {
  const std::lock_guard lock(listening_);
  listeners_.erase(listener);
}

void Connection::cancel(const Json& key) {
  const std::lock_guard lock(listening_);
  for (auto [listener, end] = listeners_.equal_range(key); listener != end; ++listener) listener->second();
}

}  // namespace arbiter::lsp
