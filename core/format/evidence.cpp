#include "core/format/evidence.hpp"

#include <utility>

#include "core/record/tree.hpp"

namespace arbiter {

std::vector<Evidence> evidence_in(const Record& record, bool numbers_are_silenced) {
  const auto is_sound = [](const Token& token) {
    return (token.flags & (Token::WrongNumber | Token::TellingNumber)) == 0 &&
           (!token.is_move() || token.status == MoveStatus::Played);
  };
  if (std::ranges::all_of(record.tokens, is_sound)) return std::vector(record.tokens.size(), Evidence::None);
  struct Line {
    std::size_t outer = 0;
    Evidence evidence = Evidence::None;
    bool has_wrong_number = false;
  };
  std::vector<Line> lines(1);
  std::vector<std::uint32_t> line_of;
  line_of.reserve(record.tokens.size());
  std::size_t current = 0;
  for (const Token& token : record.tokens) {
    if (token.kind == TokenKind::Open) lines.push_back({std::exchange(current, lines.size())});
    Line& line = lines[line_of.emplace_back(current)];
    line.has_wrong_number |= token.has(Token::WrongNumber);
    if (token.has(Token::TellingNumber)) line.evidence = std::max(line.evidence, Evidence::Numbers);
    if (token.is_move() && token.status != MoveStatus::Played) line.evidence = Evidence::Everything;
    if (token.kind == TokenKind::Close) current = line.outer;
  }
  // A variation whose numbers follow those of its line stays in step with them.
  for (Line& line : lines) {
    if (line.has_wrong_number && (numbers_are_silenced || lines[line.outer].evidence != Evidence::None))
      line.evidence = std::max(line.evidence, Evidence::Numbers);
  }
  std::vector<Evidence> evidence(line_of.size());
  std::ranges::transform(line_of, evidence.begin(), [&](std::size_t line) { return lines[line].evidence; });
  return evidence;
}

}  // namespace arbiter
