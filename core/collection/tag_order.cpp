#include "core/collection/tag_order.hpp"

#include <fmt/format.h>

#include "core/record/people/sounds.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Each run of digits gets its length first, so that 9 is less than 10.
std::string with_sized_numbers(std::string_view text) {
  std::string key;
  while (!text.empty()) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    const std::size_t size = std::max<std::size_t>(digits.size(), 1);
    if (digits.empty()) {
      key += text.front() == '\0' ? ' ' : text.front();
    } else {
      digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
      key.append(1, '0').append(1, static_cast<char>(std::min<std::size_t>(digits.size() + 1, 127))).append(digits);
    }
    text.remove_prefix(size);
  }
  return key;
}

}  // namespace

std::string value_of_tag(const Record& record, std::string_view name) {
  if (is_same_name(name, "White") || is_same_name(name, "Black"))
    return std::move(players_of(record)[is_same_name(name, "White") ? 0 : 1]);
  if (is_same_name(name, "Result")) return score_of(record);
  std::string value = tag_text(record, name);
  return value.empty() && is_same_name(name, "Date") ? tag_text(record, "UTCDate") : value;
}

std::string sort_key(const Record& record, std::span<const std::string> tags) {
  std::string key;
  for (const std::string_view tag : tags) {
    const bool is_reversed = tag.starts_with('-');
    const std::string_view name = tag.substr(is_reversed ? 1 : 0);
    std::string value = folded(value_of_tag(record, name));
    if (folded(name).ends_with("date")) value = fmt::format("{}", fmt::join(read_date(value).dates.front(), "."));
    const bool is_unknown = value.empty() || value == "-";
    key += is_unknown ? '\2' : '\1';
    for (const char byte : is_unknown ? "" : with_sized_numbers(value) + '\0')
      key += is_reversed ? static_cast<char>(~byte) : byte;
  }
  return key;
}

}  // namespace arbiter
