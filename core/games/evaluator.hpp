#pragma once

#include <algorithm>
#include <atomic>

#include "core/games/board.hpp"

namespace arbiter {

/// The exact value of a position for the side to move, worst first.
enum class Value : std::uint8_t { Loss, Draw, Win };
constexpr Value for_opponent(Value value) { return static_cast<Value>(2 - static_cast<int>(value)); }
constexpr Phrase name_of(Value value) {
  return value == Value::Win ? phrase("win") : value == Value::Draw ? phrase("draw") : phrase("loss");
}

/// What one evaluation may spend. Each evaluator heeds the measure that suits it.
struct Budget {
  static constexpr int kNoClock = INT32_MAX;

  std::uint64_t positions = UINT64_MAX;
  const std::atomic<bool>* cancelled = nullptr;
  int milliseconds = kNoClock;
  std::size_t threads = 1;
  /// In moves of either player. Zero for any.
  int depth = 0;
  /// For a table that grows.
  std::size_t table_bytes = SIZE_MAX;
  /// The caller has other work to do in between, and will ask again.
  bool is_sliced = false;

  [[nodiscard]] bool is_timed() const { return milliseconds != kNoClock; }
  [[nodiscard]] bool is_open() const { return positions == UINT64_MAX && !is_timed() && depth == 0; }
};

/// A solver's usual budget: several times what any 4×4 position of Aether needs, and about a second of 5×5.
constexpr std::uint64_t kSolverPositions = 250'000;

/// A position, and how it came about.
struct Question {
  std::shared_ptr<const Board> start;
  std::vector<MoveCode> moves;
  /// A move to leave out, which must not be the only one.
  std::optional<MoveCode> excluded;

  [[nodiscard]] std::unique_ptr<Board> board() const { return start->after(moves); }
  /// The same for any two questions about one position under the same rules.
  [[nodiscard]] std::string key() const {
    std::string text;
    for (const std::optional<std::string>& field : board()->setup().fields) text += field.value_or("") + "\n";
    return text;
  }
};

/// What a position is worth to the side to move.
struct Evaluation {
  /// Where the outcome is proven.
  std::optional<Value> value;
  /// Otherwise an estimate in hundredths of a unit, or the number of moves to a mate.
  std::optional<int> score;
  bool is_mate = false;
  int depth = 0;
  std::vector<MoveCode> line;

  /// The proven value of each move, from an evaluator that finds them all.
  struct Option {
    MoveCode move;
    std::optional<Value> value;
  };
  std::vector<Option> options;
  /// The positions that `value` alone took.
  std::uint64_t positions = 0;
  /// More positions would tell more.
  bool is_cut_short = false;

  [[nodiscard]] std::optional<Value> value_of(MoveCode move) const {
    const auto found = std::ranges::find(options, move, &Option::move);
    return found == options.end() ? std::nullopt : found->value;
  }
};

/// The value of a position where the game is over.
inline std::optional<Value> value_by_rules(const Board& board) {
  const std::optional<Ending> ending = board.ending();
  if (!ending) return std::nullopt;
  return ending->result == Result::Draw            ? Value::Draw
         : ending->result == win_for(board.side()) ? Value::Win
                                                   : Value::Loss;
}

/// A built-in search, or an engine in another process. One thread at a time.
class Evaluator {
 public:
  virtual ~Evaluator() = default;
  /// Returns early, with nothing of use, if it is cancelled. An evaluator that breaks down throws `Failure`.
  virtual Evaluation evaluate(const Question& question, Budget budget) = 0;
  /// From here on it answers as a new one would.
  virtual void forget() {}
  /// What an engine in another process has called itself.
  [[nodiscard]] virtual std::string name() const { return ""; }
};

}  // namespace arbiter
