#pragma once

// The evaluator's part of a review: which positions it is asked about, how deeply, and which moves are faults by that.

#include "core/games/coaching.hpp"
#include "core/games/evaluators.hpp"
#include "core/record/notes/review_notes.hpp"

namespace arbiter {

/// The faults of one line of play. Every position gets a quick look, those around a doubtful move a deeper one, and
/// those around what may still be a mistake a third. The same evaluator always gets the same questions.
class Examination {
 public:
  struct Finding {
    /// Of the move, from 0.
    std::size_t ply;
    Fault kind;
    /// The best play after the move and in its place, each with its first move. A proven win goes on to the end.
    std::vector<MoveCode> played;
    std::vector<MoveCode> better;
    /// The second best move is far worse than the best.
    bool is_puzzle = false;
  };

  /// `budget` is that of a first look. Where it has no limit, the game's usual one holds.
  Examination(Question line, Budget budget);

  /// Does a slice of the work, and returns whether there is more. Every call gets the same evaluator.
  bool advance(Evaluator& evaluator, const std::atomic<bool>* cancelled = nullptr);
  /// From 0 to 1.
  [[nodiscard]] double progress() const;

  [[nodiscard]] const Question& line() const { return line_; }
  /// Positions count from 0, before the first move.
  [[nodiscard]] const Board& board(std::size_t position) const { return *positions_[position].board; }
  [[nodiscard]] const Evaluation& value(std::size_t position) const { return positions_[position].value; }
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }
  /// Empty for an evaluator that is built in.
  [[nodiscard]] const std::string& engine() const { return engine_; }

  /// The mover's chances of winning.
  struct Chances {
    double before;
    double after;
  };
  /// Nothing where either position has no value.
  [[nodiscard]] std::optional<Chances> chances(std::size_t ply) const;
  /// The side whose win from a position is proven.
  [[nodiscard]] std::optional<Side> winner(std::size_t position) const;
  /// From 0 to 100. Nothing for a side of which no move has a value.
  [[nodiscard]] std::optional<double> accuracy(Side side) const;

 private:
  struct Position {
    std::shared_ptr<const Board> board;
    Evaluation value;
    /// For the side to move.
    std::optional<double> chance;
    int looks = 0;

    [[nodiscard]] bool is_far_gone() const;
  };
  /// The moves that get a closer look, in the order in which they get it while the budget lasts.
  enum class Round : std::uint8_t { Doubtful, UnsureMistakes, AllMistakes };
  /// A question, what it may still spend, and where its answer goes.
  struct Inquiry {
    Question question;
    Budget left;
    std::function<void(Examination&, const Evaluation&)> take;
  };

  [[nodiscard]] const Coaching& coaching() const { return *line_.start->game().coaching; }
  [[nodiscard]] Question question(std::size_t position, std::span<const MoveCode> further = {}) const;
  /// Look 0 is a glance. The cost is in first looks.
  [[nodiscard]] std::size_t cost_of(int look) const { return look < 2 ? look : coaching().deeper_looks[look - 2]; }
  [[nodiscard]] Budget budget_of(int look) const;
  [[nodiscard]] std::optional<Fault> mate_fault(std::size_t ply) const;
  [[nodiscard]] std::optional<Fault> fault(std::size_t ply, double leeway = 0) const;
  [[nodiscard]] bool is_due(std::size_t ply, Round round) const;
  std::optional<Inquiry> next_look();
  std::optional<Inquiry> next_detail();
  [[nodiscard]] std::optional<Inquiry> continuation(std::vector<MoveCode> Finding::*sequel, bool is_proven) const;
  [[nodiscard]] std::optional<Inquiry> second_best();

  Question line_;
  Budget budget_;
  std::vector<Position> positions_;
  std::optional<Inquiry> inquiry_;
  /// In first looks.
  std::size_t spent_ = 0;
  std::string engine_;
  bool has_started_ = false;
  bool has_looked_ = false;
  std::vector<Finding> findings_;
  /// Three for each finding: its two sequels, and whether it is a puzzle.
  std::size_t details_done_ = 0;
};

}  // namespace arbiter
