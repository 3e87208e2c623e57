#include "core/collection/excerpt.hpp"

#include <functional>
#include <utility>

#include <fmt/core.h>

#include "core/record/dialect.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// From the start of the first line to the last word.
Span words_of(const Record& record) {
  const Span words = record.tokens.empty() ? span_of(trimmed(record.text), record.text)
                                           : Span{record.tokens.front().span.begin, record.tokens.back().span.end};
  return {static_cast<Offset>(line_start(record.text, words.begin)), words.end};
}

/// What says how its moves are read, where only its file or a setting has said so. As a rule it is empty.
std::string needed_tag(const Record& record) {
  const Dialect* dialect = record.dialect;
  if ((record.letters.empty() && (dialect == nullptr || dialect->info.variant.empty())) || !record.is_game()) return "";
  if (!dialect->info.variant.empty() && record.find_tag("Variant") == nullptr)
    return fmt::format("[Variant \"{}\"]", dialect->game.variants.front());
  if (dialect->writer.style_with(record.letters) != 0 && record.find_tag("Letters") == nullptr)
    return fmt::format("[Letters \"{}\"]", record.letters);
  return "";
}

}  // namespace

GameEnd::GameEnd(const Record& record)
    : has_moves(std::any_of(record.tokens.rbegin(), record.tokens.rend(), std::mem_fn(&Token::is_move))),
      may_start_with_tag(!record.tokens.empty() &&
                         (record.tokens.front().kind == TokenKind::Tag ||
                          record.tokens.front().kind == TokenKind::BadTag || !needed_tag(record).empty())) {
  if (record.is_game() && record.tokens.back().kind != TokenKind::Result && !record.has(TokenKind::Result))
    unwritten_result = result_of(record);
}

std::string lines_of(const Record& record) {
  const std::string_view ending = line_ending_of(record.text);
  std::string text = needed_tag(record);
  if (!text.empty()) text += ending;
  const std::string_view words = words_of(record).in(record.text);
  text.reserve(text.size() + words.size() + ending.size());
  text.append(words).append(ending);
  return text;
}

std::optional<Span> span_of_lines(const Record& record) {
  const std::string_view ending = line_ending_of(record.text);
  const Span words = words_of(record);
  if (!needed_tag(record).empty() || !record.text.substr(words.end).starts_with(ending)) return std::nullopt;
  return Span{words.begin, static_cast<Offset>(words.end + ending.size())};
}

bool touches_what_follows(const Record& game) {
  return !holds_blank_line(game.text.substr(game.tokens.back().span.end));
}

std::string ExcerptList::separator_before(std::string_view text, GameEnd end) {
  std::string separator;
  if (last_) {
    const bool is_ended_by_tag = last_->has_moves && end.may_start_with_tag && text.starts_with('[');
    separator = (is_ended_by_tag ? "" : close_game(text)).append(line_ending_of(text));
  }
  last_ = end;
  return separator;
}

std::string ExcerptList::close_game(std::string_view next) {
  if (!last_ || !last_->unwritten_result) return "";
  return std::string(marker_of(*std::exchange(last_->unwritten_result, std::nullopt))).append(line_ending_of(next));
}

std::string summary_line(const Record& record, const Catalogue& words) {
  std::string text = words(title_of(record));
  if (const std::string date = tag_text(record, "Date"); !date.empty()) text += ", " + excerpt(date);
  return fmt::format("{}, {}", text, marker_of(result_of(record)));
}

}  // namespace arbiter
