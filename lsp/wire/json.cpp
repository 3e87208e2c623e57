#include "lsp/wire/json.hpp"

#include <fmt/format.h>

#include <rapidjson/reader.h>
#include <algorithm>
#include <cstring>
#include <utility>

#include "core/text/unicode.hpp"

namespace arbiter::lsp {
namespace {

/// Replaces the escapes of lone surrogates, which editors send and JSON readers refuse, with that of U+FFFD.
void repair_surrogates(std::string& body) {
  const auto is_half = [&](std::size_t at, std::string_view second_digits) {
    return at + 6 <= body.size() && body.compare(at, 2, "\\u") == 0 && (body[at + 2] | 0x20) == 'd' &&
           second_digits.find(body[at + 3]) != std::string_view::npos;
  };
  // Most messages have no such escape at all, which strstr tells many times faster than a search for backslashes.
  const char* first = std::strstr(body.c_str(), "\\u");
  if (first == nullptr) return;
  auto start = static_cast<std::size_t>(first - body.c_str());
  while (start > 0 && body[start - 1] == '\\') --start;
  for (std::size_t at = body.find('\\', start); at != std::string::npos; at = body.find('\\', at + 2)) {
    if (is_half(at, "89abAB") && is_half(at + 6, "cdefCDEF")) {
      at += 6;
    } else if (is_half(at, "89abcdefABCDEF")) {
      body.replace(at + 2, 4, "FFFD");
    }
  }
}

/// Builds the value from RapidJSON's events. nlohmann_json's own reader would take several times as long over a large
/// document as judging it does.
class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  explicit Builder(Json& root) : root_(root) {}

  bool Null() { return add(nullptr) != nullptr; }
  bool Bool(bool value) { return add(value) != nullptr; }
  bool RawNumber(const char* text, unsigned size, bool /*copy*/) {
    return !add(Json::parse(text, text + size, nullptr, false))->is_discarded();
  }
  bool String(const char* text, unsigned size, bool /*copy*/) { return add(std::string(text, size)) != nullptr; }
  bool Key(const char* text, unsigned size, bool /*copy*/) {
    key_.assign(text, size);
    return true;
  }
  bool StartObject() { return open(Json::object()); }
  bool StartArray() { return open(Json::array()); }
  bool EndObject(unsigned /*count*/) { return close(); }
  bool EndArray(unsigned /*count*/) { return close(); }

 private:
  Json* add(Json value) {
    if (open_.empty()) return &(root_ = std::move(value));
    return open_.back()->is_array() ? &open_.back()->emplace_back(std::move(value))
                                    : &((*open_.back())[key_] = std::move(value));
  }
  bool open(Json container) {
    if (std::ssize(open_) == kDeepestJson)
      throw RpcError(ErrorCode::Parse, "The message nests more than " + std::to_string(kDeepestJson) + " deep");
    open_.push_back(add(std::move(container)));
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  Json& root_;
  std::vector<Json*> open_;
  std::string key_;
};

const Json& required(const Json& json, std::initializer_list<std::string_view> keys, Json::value_t type,
                     std::string_view type_name) {
  const Json& value = find(json, keys);
  if (value.type() != type)
    throw RpcError(ErrorCode::InvalidParams, fmt::format("\"{}\" must be {}", fmt::join(keys, "."), type_name));
  return value;
}

}  // namespace

Json parse_message(std::string body) {
  repair_utf8(body);
  repair_surrogates(body);
  Json message;
  Builder builder(message);
  rapidjson::InsituStringStream stream(body.data());
  if (!rapidjson::Reader().Parse<rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag>(stream, builder))
    throw RpcError(ErrorCode::Parse, "The message is not valid JSON");
  return message;
}

const Json& find(const Json& json, std::initializer_list<std::string_view> keys) {
  static const Json nothing;
  const Json* at = &json;
  for (const std::string_view key : keys) {
    const auto found = at->find(key);
    if (found == at->end()) return nothing;
    at = &*found;
  }
  return *at;
}

const std::string& string_at(const Json& json, std::initializer_list<std::string_view> keys) {
  return required(json, keys, Json::value_t::string, "a string").get_ref<const std::string&>();
}

const Json& array_at(const Json& json, std::initializer_list<std::string_view> keys) {
  return required(json, keys, Json::value_t::array, "an array");
}

}  // namespace arbiter::lsp
