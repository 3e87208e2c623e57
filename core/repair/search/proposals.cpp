#include "core/repair/search/proposals.hpp"

#include "core/repair/search/work.hpp"

namespace arbiter {
namespace {

/// One character that is wrong, lost or added.
constexpr Cost kMostForLikely = cost::kWrongCharacter + cost::kWrongLength;

}  // namespace

Proposer::Proposer(const Sheet& sheet, std::uint64_t& work)
    : sheet_(sheet), work_(work), handwriting_(sheet), scratch_(sheet.start().clone()) {}

void Proposer::propose(const Playthrough& play, Group group, Cost most, const Take& take) {
  play_ = &play;
  take_ = &take;
  at_ = static_cast<std::uint32_t>(play.at());
  if (play.untouched() == 0 || sheet_[at_].is_fixed) return;
  if (!is_written(0)) {
    if (group == Group::Likely) fill();
    return;
  }
  switch (group) {
    case Group::Likely:
      replace(0, std::min(most, kMostForLikely));
      swap();
      drop_lone();
      return drop_doubled();
    case Group::Unlikely:
      if (most > kMostForLikely) replace(kMostForLikely + 1, most);
      if (most >= cost::kStrayMove) take({Correction::Drop, at_, 1, 0, {}, cost::kStrayMove});
      return insert({Correction::Insert, at_, 0, 1, {}, cost::kSkippedMove});
    case Group::Row:
    case Group::Pair:
      if (play.board().side() == Side::First) return insert({Correction::Insert, at_, 0, 2, {}, cost::kSkippedPair});
      if (group == Group::Pair && most >= cost::kSkippedPair + cost::kAcrossRows)
        insert({Correction::Insert, at_, 0, 2, {}, cost::kSkippedPair + cost::kAcrossRows});
  }
}

bool Proposer::is_a(Sheet::Place::Kind kind, std::size_t offset) const {
  return offset < play_->untouched() && sheet_[at_ + offset].evidence().kind == kind && !sheet_[at_ + offset].is_fixed;
}

bool Proposer::is_written(std::size_t offset) const { return is_a(Sheet::Place::Written, offset); }

std::vector<MoveCode> Proposer::legal_moves(const Board& board) {
  work_ += work::kListMoves;
  return board.legal_moves();
}

void Proposer::replace(Cost least, Cost most) {
  scratch_->assign(play_->board());
  const Attempt written = sheet_[at_].attempt(*scratch_);
  if (written.played && most < cost::kLooseSpelling) return;
  for (const auto [move, cost, is_as_written] : handwriting_.meanings(at_, play_->board(), work_)) {
    const bool is_same = written.played && written.move == move;
    if (least <= cost && cost <= most && !(is_same && is_as_written))
      (*take_)({is_same         ? Correction::Unmark
                : is_as_written ? Correction::Choose
                                : Correction::Replace,
                at_,
                1,
                1,
                {move},
                cost});
  }
}

void Proposer::fill() {
  const bool is_pair = is_a(Sheet::Place::Missing, 1) || is_a(Sheet::Place::Illegible, 1);
  const std::uint8_t places = is_pair ? 2 : 1;
  insert({Correction::Fill, at_, places, places});
  if (is_a(Sheet::Place::Missing, 0) && !is_a(Sheet::Place::Illegible, 1))
    (*take_)({Correction::Recount, at_, places, 0, {}, cost::kMiscounted});
}

/// Tries every choice of the change's moves.
void Proposer::insert(Correction change) {
  for (const MoveCode first : legal_moves(play_->board())) {
    change.moves[0] = first;
    if (change.count == 1) {
      (*take_)(change);
      continue;
    }
    scratch_->assign(play_->board());
    scratch_->play(first);
    for (const MoveCode second : legal_moves(*scratch_)) {
      change.moves[1] = second;
      (*take_)(change);
    }
  }
}

void Proposer::swap() {
  const auto fits = [&](std::size_t at, MoveCode& move) {
    ++work_;
    const Attempt attempt = sheet_[at].attempt(*scratch_);
    move = attempt.move;
    return attempt.played && !attempt.fit.is_false;
  };
  Correction change{Correction::Swap, at_, 2, 2, {}, cost::kSwapped};
  scratch_->assign(play_->board());
  if (sheet_[at_].kind != Sheet::Place::Written) return;
  if (is_written(1) && sheet_[at_ + 1].kind == Sheet::Place::Written && fits(at_ + 1, change.moves[0]) &&
      fits(at_, change.moves[1]))
    (*take_)(change);
  if (!is_a(Sheet::Place::Missing, 1) || is_a(Sheet::Place::Missing, 2)) return;
  // In "14. Nc6 15. d4", the move that is missing may be the one before Nc6.
  change = {Correction::Fill, at_, 2, 2, {}, cost::kWrongColumn};
  for (const MoveCode first : legal_moves(play_->board())) {
    scratch_->assign(play_->board());
    scratch_->play(change.moves[0] = first);
    if (fits(at_, change.moves[1])) (*take_)(change);
  }
}

/// What only one of two sheets has may have been written twice, or by mistake.
void Proposer::drop_lone() {
  for (std::uint8_t count = 1; sheet_.other() != nullptr && count <= 2 && is_written(count - 1); ++count) {
    const Sheet::Place& place = sheet_[at_ + count - 1];
    if (place.other != nullptr && place.is_counted) return;
    const bool repeats = at_ >= count && place.evidence().text() == sheet_[at_ - 1].evidence().text();
    (*take_)({Correction::Drop, at_, count, 0, {}, repeats ? cost::kSkippedMove : cost::kStrayMove});
  }
}

void Proposer::drop_doubled() {
  for (const std::uint8_t count : {1, 2}) {
    bool repeats = at_ >= count;
    for (std::size_t offset = 0; repeats && offset < count; ++offset)
      repeats = is_written(offset) && !sheet_[at_ + offset].text().empty() &&
                sheet_[at_ + offset].text() == sheet_[at_ + offset - count].text();
    if (!repeats) continue;
    // Where the numbers count the doubled move too, the sheet is shifted by it, which is a second slip.
    const bool has_own_number = count == 1 && sheet_[at_].node().number() != nullptr;
    (*take_)({Correction::Drop, at_, count, 0, {}, has_own_number ? cost::kSkippedMove : cost::kDoubled});
  }
}

}  // namespace arbiter
