#include "core/games/toguz/engine.hpp"

#include <thread>

#include "core/games/board_of.hpp"
#include "core/games/toguz/rules.hpp"

namespace arbiter::toguz {
namespace {

/// A win scores this, less the moves that it takes. No estimate comes near.
constexpr int kWin = 30'000;
constexpr int kDeepest = 120;
constexpr int kLeastWin = kWin - 1000;
constexpr int kLargestEstimate = 20'000;
constexpr int kNoMove = 15;
constexpr std::size_t kLongestLine = 12;

using Clock = std::chrono::steady_clock;

int deepest(const Budget& budget) { return budget.depth > 0 ? std::min(budget.depth, kDeepest) : kDeepest; }

}  // namespace

const Weights& fitted_weights() {
  static constexpr Weights kWeights{{
#include "core/games/toguz/engine_weights.inc"
  }};
  return kWeights;
}

/// What has been found out about positions. An entry is one word, so threads share it with no lock.
struct Engine::Memory {
  enum Bound : std::uint8_t { AtLeast = 1, AtMost = 2, Exact = 3 };
  struct Entry {
    std::uint32_t check;
    std::int16_t score;
    std::uint8_t depth;
    std::uint8_t move : 4;
    std::uint8_t bound : 2;
    /// Every line under it was followed to the end of the game.
    std::uint8_t is_proven : 2;
  };

  explicit Memory(std::size_t bits) : words(std::size_t{1} << bits) {}

  std::atomic<std::uint64_t>& word(std::uint64_t key) { return words[key & (words.size() - 1)]; }
  std::optional<Entry> find(std::uint64_t key) {
    const auto entry = std::bit_cast<Entry>(word(key).load(std::memory_order_relaxed));
    return entry.check == key >> 32U && entry.bound != 0 ? std::optional(entry) : std::nullopt;
  }
  void keep(std::uint64_t key, Entry entry) {
    entry.check = static_cast<std::uint32_t>(key >> 32U);
    word(key).store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
  }

  std::vector<std::atomic<std::uint64_t>> words;
};

/// One thread's search.
class Engine::Searcher {
 public:
  Searcher(Engine& engine, Budget budget, std::atomic<bool>& is_over)
      : sower_(*engine.sower_),
        weights_(engine.weights_),
        memory_(*engine.memory_),
        budget_(budget),
        deadline_(Clock::now() + std::chrono::milliseconds(budget.milliseconds)),
        is_over_(is_over),
        excluded_(engine.excluded_),
        history_(engine.history_) {}

  [[nodiscard]] const History& history() const { return history_; }

  /// Improves on `found` until the budget is spent. Its line stays as pits.
  void deepen(const Table& root, Evaluation& found, int& earlier_score, int stride) {
    constexpr std::uint64_t kLeastSlice = 20'000;
    constexpr std::uint64_t kLongSlice = 400'000;
    const bool is_sliced = budget_.is_sliced && !budget_.is_timed();
    // A depth that is cut off goes on from the hash table, which a search of any size can do some times over.
    if (is_sliced) budget_.positions = std::min(budget_.positions, std::max(kLongSlice, budget_.positions / 16));
    while (!found.value && found.depth < deepest(budget_) && (!is_sliced || nodes_ < kLeastSlice)) {
      const int depth = std::min(found.depth + stride, kDeepest);
      // The first depth takes microseconds, and is always finished.
      may_stop_ = found.depth > 0;
      const int score = search_root(root, depth, found.score.value_or(0));
      // A move that has beaten the others is of use even if its depth was not finished.
      if (best_ != kNoMove) found.line = line_from(root, best_);
      if (is_stopped_) break;
      found.depth = depth;
      earlier_score = std::exchange(found.score, score).value_or(score);
      if (std::abs(score) >= kLeastWin || (score == 0 && estimates_ == 0))
        found.value = score > 0 ? Value::Win : score < 0 ? Value::Loss : Value::Draw;
    }
    found.positions = nodes_;
  }

 private:
  /// In a window around the last score, which widens until it holds the new one.
  int search_root(const Table& root, int depth, int guess) {
    best_ = kNoMove;
    for (int margin = depth < 5 ? kWin : 80;; margin *= 4) {
      const int alpha = std::max(guess - margin, -kWin);
      const int beta = std::min(guess + margin, kWin);
      estimates_ = 0;
      guess = search(root, depth, alpha, beta, 0);
      if (is_stopped_ || (guess > alpha && guess < beta)) return guess;
    }
  }

