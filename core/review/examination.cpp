#include "core/review/examination.hpp"

#include <utility>

#include <cmath>

namespace arbiter {
namespace {

/// By `Fault`, the share of a win that a move must give up.
constexpr std::array kLeastLosses{0.05, 0.10, 0.15};
/// A game is lost with a smaller chance than this, and won with ease where the opponent's is.
constexpr double kHopeless = 0.2;
/// With a smaller chance than this for either side, a glance at this share of a first look is enough.
constexpr double kFarGone = 0.15;
constexpr std::uint64_t kGlancesALook = 8;
/// By how much a second look may well change a loss, and by how much a third.
constexpr double kLeeway = 0.035;
constexpr double kLastLeeway = 0.02;
/// A search errs both ways, and small losses are the commoner, so most that it finds at the very edge of a mistake are
/// none. At the usual budget, a mistake must clear the edge by this much.
constexpr double kMargin = 0.0075;
/// By how much the best move of a puzzle beats the second.
constexpr double kPuzzleMargin = 0.25;
/// A sequel needs so many moves to show what is won, and a proven one may have so many.
constexpr std::size_t kShortestSequel = 8;
constexpr std::size_t kLongestSequel = 160;

/// For the side to move.
std::optional<double> chance_of(const Evaluation& evaluation, const Board& board) {
  if (evaluation.value) return static_cast<int>(*evaluation.value) / 2.0;
  if (!evaluation.score) return std::nullopt;
  return evaluation.is_mate ? (*evaluation.score > 0 ? 1 : 0) : board.game().coaching->chance(board, *evaluation.score);
}

}  // namespace

bool Examination::Position::is_far_gone() const { return chance && std::min(*chance, 1 - *chance) < kFarGone; }

Examination::Examination(Question line, Budget budget) : line_(std::move(line)), budget_(budget) {
  if (budget.is_open()) budget_.positions = coaching().positions;
  positions_.push_back({line_.start});
  for (const MoveCode move : line_.moves) positions_.push_back({positions_.back().board->after(move)});
  Position& last = positions_.back();
  last.value.value = value_by_rules(*last.board);
  last.chance = chance_of(last.value, *last.board);
  last.looks = last.chance ? 1 : 0;
}

bool Examination::advance(Evaluator& evaluator, const std::atomic<bool>* cancelled) {
  if (!std::exchange(has_started_, true)) evaluator.forget();
  if (!inquiry_ && !has_looked_) inquiry_ = next_look();
  if (!inquiry_) inquiry_ = next_detail();
  if (!inquiry_) return false;
  inquiry_->left.cancelled = cancelled;
  if (const std::optional<Evaluation> found = evaluate_slice(evaluator, inquiry_->question, inquiry_->left)) {
    std::exchange(inquiry_, std::nullopt)->take(*this, *found);
    engine_ = evaluator.name();
  }
  return true;
}

double Examination::progress() const {
  // The first pass takes about half of the time, and how long the rest takes is not known until it is done.
  const auto seen = std::ranges::count_if(positions_, [](const Position& each) { return each.looks > 0; });
  return (static_cast<double>(seen) + std::min(static_cast<double>(spent_) / static_cast<double>(coaching().most_cost),
                                               static_cast<double>(seen))) /
         static_cast<double>(2 * positions_.size());
}

Question Examination::question(std::size_t position, std::span<const MoveCode> further) const {
  Question question{line_.start, {line_.moves.begin(), line_.moves.begin() + static_cast<std::ptrdiff_t>(position)}};
  question.moves.insert(question.moves.end(), further.begin(), further.end());
  return question;
}

Budget Examination::budget_of(int look) const {
  // Small enough for many games at a time.
  constexpr std::size_t kTableBytes = 8U << 20U;
  Budget budget = budget_;
  if (budget.positions != UINT64_MAX)
    budget.positions = look == 0 ? budget.positions / kGlancesALook + 1 : budget.positions * cost_of(look);
  if (budget.is_timed()) budget.milliseconds *= look;
  if (budget.depth > 0) budget.depth += 2 * (look - 1);
  budget.table_bytes = kTableBytes;
  // Slices have an effect on a search, so work is cut up alike whether or not anyone needs that.
  budget.is_sliced |= !budget.is_timed();
  return budget;
}

std::optional<Examination::Chances> Examination::chances(std::size_t ply) const {
  const Position& before = positions_[ply];
  const Position& after = positions_[ply + 1];
  if (!before.chance || !after.chance) return std::nullopt;
  return Chances{*before.chance, after.board->side() == before.board->side() ? *after.chance : 1 - *after.chance};
}

std::optional<Side> Examination::winner(std::size_t position) const {
  const Position& at = positions_[position];
  if (!at.value.is_mate && at.value.value.value_or(Value::Draw) == Value::Draw) return std::nullopt;
  return at.chance == 1 ? at.board->side() : opponent(at.board->side());
}

/// As Lichess has it: a mate that is allowed or missed always counts, and the less the further one side is ahead.
std::optional<Fault> Examination::mate_fault(std::size_t ply) const {
  const Evaluation& before = value(ply);
  const Evaluation& after = value(ply + 1);
  const Side mover = board(ply).side();
  const bool misses = before.is_mate && winner(ply) == mover && winner(ply + 1) != mover;
  const bool allows = !before.is_mate && after.is_mate && winner(ply + 1) != mover;
  if (!misses && !allows) return std::nullopt;
  const int lead = misses && after.is_mate ? 0 : -(misses ? after : before).score.value_or(0);
  return lead > 999 ? Fault::Inaccuracy : lead > 700 ? Fault::Mistake : Fault::Blunder;
}

/// With some `leeway`, the fault that the move would be if it gave up that much more.
std::optional<Fault> Examination::fault(std::size_t ply, double leeway) const {
  const std::optional<Chances> own = chances(ply);
  if (!own) return std::nullopt;
  if (const std::optional<Fault> mate = mate_fault(ply)) return mate;
  if (own->before + leeway < kHopeless || own->after - leeway > 1 - kHopeless) return std::nullopt;
  const auto reached =
      std::ranges::count_if(kLeastLosses, [&](double least) { return own->before - own->after + leeway >= least; });
  if (reached <= (coaching().finds_inaccuracies ? 0 : 1)) return std::nullopt;
  return static_cast<Fault>(reached - 1);
}

bool Examination::is_due(std::size_t ply, Round round) const {
  // The leeway alone would make nearly every move an inaccuracy.
  if (round == Round::Doubtful) return fault(ply, kLeeway) >= Fault::Mistake || fault(ply, kLeeway / 3);
  // Where only one of the two values is proven, the other may well be the same, just past the horizon.
  const bool is_unsure = fault(ply, -kLeeway) < Fault::Mistake || !value(ply).value != !value(ply + 1).value;
  return fault(ply, kLastLeeway) >= Fault::Mistake && (is_unsure || round == Round::AllMistakes);
}

std::optional<Examination::Inquiry> Examination::next_look() {
  const auto look_at = [&](std::size_t position, int look) {
    spent_ += cost_of(look);
    return Inquiry{question(position), budget_of(look), [=](Examination& self, const Evaluation& found) {
                     Position& at = self.positions_[position];
                     at = {at.board, found, chance_of(found, *at.board), look};
                     if (look == 0) at.looks = at.is_far_gone() ? 1 : 0;
                   }};
  };
  // A glance could miss a mate, which counts however far ahead one is.
  const bool may_glance = budget_.positions != UINT64_MAX && line_.start->game().make_engine != nullptr &&
                          !budget_.is_timed() && budget_.depth == 0;
  // From the end, so that what is found later helps with the moves before it.
  for (const Round round : {Round::Doubtful, Round::UnsureMistakes, Round::AllMistakes}) {
    const int look = round == Round::Doubtful ? 2 : 3;
    if (look == 3 && spent_ >= coaching().most_cost * positions_.size()) break;
    for (std::size_t ply = line_.moves.size(); ply-- > 0;) {
      for (const std::size_t position : {ply + 1, ply}) {
        if (positions_[position].looks > 0) continue;
        const bool is_glance = may_glance && !positions_[position].chance && positions_[ply + 1].is_far_gone();
        return look_at(position, is_glance ? 0 : 1);
      }
      for (const std::size_t position : {ply + 1, ply}) {
        if (positions_[position].looks < look && !value(position).value && is_due(ply, round))
          return look_at(position, look);
      }
    }
  }
  has_looked_ = true;
  const double margin =
      kMargin * std::min(1.0, static_cast<double>(coaching().positions) / static_cast<double>(budget_.positions));
  for (std::size_t ply = 0; ply < line_.moves.size(); ++ply) {
    const std::optional<Fault> kind = fault(ply, fault(ply, -margin) < Fault::Mistake ? -margin : 0);
    if (!kind || value(ply).line.empty() || value(ply).line.front() == line_.moves[ply]) continue;
    Finding& found = findings_.emplace_back(Finding{ply, *kind, value(ply + 1).line, value(ply).line});
    found.played.insert(found.played.begin(), line_.moves[ply]);
  }
  return std::nullopt;
}

std::optional<Examination::Inquiry> Examination::next_detail() {
  while (details_done_ < 3 * findings_.size()) {
    const std::size_t ply = findings_[details_done_ / 3].ply;
    std::optional<Inquiry> inquiry = details_done_ % 3 == 0
                                         ? continuation(&Finding::played, winner(ply + 1).has_value())
                                     : details_done_ % 3 == 1 ? continuation(&Finding::better, winner(ply).has_value())
                                                              : second_best();
    if (inquiry) return inquiry;
    ++details_done_;
  }
  return std::nullopt;
}

/// An evaluator's line may stop short of the mate, or in the middle of an exchange.
std::optional<Examination::Inquiry> Examination::continuation(std::vector<MoveCode> Finding::*sequel,
                                                              bool is_proven) const {
  const Finding& finding = findings_[details_done_ / 3];
  const std::vector<MoveCode>& moves = finding.*sequel;
  if (moves.size() >= (is_proven ? kLongestSequel : kShortestSequel) || board(finding.ply).after(moves)->ending() ||
      line_.start->game().make_solver != nullptr)
    return std::nullopt;
  return Inquiry{question(finding.ply, moves), budget_of(1), [sequel](Examination& self, const Evaluation& found) {
                   std::vector<MoveCode>& known = self.findings_[self.details_done_ / 3].*sequel;
                   known.insert(known.end(), found.line.begin(), found.line.end());
                   self.details_done_ += found.line.empty() ? 1 : 0;
                 }};
}

std::optional<Examination::Inquiry> Examination::second_best() {
  const Finding& finding = findings_[details_done_ / 3];
  const Chances own = *chances(finding.ply);
  // A move that ends the game needs no margin, if no other does.
  if (winner(finding.ply) && finding.better.size() == 1) {
    const Board& before = board(finding.ply);
    const auto wins = [&](MoveCode move) {
      return before.after(move)->ending().value_or(Ending()).result == win_for(before.side());
    };
    findings_[details_done_ / 3].is_puzzle =
        std::ranges::count_if(before.legal_moves(), wins) <= coaching().ways_to_win;
    return std::nullopt;
  }
  // The second best move is at least as good as the played one.
  if (own.before - own.after < kPuzzleMargin) return std::nullopt;
  Question others = question(finding.ply);
  others.excluded = finding.better.front();
  return Inquiry{others, budget_of(2), [own](Examination& self, const Evaluation& found) {
                   Finding& same = self.findings_[self.details_done_++ / 3];
                   // An engine that cannot leave a move out gives the best one again, and so no margin.
                   same.is_puzzle = own.before - chance_of(found, self.board(same.ply)).value_or(1) >= kPuzzleMargin;
                 }};
}

std::optional<double> Examination::accuracy(Side side) const {
  double moves = 0;
  double sum = 0;
  double inverses = 0;
  for (std::size_t ply = 0; ply < line_.moves.size(); ++ply) {
    const std::optional<Chances> own = chances(ply);
    if (!own || board(ply).side() != side) continue;
    const bool is_best = !value(ply).line.empty() && value(ply).line.front() == line_.moves[ply];
    // Lichess's curve for one move.
    const double each =
        is_best ? 100 : std::clamp(103.1668 * std::exp(-4.354 * (own->before - own->after)) - 3.1669, 1.0, 100.0);
    ++moves;
    sum += each;
    inverses += 1 / each;
  }
  // The harmonic mean lets one blunder count among many easy moves.
  return moves == 0 ? std::nullopt : std::optional((sum / moves + moves / inverses) / 2);
}

}  // namespace arbiter
