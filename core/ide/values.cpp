#include "core/ide/values.hpp"

#include <fmt/core.h>

#include "core/document/segment.hpp"
#include "core/format/house_style.hpp"

namespace arbiter {

std::vector<MoveCode> best_moves(const Evaluation& evaluation) {
  std::vector<MoveCode> moves(evaluation.line.begin(), evaluation.line.begin() + (evaluation.line.empty() ? 0 : 1));
  for (const Evaluation::Option& option : evaluation.options) {
    if (option.value == evaluation.value && (moves.empty() || moves.front() != option.move))
      moves.push_back(option.move);
  }
  return moves;
}

Message summary_of(const Evaluation& evaluation, const Board& board) {
  if (evaluation.value == Value::Win) return msg("Exact value: win for {player}", board.player());
  if (evaluation.value == Value::Loss) return msg("Exact value: loss for {player}", board.player());
  if (evaluation.value) return msg("Exact value: draw");
  if (!evaluation.score && board.game().make_solver == nullptr)
    return msg("The engine gives no value for this position");
  if (!evaluation.score) return msg("Exact value: unknown, as the search ran out of its budget");
  const int lead = board.side() == Side::First ? *evaluation.score : -*evaluation.score;
  if (evaluation.is_mate) return msg("{player} mates in {moves}", board.game().sides[lead > 0 ? 0 : 1], std::abs(lead));
  return msg("{score} (depth {depth})",
             fmt::format("{}{}.{:02}", lead < 0 ? "-" : "+", std::abs(lead) / 100, std::abs(lead) % 100),
             evaluation.depth);
}

std::vector<Diagnostic> better_move_hints(const Record& record, const Severities& severities,
                                          const ExactValues& values) {
  if (!record.start || !values.covers(*record.start)) return {};
  // The end of the game goes first: it is where the next move is written, and the cheapest to solve.
  if (const std::unique_ptr<Board> last = Node::end_of_game(record).board(); values.covers(*last))
    values.look_up(*last);
  Findings findings(severities, Findings::Fixes::Collect);
  const HouseStyle style = HouseStyle::of(record);
  walk(record, [&](TokenIndex index, const Board* board) {
    const Token& token = record.tokens[index];
    const Evaluation* known = token.status == MoveStatus::Played ? values.look_up(*board) : nullptr;
    const std::optional<Value> kept = known != nullptr ? known->value_of(token.move) : std::nullopt;
    if (!kept || kept == known->value || best_moves(*known).empty()) return;
    const std::string better = style.spell(*board, best_moves(*known).front());
    findings
        .add(Code::BetterMove, token.span,
             known->value == Value::Draw ? msg("This turns a draw into a loss; {move} keeps the draw", better)
             : kept == Value::Draw       ? msg("This turns a win into a draw; {move} keeps the win", better)
                                         : msg("This turns a win into a loss; {move} keeps the win", better))
        .fix(msg("Play {move} in its place (changes the game)", better), {{token.span, better}});
  });
  if (!findings.empty()) findings.drop(ignored_codes(record));
  return findings.take();
}

}  // namespace arbiter
