#include "core/games/aether/solver.hpp"

#include "core/games/aether/rules.hpp"
#include "core/games/board_of.hpp"
#include "core/games/coaching.hpp"

namespace arbiter::aether {
namespace {

/// What a winning line may spend on each move to look for a quicker win than the first one found.
constexpr std::uint64_t kPositionsForShorterWin = 2000;

bool has_plain_move(const Position& position) {
  const Moves moves = Aether::legal_moves(position);
  return std::any_of(moves.begin(), moves.end(), [](Move move) { return !move.is_merge(); });
}

class SolverAsEvaluator final : public Evaluator {
 public:
  /// `budget` is spent once on the position, once on the line, and once on all of its moves together.
  Evaluation evaluate(const Question& question, Budget budget) override {
    const Position position = BoardOf<Aether>::position_of(*question.board());
    const std::uint64_t start = solver_.positions_searched();
    Evaluation found{solver_.value(position, budget)};
    found.positions = solver_.positions_searched() - start;
    found.is_cut_short = !found.value;
    if (!found.value) return found;
    for (const Move move : found.value == Value::Win ? solver_.winning_line(position, budget) : std::vector<Move>{})
      found.line.push_back(BoardOf<Aether>::encode(move));
    found.is_cut_short = found.value == Value::Win && found.line.empty();
    for (const Move move : Aether::legal_moves(position)) {
      const std::uint64_t before = solver_.positions_searched();
      const std::optional<Value> reply = solver_.value(position.after(move), budget);
      budget.positions -= std::min(budget.positions, solver_.positions_searched() - before);
      found.options.push_back(
          {BoardOf<Aether>::encode(move), reply ? std::optional(for_opponent(*reply)) : std::nullopt});
      found.is_cut_short |= !reply;
      if (found.line.empty() && found.value == Value::Draw && reply == Value::Draw)
        found.line = {found.options.back().move};
    }
    return question.excluded ? without(*question.excluded, std::move(found)) : found;
  }

  void forget() override { solver_ = {}; }

 private:
  /// The value of the best of the other moves, where all of theirs are known.
  static Evaluation without(MoveCode excluded, Evaluation found) {
    std::erase_if(found.options, [&](const Evaluation::Option& option) { return option.move == excluded; });
    const auto [worst, best] = std::ranges::minmax(found.options, {}, &Evaluation::Option::value);
    found.value = worst.value ? best.value : std::nullopt;
    found.line = {best.move};
    return found;
  }

  Solver solver_;
};

}  // namespace

// The solver gives no scores, but a record may have another program's.
static double chance_of_score(const Board& /*board*/, int score) { return score > 0 ? 1 : score < 0 ? 0 : 0.5; }

const Coaching kCoaching{kSolverPositions, {4, 12}, 1, chance_of_score, explain_win, false, 2};

std::unique_ptr<Evaluator> make_solver() { return std::make_unique<SolverAsEvaluator>(); }

std::optional<Value> Solver::value(const Position& position, const Budget& budget) {
  allow(budget);
  if (position.is_over()) return position.won ? Value::Loss : Value::Draw;
  const Answer won = is_won(position);
  if (won.kind == Answer::Unknown) return std::nullopt;
  if (won.kind == Answer::Yes) return Value::Win;
  if (position.quiet_moves == kQuietLimit - 1 && has_plain_move(position)) return Value::Draw;
  const Answer lost = is_lost(position);
  if (lost.kind == Answer::Unknown) return std::nullopt;
  return lost.kind == Answer::Yes ? Value::Loss : Value::Draw;
}

std::vector<Move> Solver::winning_line(Position position, const Budget& budget) {
  allow(budget);
  if (position.is_over()) return {};
  std::vector<Move> line;
  while (!position.won) {
    const std::optional<Move> move = line.size() % 2 == 0 ? quickest_win(position) : longest_defence(position);
    if (!move) return {};
    line.push_back(*move);
    position.play(*move);
  }
  return line;
}

template <class Question>
Answer Solver::ask(const Position& position, Question question) {
  if (position.size == 3) return question(std::get<Prover<3>>(provers_), PackedBoard<3>::of(position));
  if (position.size == 4) return question(std::get<Prover<4>>(provers_), PackedBoard<4>::of(position));
  return question(std::get<Prover<5>>(provers_), PackedBoard<5>::of(position));
}
Answer Solver::is_won(const Position& position) {
  return ask(position, [this](auto& prover, auto board) { return prover.is_won(board, meter_); });
}
Answer Solver::is_lost(const Position& position) {
  if (position.won) return {Answer::Yes, 0};
  return ask(position, [this](auto& prover, auto board) { return prover.is_lost(board, meter_); });
}

/// Among the merges that can be shown to win with at most `positions` each.
std::optional<Move> Solver::quickest_merge(const Position& position, std::uint64_t positions) {
  const std::uint64_t whole_budget = meter_.budget.positions;
  std::optional<Move> best;
  int shortest = 0;
  for (const Move move : Aether::legal_moves(position)) {
    if (!move.is_merge()) continue;
    meter_.budget.positions = meter_.spent + std::min(positions, whole_budget - meter_.spent);
    const Answer lost = is_lost(position.after(move));
    if (lost.kind == Answer::Yes && (!best || lost.length < shortest)) {
      best = move;
      shortest = lost.length;
    }
  }
  meter_.budget.positions = whole_budget;
  return best;
}

std::optional<Move> Solver::quickest_win(const Position& position) {
  const Answer won = is_won(position);
  if (won.kind != Answer::Yes) return std::nullopt;
  // Wins in one or three moves are always found first, so nothing is shorter than a proof of five.
  const std::optional<Move> move = quickest_merge(position, won.length <= 5 ? 0 : kPositionsForShorterWin);
  // The table may have dropped the proof of the winning merge.
  return move ? move : quickest_merge(position, UINT64_MAX);
}

std::optional<Move> Solver::longest_defence(const Position& position) {
  std::optional<Move> best;
  int longest = 0;
  for (const Move move : Aether::legal_moves(position)) {
    const Answer won = is_won(position.after(move));
    if (won.kind != Answer::Yes) return std::nullopt;
    if (won.length > longest) {
      best = move;
      longest = won.length;
    }
  }
  return best;
}

}  // namespace arbiter::aether
