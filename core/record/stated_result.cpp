#include "core/record/stated_result.hpp"

namespace arbiter {

Result result_by_rules(const Board& board) {
  const std::optional<Ending> ending = board.ending();
  return ending ? ending->result : Result::Unfinished;
}

const Token* result_marker(const Record& record) {
  for (TokenIndex index = record.next_in_line(record.last_main_move); index != kNoToken;
       index = record.next_in_line(index)) {
    if (record.tokens[index].kind == TokenKind::Result) return &record.tokens[index];
  }
  return nullptr;
}

std::vector<Edit> restate_result(const Record& record, Result from, Result to) {
  const Token* marker = result_marker(record);
  if (from == to || (marker != nullptr && (marker->get<Result>() != from || marker->has(Token::Irregular)))) return {};
  const std::string text(marker_of(to));
  std::vector<Edit> edits;
  if (marker != nullptr) edits.push_back({marker->span, text});
  if (const Token* tag = record.find_tag("Result"); tag != nullptr && record.tag_value(*tag) == marker_of(from))
    edits.push_back({tag->get<TagParts>().value, text});
  return edits;
}

std::optional<Edit> recount(const Record& record, std::size_t moves) {
  const std::string preamble = record.dialect->writer.preamble(moves);
  const auto line = std::ranges::find_if(record.tokens, [](const Token& token) { return token.has(Token::Derived); });
  if (preamble.empty() || line == record.tokens.end() || record.text_of(*line) == preamble) return std::nullopt;
  return Edit{line->span, preamble};
}

}  // namespace arbiter