  int score_of(const Table& child, int depth, int alpha, int beta, int ply) {
    return child.moves_again ? search(child, depth, alpha, beta, ply + 1)
                             : -search(child, depth, -beta, -alpha, ply + 1);
  }

  int estimate(const Table& table) {
    ++estimates_;
    return std::clamp(worth(sower_, weights_, table), -kLargestEstimate, kLargestEstimate);
  }

  bool must_stop() {
    if ((++nodes_ & 511U) != 0 || !may_stop_) return is_stopped_;
    return is_stopped_ = is_over_ || nodes_ >= budget_.positions ||
                         (budget_.cancelled != nullptr && *budget_.cancelled) || Clock::now() >= deadline_;
  }

  /// The pits that hold stones, the likeliest first, each in the low bits of its rank.
  int order(const Table& table, int known_move, int ply, std::array<int, 9>& moves) const {
    int count = 0;
    for (int pit = 0; pit < sower_.pits(); ++pit) {
      const int stones = table.rows[0][pit];
      if (stones == 0 || (ply == 0 && pit == excluded_)) continue;
      const int gain = sower_.gain(table, 0, pit);
      const int rank = pit == known_move ? 1 << 24
                                         : (gain == 3 ? 16 : gain) * kHistoryScale / 3 +
                                               history_[ply & 1][pit][feature::kCountOf[stones]];
      int at = count++;
      for (; at > 0 && moves[at - 1] < rank * 16 + pit; --at) moves[at] = moves[at - 1];
      moves[at] = rank * 16 + pit;
    }
    return count;
  }

  void reward(const Table& table, int pit, int ply, int bonus) {
    int& credit = history_[ply & 1][pit][feature::kCountOf[table.rows[0][pit]]];
    credit += bonus - credit * std::abs(bonus) / kHistoryScale;
  }

  int search(const Table& table, int depth, int alpha, int beta, int ply) {
    if (const std::optional<int> outcome = sower_.outcome(table)) return *outcome * (kWin - ply);
    if (must_stop()) return 0;
    if (depth <= 0 || ply >= kDeepest) return estimate(table);

    const std::uint64_t key = table.key();
    const std::optional<Memory::Entry> known = depth > 1 || ply == 0 ? memory_.find(key) : std::nullopt;
    const bool is_main = beta - alpha > 1;
    if (known && ply > 0 && (known->is_proven != 0 || (known->depth >= depth && !is_main))) {
      const int score = known->score - (known->score >= kLeastWin ? ply : known->score <= -kLeastWin ? -ply : 0);
      if (known->bound == Memory::Exact || (known->bound == Memory::AtLeast ? score >= beta : score <= alpha)) {
        estimates_ += known->is_proven != 0 ? 0 : 1;
        return score;
      }
    }
    // Near the horizon, a large lead is not searched.
    if (!is_main && depth <= 3 && std::abs(beta) < kLeastWin) {
      if (const int score = estimate(table); score - 250 * depth >= beta) return score;
    }

    std::array<int, 9> moves{};
    const int count = order(table, known ? known->move : kNoMove, ply, moves);
    const std::uint64_t estimates = estimates_;
    const int first_alpha = alpha;
    int best = -kWin;
    int best_move = moves[0] & 15;
    for (int index = 0; index < count && best < beta; ++index) {
      const int pit = moves[index] & 15;
      const Table child = sower_.after(table, pit);
      // A forced move costs no depth, and a late one is first searched less deeply.
      const int next_depth = count == 1 ? depth : depth - 1;
      const int reduction = depth < 3 || index < 2 || alpha <= -kLeastWin
                                ? 0
                                : 1 + (index >= 4 && depth >= 5 ? 1 : 0) + (!is_main && depth >= 9 ? 1 : 0);
      int score = index == 0 ? alpha + 1 : score_of(child, next_depth - reduction, alpha, alpha + 1, ply);
      if (score > alpha && reduction > 0) score = score_of(child, next_depth, alpha, alpha + 1, ply);
      if (index == 0 || (score > alpha && score < beta)) score = score_of(child, next_depth, alpha, beta, ply);
      if (is_stopped_) return 0;
      if (score > alpha) best_move = pit;
      if (score > alpha && ply == 0) best_ = pit;
      best = std::max(best, score);
      alpha = std::max(alpha, score);
      for (int tried = 0; score >= beta && depth > 1 && tried <= index; ++tried)
        reward(table, moves[tried] & 15, ply, (tried == index ? 1 : -1) * std::min(depth * depth * 4, 600));
    }
    if (ply > 0 ? depth == 1 : excluded_ >= 0) return best;
    const int stored = best + (best >= kLeastWin ? ply : best <= -kLeastWin ? -ply : 0);
    const Memory::Bound bound = best >= beta ? Memory::AtLeast : best <= first_alpha ? Memory::AtMost : Memory::Exact;
    const bool is_proven = estimates_ == estimates || (best >= kLeastWin && bound != Memory::AtMost) ||
                           (best <= -kLeastWin && bound != Memory::AtLeast);
    memory_.keep(key, {0, static_cast<std::int16_t>(stored), static_cast<std::uint8_t>(depth),
                       static_cast<std::uint8_t>(best_move), bound, static_cast<std::uint8_t>(is_proven ? 1 : 0)});
    return best;
  }

