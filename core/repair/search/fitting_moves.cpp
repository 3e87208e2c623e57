#include "core/repair/search/fitting_moves.hpp"

#include "core/repair/search/plausibility.hpp"
#include "core/repair/search/reading.hpp"

namespace arbiter {
namespace {

/// A piece that was left hanging shows within about a dozen moves of each side.
constexpr std::size_t kMovesWeighed = 24;

/// Every move at the focus, and where the next place is blank as well, every reply to it.
std::vector<Correction> fillings(const Sheet& sheet, const Board& board) {
  const auto at = static_cast<std::uint32_t>(sheet.focus());
  const bool is_pair = at + 2 < sheet.size() && sheet[at + 1].kind != Sheet::Place::Written;
  std::vector<Correction> all;
  for (const MoveCode move : board.legal_moves()) {
    if (!is_pair) all.push_back({Correction::Fill, at, 1, 1, {move}});
    for (const MoveCode reply : is_pair ? board.after({&move, 1})->legal_moves() : std::vector<MoveCode>{})
      all.push_back({Correction::Fill, at, 2, 2, {move, reply}});
  }
  return all;
}

}  // namespace

Message FittingMoves::summary() const {
  if (fit_to_next_gap)
    return plural(moves.size(), "{count} move fits as far as the next gap", "{count} moves fit as far as the next gap");
  return fit_to_the_end
             ? plural(moves.size(), "{count} move fits the rest of the game", "{count} moves fit the rest of the game")
             : msg("No move fits the rest of the game as it is written");
}

std::optional<FittingMoves> fitting_moves(const Sheet::Source& source, TokenIndex token) {
  const Token& mark = source.analysis->record.tokens[token];
  if (!mark.has(Token::Illegible) || mark.status != MoveStatus::Unplayable) return std::nullopt;
  const Sheet sheet = Sheet::around(source, token);
  Playthrough before(sheet, {});
  while (before.at() < sheet.focus() && before.step()) {
  }
  if (before.at() != sheet.focus() || sheet.focus() == sheet.size()) return std::nullopt;

  Playthrough play(sheet, {});
  const auto fill_in = [&](const Correction& filling) {
    play.assign(before);
    play.make(filling);
  };
  std::size_t reach = 0;
  std::vector<std::pair<Cost, Correction>> best;
  for (const Correction& filling : fillings(sheet, before.board())) {
    for (fill_in(filling); play.step();) {
    }
    if (play.at() > reach) best.clear();
    reach = std::max(reach, play.at());
    if (play.at() == reach && (best.empty() || best.back().second.moves[0] != filling.moves[0]))
      best.emplace_back(play.cost(), filling);
  }
  Plausibility plausibility;
  std::uint64_t work = 0;
  const std::unique_ptr<Board> board = before.board().clone();
  for (auto& [cost, filling] : best) {
    cost += plausibility.surprise(before.board(), filling.moves[0], work);
    fill_in(filling);
    for (board->assign(play.board()); play.at() < sheet.focus() + kMovesWeighed && play.step();) {
      cost += plausibility.surprise(*board, play.played().front(), work);
      board->assign(play.board());
    }
  }
  std::ranges::stable_sort(best, {}, &std::pair<Cost, Correction>::first);
  FittingMoves fitting{{}, best.empty() ? 0 : reach - best.front().second.end(), reach == sheet.size()};
  fitting.fit_to_next_gap = !best.empty() && reach < sheet.size() && sheet[reach].kind != Sheet::Place::Written;
  for (const auto& each : best) fitting.moves.push_back(each.second.moves[0]);
  return fitting;
}

}  // namespace arbiter
