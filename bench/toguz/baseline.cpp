#include "bench/toguz/baseline.hpp"

#include <chrono>

#include "core/games/board_of.hpp"
#include "core/games/toguz/rules.hpp"
#include "core/games/toguz/sowing.hpp"

namespace arbiter::bench {
namespace {

using toguz::Table;

class Baseline final : public Evaluator {
 public:
  Evaluation evaluate(const Question& question, Budget budget) override {
    const toguz::Position position = BoardOf<toguz::Toguz>::position_of(*question.board());
    deadline_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(budget.milliseconds);
    is_late_ = false;
    Evaluation found;
    while (found.depth < kDeepest) {
      const int score = search(Table::of(position), found.depth + 1, -kWin, kWin, 0);
      if (is_late_) break;
      found.score = score;
      found.line = {BoardOf<toguz::Toguz>::encode(position.move_from(position.form.pit(position.side, best_ + 1)))};
      found.depth = std::abs(score) > kWin - kDeepest ? kDeepest : found.depth + 1;
    }
    found.positions = std::exchange(nodes_, 0);
    return found;
  }

 private:
  static constexpr int kWin = 1'000'000;
  static constexpr int kDeepest = 100;

  struct Entry {
    std::uint64_t key = 0;
    int score = 0;
    std::int8_t depth = -1;
    std::uint8_t move = 0;
    /// The true score is no less, or no more. An exact one is both.
    bool is_floor = false;
    bool is_ceiling = false;
  };

  static int worth(const Table& table, std::size_t side) {
    // A tuzdyk earns more, the more stones are still to be sown.
    const int tuzdyk = table.tuzdyk[side] == Table::kNone ? 0 : 300 + 8 * (table.stones_in(0) + table.stones_in(1));
    int spare_moves = 0;
    for (int pit = 0; pit < 8; ++pit)
      spare_moves += table.rows[side][pit] != 0 && pit + table.rows[side][pit] <= 9 ? 1 : 0;
    return 100 * table.kazan[side] + tuzdyk + 20 * table.stones_in(side) + 30 * spare_moves;
  }

  int search(const Table& table, int depth, int alpha, int beta, int ply) {
    if (const std::optional<int> outcome = sower_.outcome(table)) return *outcome * (kWin - ply);
    if (++nodes_ % 1024 == 0) is_late_ = std::chrono::steady_clock::now() > deadline_;
    if (depth == 0 || is_late_) return worth(table, 0) - worth(table, 1);
    const std::uint64_t key = table.key();
    Entry& entry = entries_[key % entries_.size()];
    const bool is_known = entry.key == key;
    if (is_known && ply > 0 && entry.depth >= depth && (entry.is_floor || entry.score <= alpha) &&
        (entry.is_ceiling || entry.score >= beta))
      return entry.score;

    // The best move of the last search first, and then the largest captures.
    std::array<int, 9> moves{};
    int count = 0;
    for (int pit = 0; pit < 9; ++pit) {
      if (table.rows[0][pit] != 0)
        moves[count++] = 16 * (is_known && entry.move == pit ? 1000 : sower_.gain(table, 0, pit)) + pit;
    }
    std::sort(moves.begin(), moves.begin() + count, std::greater{});
    Entry result{key, -kWin, static_cast<std::int8_t>(depth)};
    for (int index = 0; index < count && result.score < beta; ++index) {
      const int score =
          -search(sower_.after(table, moves[index] % 16), depth - 1, -beta, -std::max(alpha, result.score), ply + 1);
      if (is_late_) return 0;
      if (score > result.score) result = {key, score, result.depth, static_cast<std::uint8_t>(moves[index] % 16)};
    }
    result.is_floor = result.score > alpha;
    result.is_ceiling = result.score < beta;
    if (ply == 0) best_ = result.move;
    return (entry = result).score;
  }

  toguz::Sower sower_{{}, false};
  std::vector<Entry> entries_ = std::vector<Entry>(1U << 19U);
  std::chrono::steady_clock::time_point deadline_;
  std::uint64_t nodes_ = 0;
  int best_ = 0;
  bool is_late_ = false;
};

}  // namespace

std::unique_ptr<Evaluator> make_toguz_baseline() { return std::make_unique<Baseline>(); }

}  // namespace arbiter::bench
