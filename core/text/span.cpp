#include "core/text/span.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

bool splits_a_unit(std::string_view text, std::size_t at) {
  return at > 0 && at < text.size() && (is_continuation_byte(text[at]) || (text[at - 1] == '\r' && text[at] == '\n'));
}

}  // namespace

Offset step_back(std::string_view text, Offset at) {
  if (at > 0) --at;
  while (splits_a_unit(text, at)) --at;
  return at;
}

std::vector<Edit> without_overlaps(std::vector<Edit> edits) {
  const auto touch = [](const Edit& one, const Edit& next) { return one.span.end >= next.span.begin; };
  if (std::ranges::adjacent_find(edits, touch) == edits.end()) return edits;
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& a, const Edit& b) { return a.span.begin < b.span.begin; });
  std::vector<Edit> kept;
  for (Edit& edit : edits) {
    if (kept.empty() || (kept.back().span.end <= edit.span.begin && kept.back().span != edit.span)) {
      kept.push_back(std::move(edit));
    }
  }
  return kept;
}

std::string apply_edits(std::string_view text, std::vector<Edit> edits) {
  std::size_t most = text.size();
  for (const Edit& edit : edits) most += edit.text.size();
  std::string result;
  result.reserve(most);
  Offset copied = 0;
  for (const Edit& edit : without_overlaps(std::move(edits))) {
    result.append(text.substr(copied, edit.span.begin - copied)).append(edit.text);
    copied = edit.span.end;
  }
  result.append(text.substr(copied));
  return result;
}

Edit difference(std::string_view before, std::string_view after) {
  const std::size_t shorter = std::min(before.size(), after.size());
  std::size_t head = 0;
  while (head < shorter && before[head] == after[head]) ++head;
  while (splits_a_unit(before, head) || splits_a_unit(after, head)) --head;
  std::size_t tail = 0;
  while (tail < shorter - head && before[before.size() - tail - 1] == after[after.size() - tail - 1]) ++tail;
  while (splits_a_unit(before, before.size() - tail) || splits_a_unit(after, after.size() - tail)) --tail;
  return {{static_cast<Offset>(head), static_cast<Offset>(before.size() - tail)},
          std::string(after.substr(head, after.size() - head - tail))};
}

}  // namespace arbiter
