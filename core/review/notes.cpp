#include "core/review/notes.hpp"

#include <fmt/format.h>

#include <cmath>

namespace arbiter {
namespace {

/// A proven win has no number of its own.
constexpr int kProvenWin = 100;

/// The chance of winning that an advantage in hundredths of a pawn gives.
double chance_in_chess(int score) {
  // Lichess has fitted this to its players' games.
  constexpr double kSlope = 0.00368;
  return 1 / (1 + std::exp(-kSlope * score));
}

}  // namespace

std::optional<double> chance_of(const Evaluation& evaluation) {
  if (evaluation.value) return static_cast<int>(*evaluation.value) / 2.0;
  if (evaluation.chance || !evaluation.score) return evaluation.chance;
  return evaluation.is_mate ? (*evaluation.score > 0 ? 1 : 0) : chance_in_chess(*evaluation.score);
}

std::string eval_command(const Evaluation& evaluation, Side to_move) {
  if (!evaluation.value && !evaluation.score) return "";
  const int own = evaluation.value ? (static_cast<int>(*evaluation.value) - 1) * 100 * kProvenWin : *evaluation.score;
  const int lead = to_move == Side::First ? own : -own;
  return evaluation.is_mate ? fmt::format("[%eval #{}]", lead) : eval_command(lead);
}

void remove_review(const Record& record, GameEditor& editor) {
  const ReviewParts parts = review_parts(record);
  for (const TokenIndex token : parts.tokens) editor.remove(token);
  for (const auto& [comment, spans] : parts.words) editor.remove_words(comment, spans);
}

}  // namespace arbiter
