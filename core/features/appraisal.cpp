#include "core/features/appraisal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/features/house_style.hpp"
#include "core/record/header.hpp"

namespace arbiter {

std::optional<Value> Appraisal::value_of(MoveCode move) const {
  const auto found = std::ranges::find(options, move, &Option::move);
  return found == options.end() ? std::nullopt : found->value;
}

std::vector<MoveCode> Appraisal::best_moves() const {
  std::vector<MoveCode> moves(winning_line.begin(), winning_line.begin() + (winning_line.empty() ? 0 : 1));
  for (const Option& option : options) {
    if (value && option.value == value && (moves.empty() || moves.front() != option.move)) moves.push_back(option.move);
  }
  return moves;
}

Appraisal appraise(Solver& solver, const Board& board, Budget budget) {
  const std::uint64_t start = solver.positions_searched();
  Appraisal appraisal{solver.value(board, budget)};
  appraisal.positions = solver.positions_searched() - start;
  if (!appraisal.value) return appraisal;
  if (appraisal.value == Value::Win) appraisal.winning_line = solver.winning_line(board, budget);
  for (const MoveCode move : board.legal_moves()) {
    const std::uint64_t before = solver.positions_searched();
    const std::optional<Value> reply = solver.value(*board.after(move), budget);
    budget.positions -= std::min(budget.positions, solver.positions_searched() - before);
    appraisal.options.push_back({move, reply ? std::optional(for_opponent(*reply)) : std::nullopt});
  }
  return appraisal;
}

std::string summary_of(const Appraisal& appraisal, const Board& board) {
  if (!appraisal.value) return "Exact value: unknown, as the search ran out of its budget";
  if (appraisal.value == Value::Draw) return "Exact value: draw";
  return fmt::format("Exact value: {} for {}", name_of(*appraisal.value), board.player());
}

std::vector<Diagnostic> better_move_hints(const Record& record, const Severities& severities,
                                          const std::function<const Appraisal*(const Board&)>& known) {
  Findings findings(severities, Findings::Fixes::Collect);
  const HouseStyle style = HouseStyle::of(record);
  walk(record, [&](TokenIndex index, const Board* board) {
    const Token& token = record.tokens[index];
    const Appraisal* appraisal = token.standing == Standing::Played ? known(*board) : nullptr;
    const std::optional<Value> kept = appraisal != nullptr ? appraisal->value_of(token.move) : std::nullopt;
    if (!kept || kept == appraisal->value || appraisal->best_moves().empty()) return;
    const std::string better = style.spell(*board, appraisal->best_moves().front());
    findings
        .add(Code::BetterMove, token.span,
             fmt::format("This turns a {0} into a {1}; {2} keeps the {0}", name_of(*appraisal->value), name_of(*kept),
                         better))
        .fix("Change to " + better, {{token.span, better}});
  });
  if (!findings.empty()) apply_ignores(record, findings);
  std::vector<Diagnostic> hints = findings.take();
  std::erase_if(hints, [](const Diagnostic& hint) { return hint.code != Code::BetterMove; });
  return hints;
}

}  // namespace arbiter
