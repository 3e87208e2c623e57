// The one change that moves parts of a game about.

#include <fmt/core.h>

#include "core/format/change.hpp"
#include "core/format/house_style.hpp"

namespace arbiter {

void GameEditor::promote(Line line) {
  allow(Intent::Rearranged);
  const Node replaced = line.replaced();
  const std::vector<Token>& tokens = record_.tokens;
  const TokenIndex siblings = replaced.last_attachment() + 1;
  const TokenIndex sequel = replaced.last_of_turn() + 1;
  const TokenIndex rest = line.first()->last_attachment() + 1;
  TokenIndex end = sequel;
  for (; end < tokens.size() && tokens[end].kind != TokenKind::Close && tokens[end].kind != TokenKind::Result; ++end) {
    if (tokens[end].kind == TokenKind::Open) end = Line(record_, end).close();
  }
  // The comments after the last variation are about the line that goes on.
  TokenIndex afterword = sequel;
  while (afterword > line.close() && tokens[afterword - 1].kind != TokenKind::Close) --afterword;
  const auto slice = [&](TokenIndex from, TokenIndex to) {
    return from >= to ? ""
                      : fmt::format("\n{}\n", Span{tokens[from].span.begin, tokens[to - 1].span.end}.in(record_.text));
  };
  // Before a move of the outer line, the comments that open the variation would read as those of the move before it.
  std::string lead_in;
  for (TokenIndex index = line.open() + 1; index < line.first()->index(); ++index)
    lead_in += tokens[index].kind == TokenKind::Number ? "" : slice(index, index + 1);
  const Node first = *line.first();
  TokenIndex marks = first.index() + 1;
  while (marks < rest && tokens[marks].kind != TokenKind::Comment) ++marks;
  const HouseStyle style = HouseStyle::of(record_);
  const bool needs_number =
      replaced.number() == nullptr && (record_.dialect->info.numbers_variations || style.uses_numbers);
  edits_.push_back({{replaced.begin(), tokens[end - 1].span.end},
                    (first.number() != nullptr ? slice(first.first_token(), first.first_token() + 1) : "") +
                        slice(first.index(), marks) + lead_in + slice(marks, rest) + "(" +
                        (needs_number ? style.number(*line.origin().board()) : "") +
                        slice(replaced.first_token(), siblings) + slice(afterword, end) + ")" +
                        slice(siblings, line.open()) + slice(line.close() + 1, afterword) + slice(rest, line.close())});
}

}  // namespace arbiter
