#include "core/format/house_style.hpp"

namespace arbiter {

HouseStyle HouseStyle::standard(const Dialect& dialect) {
  const NotationInfo& info = dialect.info;
  return {.dialect = &dialect, .uses_numbers = info.numbers != Numbers::Optional, .numbering = {info.pairs_by_default}};
}

HouseStyle HouseStyle::standard(const Record& record) {
  HouseStyle style = standard(*record.dialect);
  style.numbering = record.numbering;
  style.moves = record.dialect->writer.style_with(record.letters);
  return style;
}

HouseStyle HouseStyle::of(const Record& record) {
  HouseStyle style = standard(record);
  style.moves = record.dialect->writer.style_of(record);
  bool has_number = false;
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    if (token.kind != TokenKind::Number || token.get<MoveNumber>().ending == MoveNumber::Bare) continue;
    const auto number = token.get<MoveNumber>();
    has_number = true;
    style.bold = number.bold;
    const Token* next = index + 1 < record.tokens.size() ? &record.tokens[index + 1] : nullptr;
    if (next != nullptr && next->status == MoveStatus::Played)
      style.space_after_number = next->span.begin != token.span.end;
    if (!number.for_second_player()) continue;
    style.second_ending = number.ending;
    style.numbers_both |=
        index > 0 && (record.tokens[index - 1].is_move() || record.tokens[index - 1].kind == TokenKind::Mark);
  }
  // One move may be the one that is being typed.
  if (has_number || record.moves_played > 1) style.uses_numbers = has_number;
  if (style.numbering.in_pairs && !record.dialect->info.pairs_by_default && record.moves_played < 2)
    style.numbers_both = true;
  return style;
}

std::string HouseStyle::number(std::uint32_t ply, Side side) const {
  const std::uint32_t value = numbering.number_at(ply);
  const MoveNumber::Ending ending = side == Side::First                                      ? MoveNumber::Dot
                                    : numbering.in_pairs && second_ending == MoveNumber::Dot ? MoveNumber::Ellipsis
                                                                                             : second_ending;
  std::string text = std::to_string(value);
  text += ending == MoveNumber::Colon ? ':' : '.';
  if (ending != MoveNumber::Dot && ending != MoveNumber::Colon) (text += '.') += '.';
  if (bold) text = "**" + text + "**";
  return text;
}

bool HouseStyle::number_is_due(const Board& board, bool interrupted) const {
  const std::unique_ptr<Board> before = board.clone();
  before->take_back();
  return number_is_due(board, interrupted, before->key() != board.key() ? before->ply() : UINT32_MAX);
}

bool HouseStyle::number_is_due(const Board& board, bool interrupted, std::uint32_t ply_before) const {
  // Where a player moves twice in a row, one number serves both moves.
  return uses_numbers && (interrupted || !numbering.in_pairs ||
                          ((board.side() == Side::First || numbers_both) && board.ply() != ply_before));
}

std::string HouseStyle::with_number(const Board& board, std::string_view move) const {
  return number(board).append(space_after_number ? " " : "").append(move);
}

std::string HouseStyle::spell_line(const Board& board, std::span<const MoveCode> line, bool first_takes_number,
                                   std::string_view separator) const {
  std::string text;
  const std::unique_ptr<Board> at = board.clone();
  for (const MoveCode move : line) {
    const bool numbered = text.empty() ? first_takes_number : number_is_due(*at, false);
    if (!text.empty()) text += separator;
    text += numbered ? with_number(*at, spell(*at, move)) : spell(*at, move);
    at->play(move);
  }
  return text;
}

}  // namespace arbiter
