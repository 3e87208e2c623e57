#include "core/collection/excerpt.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/record/dialect.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"

namespace arbiter {

GameExcerpt::GameExcerpt(const Record& record) : has_moves(record.last_main_move != kNoToken) {
  const std::string_view ending = line_ending_of(record.text);
  if (record.is_game() && record.dialect->writer.style_with(record.letters) != 0 &&
      record.find_tag("Letters") == nullptr)
    text = fmt::format("[Letters \"{}\"]{}", record.letters, ending);
  const Span words = record.tokens.empty() ? span_of(trimmed(record.text), record.text)
                                           : Span{record.tokens.front().span.begin, record.tokens.back().span.end};
  const std::size_t begin = line_start(record.text, words.begin);
  text.reserve(text.size() + words.end - begin + ending.size());
  text.append(record.text.substr(begin, words.end - begin)).append(ending);
  if (record.is_game() && record.tokens.back().kind != TokenKind::Result && !record.has(TokenKind::Result))
    open_end = result_of(record);
}

bool touches_what_follows(const Record& game) {
  return !holds_blank_line(game.text.substr(game.tokens.back().span.end));
}

std::string ExcerptList::separator_before(const GameExcerpt& game) {
  const std::string_view ending = line_ending_of(game.text);
  std::string separator;
  // Without a result, a game would run into one that has no tags.
  if (open_end_ && (!had_moves_ || !game.text.starts_with('['))) separator.append(marker_of(*open_end_)).append(ending);
  if (!std::exchange(is_empty_, false)) separator += ending;
  open_end_ = game.open_end;
  had_moves_ = game.has_moves;
  return separator;
}

std::string summary_line(const Record& record, const Catalogue& words) {
  std::string text = words(title_of(record));
  if (const std::string date = tag_text(record, "Date"); !date.empty()) text += ", " + excerpt(date);
  return fmt::format("{}, {}", text, marker_of(result_of(record)));
}

}  // namespace arbiter
