#include "core/collection/tag_test.hpp"

#include "core/collection/names.hpp"
#include "core/messages/failure.hpp"
#include "core/text/words.hpp"

namespace arbiter {

TagTest::TagTest(std::string_view text) {
  const std::size_t at = std::min(text.find_first_of("=<>!"), text.size());
  name_ = folded(trimmed(text.substr(0, at)));
  relation_ = text.substr(at, text.substr(at).find('=', 1) == 1 ? 2 : 1);
  if (name_.empty() || relation_.empty() || relation_ == "!")
    throw Failure(msg("\"{text}\" is no condition on a tag. Write one as in {examples}", excerpt(text),
                      "Round=3, Date>=2024.01"));
  value_ = folded(trimmed(text.substr(at + relation_.size())));
  // "Round=1" is not round 1.2, but "Date=2024" is any day of that year.
  if (relation_.find_first_of("<>") == std::string::npos && !name_.ends_with("date")) return;
  std::string_view rest = value_;
  numbers_ = take_numbers(rest);
  if (!rest.empty()) numbers_.clear();
}

std::partial_ordering TagTest::compare(std::string_view value) const {
  if (numbers_.empty())
    return value != value_ && value.find_first_not_of("?.") == std::string_view::npos ? std::partial_ordering::unordered
                                                                                      : value <=> value_;
  const std::vector<int> numbers = take_numbers(value);
  const auto [own, wanted] = std::ranges::mismatch(numbers, numbers_);
  if (wanted == numbers_.end()) return std::partial_ordering::equivalent;
  return own == numbers.end() ? std::partial_ordering::unordered : *own <=> *wanted;
}

bool TagTest::passes(const Record& record) const {
  std::partial_ordering order = std::partial_ordering::unordered;
  for (const Token& token : record.tokens) {
    if (token.is_move()) break;
    if (token.kind != TokenKind::Tag || record.tag_name(token).size() != name_.size() ||
        folded(record.tag_name(token)) != name_)
      continue;
    order = compare(folded(trimmed(record.tag_value(token))));
    break;
  }
  if (relation_ == "!=") return !std::is_eq(order);
  return (std::is_eq(order) && relation_.ends_with('=')) || (std::is_lt(order) && relation_.starts_with('<')) ||
         (std::is_gt(order) && relation_.starts_with('>'));
}

}  // namespace arbiter