  std::vector<MoveCode> line_from(Table table, int pit) {
    std::vector<MoveCode> line;
    while (line.size() < kLongestLine && pit != kNoMove && table.rows[0][pit] != 0 && !sower_.outcome(table)) {
      line.push_back(pit);
      table = sower_.after(table, pit);
      const std::optional<Memory::Entry> known = memory_.find(table.key());
      pit = known ? known->move : kNoMove;
    }
    return line;
  }

  static constexpr int kHistoryScale = 4096;

  const Sower& sower_;
  const Weights& weights_;
  Memory& memory_;
  Budget budget_;
  Clock::time_point deadline_;
  std::atomic<bool>& is_over_;
  int excluded_;
  History history_;
  std::uint64_t nodes_ = 0;
  /// The lines of this depth that were not followed to the end. A draw is proven only where there are none.
  std::uint64_t estimates_ = 0;
  int best_ = kNoMove;
  bool may_stop_ = false;
  bool is_stopped_ = false;
};

Engine::Engine(const Weights& weights, std::size_t table_bits)
    : weights_(weights), memory_(std::make_unique<Memory>(table_bits)) {}

Engine::~Engine() = default;

Evaluation Engine::evaluate(const Question& question, Budget budget) {
  return evaluate(BoardOf<Toguz>::position_of(*question.board()), budget,
                  question.excluded ? std::optional(BoardOf<Toguz>::decode(*question.excluded)) : std::nullopt);
}

void Engine::forget() {
  if (root_) std::ranges::fill(memory_->words, 0);
  root_.reset();
}

Evaluation Engine::evaluate(const Position& position, Budget budget, std::optional<Move> excluded) {
  if (!sower_ || !sower_->is_for(position)) {
    forget();
    sower_ = std::make_unique<Sower>(position.form, position.extra_move_rule);
  }
  const int lane = excluded ? position.form.number_of(excluded->from) - 1 : -1;
  if (std::exchange(excluded_, lane) != lane || !root_ || !root_->is_same_as(position)) {
    found_ = {};
    history_ = {};
  }
  root_ = position;
  const Table table = Table::of(position);
  if (const std::optional<int> outcome = sower_->outcome(table)) return {static_cast<Value>(*outcome + 1)};

  // The other threads only fill the hash table.
  std::atomic<bool> is_over = false;
  std::vector<std::thread> helpers;
  for (std::size_t helper = 1; helper < budget.threads; ++helper)
    helpers.emplace_back([&, own = found_, helper]() mutable {
      int unused = 0;
      Searcher(*this, budget, is_over).deepen(table, own, unused, 1 + static_cast<int>(helper % 2));
    });
  Searcher searcher(*this, budget, is_over);
  searcher.deepen(table, found_, earlier_score_, 1);
  is_over = true;
  std::ranges::for_each(helpers, &std::thread::join);
  history_ = searcher.history();

  Evaluation found = found_;
  found.is_cut_short = !found.value && found.depth < deepest(budget);
  // A score swings with the side that has the last move, so the mean of two depths is the steadier.
  found.score = found.value ? std::nullopt : std::optional((*found.score + earlier_score_) / 2);
  Position at = position;
  for (MoveCode& code : found.line) {
    const Move move = at.move_from(at.form.pit(at.side, static_cast<int>(code) + 1));
    code = BoardOf<Toguz>::encode(move);
    at.play(move);
  }
  return found;
}

std::unique_ptr<Evaluator> make_engine() { return std::make_unique<Engine>(); }

}  // namespace arbiter::toguz
