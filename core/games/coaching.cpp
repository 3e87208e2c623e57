#include "core/games/coaching.hpp"

#include <algorithm>

namespace arbiter {
namespace {

/// What `side` has won at each quiet position of a sequel.
std::vector<Gain> gains_in(const Sequel& sequel, Side side, const Material& material) {
  const bool is_missed = side == sequel.start.side();
  const std::unique_ptr<Board> board = sequel.start.clone();
  std::vector<Gain> gains;
  for (std::size_t moves = 1; moves <= std::min(sequel.moves.size(), material.horizon); ++moves) {
    board->play(sequel.moves[moves - 1]);
    const int amount = material.lead(*board) - material.lead(sequel.start);
    if (material.is_quiet(*board, moves < sequel.moves.size() ? &sequel.moves[moves] : nullptr))
      gains.push_back({is_missed, moves, side == Side::First ? amount : -amount});
  }
  return gains;
}

/// The earliest gain that is most of the last one, and of which little is given back.
std::optional<Gain> lasting_gain(const Sequel& sequel, const Sequel& other, Side side, const Material& material) {
  const std::vector<Gain> gains = gains_in(sequel, side, material);
  const std::vector<Gain> anyway = gains_in(other, side, material);
  if (gains.empty()) return std::nullopt;
  const int difference = gains.back().amount - (anyway.empty() ? 0 : anyway.back().amount);
  for (auto gain = gains.begin(); gain != gains.end(); ++gain) {
    const int kept = std::ranges::min(std::span(gain, gains.end()), {}, &Gain::amount).amount;
    if (gain->amount >= material.least && (gain->is_missed || gain->moves > 1) && 4 * kept >= 3 * gain->amount &&
        2 * gain->amount >= std::min(gains.back().amount, difference) && 2 * difference >= gain->amount)
      return *gain;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reason> explain_win(const Comparison& fault) {
  if (fault.better.winner == fault.mover() && fault.better.moves.size() == 1)
    return Reason{Cause::MissesWin, msg("{move} misses a win at once with {line}", fault.move, fault.better.text(0, 1)),
                  1};
  if (const std::size_t moves = fault.played.moves.size(); fault.played.winner == opponent(fault.mover())) {
    return Reason{Cause::AllowsWin,
                  moves == 1 ? msg("{move} loses at once", fault.move)
                  : moves == 2
                      ? msg("{move} lets {player} win with {line}", fault.move, fault.rival(), fault.played.text(1, 2))
                      : msg("{move} lets {player} force a win with {line}", fault.move, fault.rival(),
                            fault.played.text(1, moves)),
                  moves};
  }
  if (fault.better.winner != fault.mover()) return std::nullopt;
  const std::size_t moves = fault.better.moves.size();
  return Reason{Cause::MissesWin,
                msg("{move} misses a forced win with {line}", fault.move, fault.better.text(0, moves)), moves};
}

std::optional<Gain> material_at_stake(const Comparison& fault, const Material& material) {
  const std::optional<Gain> lost = lasting_gain(fault.played, fault.better, opponent(fault.mover()), material);
  std::optional<Gain> missed = lasting_gain(fault.better, fault.played, fault.mover(), material);
  const Board& start = fault.played.start;
  const int taken = std::abs(material.lead(*start.after(fault.played.moves.front())) - material.lead(start));
  // A move that takes as much has missed nothing that a reader can see, and a trifle after many moves is no reason.
  constexpr std::size_t kMovesToATrifle = 3;
  if (missed && (missed->amount <= taken || (missed->amount == material.least && missed->moves > kMovesToATrifle)))
    missed.reset();
  return lost && (!missed || lost->amount >= missed->amount) ? lost : missed;
}

}  // namespace arbiter
