// Why a toguz move is bad: a proven win, by atsyz or not, a tuzdyk, or stones.

#include "core/games/coaching.hpp"

#include "core/games/board_of.hpp"
#include "core/games/toguz/evaluation.hpp"
#include "core/games/toguz/rules.hpp"

namespace arbiter::toguz {
namespace {

using ToguzBoard = BoardOf<Toguz>;

double chance_of_lead(const Board& board, int score) {
  // While the board is full, people give back leads that the engine would keep, so this is flatter than its own curve.
  return 1 / (1 + std::exp(-score / (500 + 12.0 * phase_of(Table::of(ToguzBoard::position_of(board))))));
}

int lead_in_kazans(const Board& board) {
  const Position& position = ToguzBoard::position_of(board);
  return position.kazan[0] - position.kazan[1];
}

bool is_quiet(const Board& board, const MoveCode* next) {
  const auto takes = [](Move move) { return move.captured != 0 || move.makes_tuzdyk; };
  return next != nullptr ? !takes(ToguzBoard::decode(*next))
                         : std::ranges::none_of(Toguz::legal_moves(ToguzBoard::position_of(board)), takes);
}

constexpr Material kStones{lead_in_kazans, is_quiet, 3, 12};

/// How many moves of a sequel it takes until `side` has made a tuzdyk. Zero if it makes none.
std::size_t moves_to_tuzdyk(const Sequel& sequel, Side side) {
  Position position = ToguzBoard::position_of(sequel.start);
  for (std::size_t at = 0; at < std::min(sequel.moves.size(), kStones.horizon); ++at) {
    const Move move = ToguzBoard::decode(sequel.moves[at]);
    if (move.makes_tuzdyk && position.side == side) return at + 1;
    position.play(move);
  }
  return 0;
}

std::optional<Reason> explain_tuzdyk(const Comparison& fault) {
  constexpr std::size_t kSoon = 8;
  // Each side gets its tuzdyk in the end, and the question is when.
  constexpr std::size_t kMuchLater = 6;
  for (const bool is_missed : {false, true}) {
    const Sequel& sequel = is_missed ? fault.better : fault.played;
    const Side side = is_missed ? fault.mover() : opponent(fault.mover());
    const std::size_t moves = moves_to_tuzdyk(sequel, side);
    const std::size_t otherwise = moves_to_tuzdyk(is_missed ? fault.played : fault.better, side);
    if (moves == 0 || moves > kSoon || (otherwise != 0 && otherwise < moves + kMuchLater)) continue;
    const std::string pit =
        ToguzBoard::position_of(sequel.start).form.name_of(ToguzBoard::decode(sequel.moves[moves - 1]).last);
    if (is_missed)
      return Reason{Cause::MissesTuzdyk,
                    msg("{move} misses a tuzdyk in {pit} with {line}", fault.move, pit, sequel.text(0, moves)), moves};
    const Message text = msg("{move} lets {player} make a tuzdyk in {pit}", fault.move, fault.rival(), pit);
    return Reason{Cause::AllowsTuzdyk, moves == 2 ? text : msg("{reason}: {line}", text, sequel.text(1, moves)), moves};
  }
  return std::nullopt;
}

std::optional<Reason> explain(const Comparison& fault) {
  if (std::optional<Reason> win = explain_win(fault)) {
    const Sequel& sequel = win->is_missed() ? fault.better : fault.played;
    const std::unique_ptr<Board> end = sequel.start.after(sequel.moves);
    if (!ToguzBoard::position_of(*end).is_decided())
      win->text = msg("{reason}, which leaves {player} atsyz", win->text, end->player());
    return win;
  }
  // About what a tuzdyk brings in over a game.
  constexpr int kTuzdykWorth = 12;
  const std::optional<Gain> gain = material_at_stake(fault, kStones);
  std::optional<Reason> tuzdyk = explain_tuzdyk(fault);
  if (!gain || (tuzdyk && gain->amount < kTuzdykWorth)) return tuzdyk;
  const Message stones = plural(gain->amount, "{count} stone", "{count} stones");
  if (gain->is_missed)
    return Reason{Cause::MissesMaterial,
                  msg("{move} misses {line}, which wins {men}", fault.move, fault.better.text(0, gain->moves), stones),
                  gain->moves};
  return Reason{Cause::LosesMaterial,
                msg("{move} loses {men} after {line}", fault.move, stones, fault.played.text(1, gain->moves)),
                gain->moves};
}

}  // namespace

// A deeper search leaves three in ten of the inaccuracies unmarked.
const Coaching kCoaching{100'000, {8, 64}, 8, chance_of_lead, explain, false};

}  // namespace arbiter::toguz
