// The words of UCI. uci_engine_native.cpp has the process that they are said to.

#pragma once

#include "core/games/evaluator.hpp"

namespace arbiter::uci {

using Words = std::vector<std::string_view>;

/// What an "option" line offers.
struct Option {
  explicit Option(const Words& words);

  /// What it takes, if `value` is none of that.
  [[nodiscard]] std::optional<Message> objection_to(std::string_view value) const;
  [[nodiscard]] std::string command(std::string_view value) const;

  std::string name;
  std::string type;
  int least = INT32_MIN;
  int most = INT32_MAX;
  std::vector<std::string> choices;
};

/// What a line says to people, if anything.
std::optional<std::string> remark_in(const Words& words);

std::string go_command(const Question& question, const Budget& budget);
/// With the moves that led to it, so that the engine sees repetitions.
std::string position_command(const Question& question);

/// Gathers what an engine says during one search.
class Listener {
 public:
  explicit Listener(const Board& board) : board_(board) {}

  void hear(const Words& words);

  [[nodiscard]] const Evaluation& evaluation() const { return found_; }
  /// The engine has named a best move that cannot be played.
  [[nodiscard]] bool is_illegal() const { return is_illegal_; }
  /// The time was up before the engine had looked at any move, so its score means nothing.
  [[nodiscard]] bool is_premature() const { return is_premature_; }

 private:
  void hear_info(const Words& words);

  const Board& board_;
  Evaluation found_;
  bool has_exact_score_ = false;
  bool is_illegal_ = false;
  bool is_premature_ = false;
};

}  // namespace arbiter::uci
