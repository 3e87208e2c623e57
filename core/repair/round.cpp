#include "core/repair/round.hpp"

namespace arbiter {

bool RoundMender::step() {
  const std::size_t size = document_.entries().size();
  if (together_ && paired_ < size) {
    find_sheets(paired_++);
  } else if (mender_) {
    if (mender_->step()) return true;
    take(mender_->result(), next_ - 1);
    mender_.reset();
  } else if (next_ < size) {
    start(next_++);
  }
  return next_ < size || mender_;
}

void RoundMender::find_sheets(std::size_t index) {
  const std::optional<SheetHeader> header = SheetHeader::of(document_, index);
  if (!header) return;
  const std::size_t game = finder_.add(*header);
  game == firsts_.size() ? firsts_.push_back(index) : others_[firsts_[game]].push_back(index);
  if (only_ == index) only_ = firsts_[game];
}

void RoundMender::start(std::size_t index) {
  GameView game(document_, index);
  if (game.info().kind != SegmentKind::Game || !game.starts_a_game()) return;
  const auto fate = fates_.find(index);
  // The games are counted as they will stand.
  if (fate == fates_.end() || fate->second != Mending::Fate::Joined) ++games_;
  if ((only_ && only_ != index) || (fate != fates_.end() && fate->second != Mending::Fate::Apart)) return;
  const auto others = others_.find(index);
  if (others == others_.end() && is_plainly_sound(game, options_.severities)) {
    ++tally.games[Mending::Sound];
    return;
  }
  mender_.emplace(document_, index, options_);
  if (others == others_.end()) return;
  for (const std::size_t other : others->second) mender_->add_sheet(document_, other);
}

void RoundMender::take(Mending& mending, std::size_t index) {
  mending.guard(document_);
  std::ranges::move(mending.edits, std::back_inserter(edits));
  for (std::size_t sheet = 0; sheet < mending.others.size(); ++sheet) {
    const std::size_t other = others_[index][sheet];
    if ((fates_[other] = mending.others[sheet]) == Mending::Fate::Joined)
      edits.push_back({other, {{{0, static_cast<Offset>(document_[other].segment->text.size())}}}});
  }
  ++tally.games[mending.verdict];
  mending.deeds.clear();
  if (!mending.tasks.empty()) tasks.push_back(mending.headline(games_));
  std::ranges::move(mending.tasks, std::back_inserter(tasks));
}

bool has_other_sheet(const Document& document, std::size_t index) {
  const std::optional<SheetHeader> own = SheetHeader::of(document, index);
  const std::size_t end = std::min(index + SheetFinder::kMostBoards, document.entries().size());
  for (std::size_t at = index - std::min(index, SheetFinder::kMostBoards); own && at < end; ++at) {
    const std::optional<SheetHeader> other = at == index ? std::nullopt : SheetHeader::of(document, at);
    if (other && own->can_be(*other)) return true;
  }
  return false;
}

}  // namespace arbiter
