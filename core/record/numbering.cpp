#include "core/record/numbering.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "core/record/dialect.hpp"
#include "core/text/words.hpp"

namespace arbiter {

bool detect_pairs(const Record& record, bool otherwise) {
  constexpr int kEnoughMoves = 12;
  constexpr int kClearLead = 8;
  int votes_for_pairs = 0;
  std::optional<MoveNumber> earlier;
  int moves_since = 0;
  TokenIndex move = record.next_move(kNoToken);
  for (int seen = 0; move != kNoToken && seen < kEnoughMoves; move = record.next_move(move), ++seen, ++moves_since) {
    const TokenIndex index = record.number_of(move);
    if (index == kNoToken || record.tokens[index].get<MoveNumber>().value == MoveNumber::kNone) continue;
    const auto number = record.tokens[index].get<MoveNumber>();
    // Counted singly, the second player has only even numbers.
    if (number.for_second_player() && number.value % 2 == 1) ++votes_for_pairs;
    if (earlier) {
      const std::int64_t rise = std::int64_t{number.value} - earlier->value;
      if (rise == moves_since && !earlier->for_second_player()) votes_for_pairs -= 2;
      if (rise * 2 == moves_since || (rise == 0 && moves_since == 1 && number.for_second_player()))
        votes_for_pairs += 2;
    }
    if (std::abs(votes_for_pairs) >= kClearLead) break;
    earlier = number;
    moves_since = 0;
  }
  // "1. a b", with nothing after it yet.
  if (votes_for_pairs == 0 && earlier && moves_since == 2 && !earlier->for_second_player()) return true;
  return votes_for_pairs == 0 ? otherwise : votes_for_pairs > 0;
}

void NumberCheck::report(const Record& record, Token& token, std::uint32_t ply, Findings& findings) {
  const std::uint32_t expected = record.numbering.number_at(ply);
  const std::string_view text = record.text_of(token);
  const std::string_view from_digits = text.substr(text.find_first_of("0123456789"));
  const std::string_view digits = from_digits.substr(0, from_digits.find_last_of("0123456789") + 1);
  Edit edit{span_of(digits, record.text), std::to_string(expected)};
  // A second "1." would start a new game in some notations.
  if (record.numbering.in_pairs && ply % 2 == 1 && token.get<MoveNumber>().ending == MoveNumber::Dot) edit.text += "..";
  const std::int64_t drift = std::int64_t{token.get<MoveNumber>().value} - expected;
  token.flags |= Token::WrongNumber;
  if (drift == 0) {
    const std::string right = fmt::format("{}.", expected);
    const Phrase player = record.dialect->game.sides[0];
    findings
        .add(Code::WrongMoveNumber, token.span,
             msg("This is {player}'s move, so its number is {number}", player, right))
        .change_to(token.span, right);
    drift_ = 0;
    return;
  }
  if (drift == drift_) return warning_.extend_fix(msg("Renumber the moves from here"), std::move(edit));
  if (drift > drift_ && (token.previous != kNoToken || record.inheritance != nullptr)) jump_ = &token;
  drift_ = drift;
  warning_ = findings.add(Code::WrongMoveNumber, token.span,
                          msg("This is move {expected}, not {written}", expected, excerpt(digits, 12)));

  warning_.fix({msg("Change to {text}", expected), {std::move(edit)}, true});
}

}  // namespace arbiter
