#include "lsp/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/text/unicode.hpp"

namespace arbiter::lsp {
namespace {

/// A string this long is a document's text. The JSON library would take longer over it than judging it does.
constexpr std::size_t kLongString = 16U << 10U;
/// Stands for a lifted string, with its index after it. No client sends this noncharacter.
constexpr std::string_view kPlaceholder = "\xEF\xB7\x90";

[[noreturn]] void malformed(const std::string& why) { throw RpcError(ErrorCode::Parse, why); }

char32_t escaped_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() < 6 || !text.starts_with("\\u") ||
      std::from_chars(&text[2], &text[2] + 4, unit, 16).ptr != &text[2] + 4)
    return UINT32_MAX;
  return unit;
}

/// Undoes the escapes of the string whose opening quote is just before `rest`, and moves `rest` past its end.
std::string read_string(std::string_view& rest) {
  constexpr std::string_view kLetters = "\"\\/bfnrt";
  constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
  std::string text;
  for (std::size_t quote = rest.find('"');;) {
    if (quote == std::string_view::npos) malformed("A string is never closed");
    const std::size_t escape = std::min(rest.substr(0, quote).find('\\'), quote);
    if (text.size() + escape > text.capacity() && text.size() >= kLongString) text.reserve(text.size() + rest.size());
    text.append(rest.substr(0, escape));
    std::size_t used = escape + 1;
    if (escape == quote) {
      rest.remove_prefix(used);
      repair_utf8(text);
      return text;
    }
    if (const std::size_t letter = kLetters.find(rest[escape + 1]); letter != std::string_view::npos) {
      text += kMeanings[letter];
      used = escape + 2;
    } else {
      char32_t code = escaped_unit(rest.substr(escape));
      if (code == UINT32_MAX) malformed("A string holds a bad escape");
      used = escape + 6;
      if (const char32_t low = escaped_unit(rest.substr(used));
          (code & 0xFC00U) == 0xD800U && (low & ~0x3FFU) == 0xDC00U) {
        code = 0x10000 + ((code & 0x3FFU) << 10U) + (low & 0x3FFU);
        used += 6;
      }
      append_character(text, code >= 0xD800 && code <= 0xDFFF ? kReplacementCharacter : code);
    }
    rest.remove_prefix(used);
    quote = quote >= used ? quote - used : rest.find('"');
  }
}

void restore_strings(Json& json, std::vector<std::string>& lifted) {
  if (json.is_structured()) {
    for (Json& child : json) restore_strings(child, lifted);
  } else if (auto* text = json.get_ptr<std::string*>(); text != nullptr && text->starts_with(kPlaceholder)) {
    *text = std::move(lifted.at(std::stoul(text->substr(kPlaceholder.size()))));
  }
}

std::uint32_t coordinate(const Json& json) {
  if (!json.is_number())
    throw RpcError(ErrorCode::InvalidParams, "A position needs a line and a character, both numbers");
  return static_cast<std::uint32_t>(std::clamp(json.get<double>(), 0.0, double{INT32_MAX}));
}

const Json& required(const Json& json, std::initializer_list<std::string_view> keys, Json::value_t type,
                     std::string_view type_name) {
  const Json& value = find(json, keys);
  if (value.type() != type)
    throw RpcError(ErrorCode::InvalidParams, fmt::format("\"{}\" must be {}", fmt::join(keys, "."), type_name));
  return value;
}

}  // namespace

Json parse_message(std::string body) {
  std::string outline;
  std::vector<std::string> lifted;
  int depth = 0;
  for (std::string_view rest = body; !rest.empty();) {
    const char next = rest.front();
    rest.remove_prefix(1);
    if (next != '"') {
      depth += next == '[' || next == '{' ? 1 : next == ']' || next == '}' ? -1 : 0;
      if (depth > kDeepestJson) malformed("The message nests more than " + std::to_string(kDeepestJson) + " deep");
      outline += next;
      continue;
    }
    std::string text = read_string(rest);
    const bool is_key = rest.substr(std::min(rest.find_first_not_of(" \t\r\n"), rest.size())).starts_with(':');
    if (!is_key && (text.size() >= kLongString || text.starts_with(kPlaceholder))) {
      lifted.push_back(std::exchange(text, std::string(kPlaceholder) + std::to_string(lifted.size())));
    }
    outline += Json(std::move(text)).dump();
  }
  std::string().swap(body);
  Json message = Json::parse(outline, nullptr, false);
  if (message.is_discarded()) malformed("The message is not valid JSON");
  if (!lifted.empty()) restore_strings(message, lifted);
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

Point point_from(const Json& json) { return {coordinate(find(json, {"line"})), coordinate(find(json, {"character"}))}; }

Range range_from(const Json& json) {
  const Point start = point_from(find(json, {"start"}));
  const Point end = point_from(find(json, {"end"}));
  return {std::min(start, end), std::max(start, end)};
}

Json to_json(Point point) {
  Json json;
  json["line"] = point.line;
  json["character"] = point.column;
  return json;
}

Json to_json(Range range) {
  Json json;
  json["start"] = to_json(range.begin);
  json["end"] = to_json(range.end);
  return json;
}

Json to_json(const std::vector<Edit>& edits, PointFinder points) {
  Json list = Json::array();
  for (const Edit& edit : without_overlaps(edits))
    list.push_back({{"range", to_json(points.range(edit.span))}, {"newText", edit.text}});
  return list;
}

}  // namespace arbiter::lsp
