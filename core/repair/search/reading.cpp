#include "core/repair/search/reading.hpp"

namespace arbiter {

void Playthrough::assign(const Playthrough& other) {
  board_->assign(*other.board_);
  changes_ = other.changes_;
  at_ = other.at_;
  cost_ = other.cost_;
  key_ = other.key_;
  is_at_fork_ = false;
}

bool Playthrough::step() {
  count_ = 0;
  is_at_fork_ = false;
  if (const Correction* due = change()) {
    // The change was made for another board, if one before it was added later.
    for (const MoveCode move : due->played()) {
      if (std::ranges::count(board_->legal_moves(), move) == 0) return false;
      board_->play(move);
      key_ = mix_key(key_, move);
      played_[count_++] = move;
    }
    at_ += due->places;
    cost_ += due->cost;
    changes_ = changes_.subspan(1);
    return true;
  }
  if (at_ == sheet_->size()) return false;
  const Sheet::Place& place = (*sheet_)[at_];
  const bool is_lenient = at_ < sheet_->focus();
  if (place.kind == Sheet::Place::Missing && is_lenient) {
    cost_ += cost::kMiscounted / 2;
    ++at_;
    return true;
  }
  const Attempt attempt = place.attempt(*board_, &is_at_fork_);
  if (!attempt.played || (attempt.fit.is_false && !is_lenient && !place.is_fixed)) return false;
  cost_ += attempt.fit.is_false ? cost::kFalseMark : sheet_->cost_of_loose(attempt.fit.loose);
  key_ = mix_key(key_, attempt.move);
  played_[count_++] = attempt.move;
  ++at_;
  return true;
}

void Playthrough::make(const Correction& change) {
  for (const MoveCode move : change.played()) {
    board_->play(move);
    key_ = mix_key(key_, move);
  }
  at_ += change.places;
  cost_ += change.cost;
}

std::vector<Correction> with_choices(const Sheet& sheet, std::span<const Correction> changes) {
  std::vector<Correction> all;
  const std::unique_ptr<Board> before = sheet.start().clone();
  for (Playthrough play(sheet, changes); play.at() < sheet.size() || play.change() != nullptr;
       before->assign(play.board())) {
    const auto at = static_cast<std::uint32_t>(play.at());
    const Correction* change = play.change();
    if (!play.step()) break;
    if (change != nullptr) {
      all.push_back(*change);
    } else if (sheet[at].recased || sheet[at].other != nullptr) {
      const Attempt own = sheet[at].attempt_alone(*before);
      if (!own.played || own.fit.is_false || own.move != play.played()[0])
        all.push_back({Correction::Choose, at, 1, 1, {play.played()[0]}});
    }
  }
  return all;
}

std::vector<MoveCode> moves_of(const Sheet& sheet, const Reading& reading) {
  std::vector<MoveCode> moves;
  for (Playthrough play(sheet, reading.changes); play.step();)
    moves.insert(moves.end(), play.played().begin(), play.played().end());
  return moves;
}

}  // namespace arbiter
