#pragma once

// JSON, the protocol's errors, and the reading of parameters.

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace arbiter::lsp {

using Json = nlohmann::json;

enum class ErrorCode : int {
  Parse = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  Internal = -32603,
  NotInitialized = -32002,
  Cancelled = -32800,
  ContentModified = -32801,
  ServerCancelled = -32802,
};

struct RpcError : std::runtime_error {
  RpcError(ErrorCode error_code, const std::string& message) : std::runtime_error(message), code(error_code) {}
  ErrorCode code;
};

inline Json error_of(ErrorCode code, const std::string& text) { return {{"code", code}, {"message", text}}; }

constexpr int kDeepestJson = 256;

/// Parses a message. Stray bytes and lone surrogates are repaired so that columns stay right. Throws `RpcError`.
Json parse_message(std::string body);

/// The value at a path of keys, or null.
const Json& find(const Json& json, std::initializer_list<std::string_view> keys);

/// These throw `RpcError`, naming the parameter, unless it is there and has that type.
const std::string& string_at(const Json& json, std::initializer_list<std::string_view> keys);
const Json& array_at(const Json& json, std::initializer_list<std::string_view> keys);

}  // namespace arbiter::lsp
