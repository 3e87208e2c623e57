#include "core/collection/tag_test.hpp"

#include "core/collection/tag_order.hpp"
#include "core/messages/failure.hpp"
#include "core/record/people/names.hpp"
#include "core/record/tags/header.hpp"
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
  if (const std::optional<Result> result = name_ == "result" ? result_of_score(value_) : std::nullopt)
    value_ = marker_of(*result);
  if (name_.ends_with("date")) {
    const auto [dates, is_partial] = read_date(value_);
    if (dates.size() > 1) throw Failure(msg("{date} can be read in two ways. Write it as YYYY.MM.DD", excerpt(value_)));
    if (!is_partial) numbers_ = dates.front();
  } else if (relation_.find_first_of("<>") != std::string::npos) {
    // "Round=1" is not round 1.2, though "Date=2024" is any day of that year.
    std::string_view rest = value_;
    numbers_ = take_numbers(rest);
    if (!rest.empty()) numbers_.clear();
  }
}

std::partial_ordering TagTest::compare(const std::vector<int>& numbers) const {
  const auto [own, wanted] = std::ranges::mismatch(numbers, numbers_);
  if (wanted == numbers_.end()) return std::partial_ordering::equivalent;
  return own == numbers.end() ? std::partial_ordering::unordered : *own <=> *wanted;
}

TagTest::Verdict TagTest::verdict_on(std::partial_ordering order) const {
  const bool passes = relation_ == "!=" ? !std::is_eq(order)
                                        : (std::is_eq(order) && relation_.ends_with('=')) ||
                                              (std::is_lt(order) && relation_.starts_with('<')) ||
                                              (std::is_gt(order) && relation_.starts_with('>'));
  return passes ? Passes : Fails;
}

std::optional<std::string> TagTest::value_in(const Record& record) const {
  if (std::string value = value_of_tag(record, name_); !value.empty()) return value;
  if (name_ == "result") return "*";
  // A tag that says "?", or whose name is in another script.
  const auto tag = std::ranges::find_if(record.tokens, [&](const Token& token) {
    return token.is_move() || (token.kind == TokenKind::Tag && record.tag_name(token).size() == name_.size() &&
                               folded(record.tag_name(token)) == name_);
  });
  return tag == record.tokens.end() || tag->is_move() ? std::nullopt : std::optional(record.tag_value(*tag));
}

TagTest::Verdict TagTest::judge(const Record& record) const {
  const std::optional<std::string> written = value_in(record);
  if (!written) return verdict_on(std::partial_ordering::unordered);
  const std::string value = folded(trimmed(*written));
  if (numbers_.empty()) {
    const bool is_unknown = value != value_ && value.find_first_not_of("?.") == std::string::npos;
    return verdict_on(is_unknown ? std::partial_ordering::unordered : value <=> value_);
  }
  if (std::string_view rest = value; !name_.ends_with("date")) return verdict_on(compare(take_numbers(rest)));
  const auto [dates, is_partial] = read_date(value);
  const std::partial_ordering order = compare(dates.front());
  const bool is_doubtful = (is_partial && order == std::partial_ordering::unordered) ||
                           verdict_on(order) != verdict_on(compare(dates.back()));
  return is_doubtful ? Doubtful : verdict_on(order);
}

}  // namespace arbiter
