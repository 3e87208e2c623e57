#include "core/review/explanation.hpp"

#include <cmath>

#include "core/record/notes/glyphs.hpp"

namespace arbiter {
namespace {

/// Of a line that shows no cause, and of one in a sentence.
constexpr std::size_t kPlainMoves = 6;
constexpr std::size_t kMostQuoted = 12;

std::vector<MoveCode> first_of(const std::vector<MoveCode>& moves, std::size_t count) {
  return {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(std::min(count, moves.size()))};
}

}  // namespace

Sequel sequel_of(const Board& start, const std::vector<MoveCode>& moves, std::optional<Side> winner,
                 const HouseStyle& style) {
  const std::optional<Ending> ending = start.after(moves)->ending();
  if (winner && (!ending || ending->result != win_for(*winner))) winner.reset();
  return {start, moves, winner, [&start, &style, moves](std::size_t begin, std::size_t end) {
            const std::unique_ptr<Board> board = start.after(std::span(moves).first(begin));
            if (end - begin == 1) return style.spell(*board, moves[begin]);
            const bool is_cut = end - begin > kMostQuoted;
            return style.spell_line(*board, std::span(moves).subspan(begin, is_cut ? 3 : end - begin), true) +
                   (is_cut ? " (…)" : "");
          }};
}

Explanation explain(const Examination& examination, const Examination::Finding& finding, const HouseStyle& style) {
  const Board& board = examination.board(finding.ply);
  const std::string_view mark = find_glyph(kFaultMarks[static_cast<std::size_t>(finding.kind)])->symbol;
  const Comparison fault{style.spell(board, finding.played.front()).append(mark),
                         sequel_of(board, finding.played, examination.winner(finding.ply + 1), style),
                         sequel_of(board, finding.better, examination.winner(finding.ply), style)};
  const Examination::Chances chances = *examination.chances(finding.ply);
  const Reason reason = board.game().coaching->explain(fault).value_or(
      Reason{Cause::Other,
             msg("{move} lowers {player}'s chances from {before}% to {after}%", fault.move, board.player(),
                 std::lround(100 * chances.before), std::lround(100 * chances.after)),
             kPlainMoves + 1});
  std::vector<MoveCode> refutation = first_of(finding.played, reason.is_missed() ? kPlainMoves + 1 : reason.moves);
  refutation.erase(refutation.begin());
  return {reason.cause,
          reason.is_missed() ? msg("{reason}.", reason.text)
                             : msg("{reason}. Better was {move}.", reason.text, fault.better.text(0, 1)),
          std::move(refutation), first_of(finding.better, reason.is_missed() ? reason.moves : kPlainMoves)};
}

}  // namespace arbiter
