#include "core/ide/archive_hints.hpp"

#include <fmt/core.h>

#include <set>

#include "core/collection/combined_game.hpp"
#include "core/record/tags/header.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A game with no tags could run into the one before, once the tags between them are gone.
bool can_be_cut_out(const Document& document, std::size_t index) {
  const auto has_tags = [&](std::size_t each) {
    const std::string_view text = trimmed(document[each].segment->text);
    if (text.starts_with('[')) return true;
    GameView game(document, each);
    const std::vector<Token>& tokens = game.record().tokens;
    return !tokens.empty() && tokens.front().kind == TokenKind::Tag && tokens.front().has(Token::HeaderLine);
  };
  return index == 0 || index + 1 == document.entries().size() || !has_tags(index) || has_tags(index + 1) ||
         document[index + 1].segment->info.kind != SegmentKind::Game;
}

}  // namespace

std::optional<ArchiveHints::Game> ArchiveHints::read(GameView& game, std::size_t file) {
  if (game.info().kind != SegmentKind::Game || !game.starts_a_game()) return std::nullopt;
  Findings unused(Severities::none());
  judge(game.info(), game.record(), unused);
  return Game{file, game.index(), Fingerprint(game.record()),
              !game.segment()->embedding && game.record().last_main_move != kNoToken};
}

void ArchiveHints::add(const Game& game) {
  standings_.add(game.print.players, Result::Unfinished);
  if (game.may_be_copy) {
    compared_.push_back(games_.size());
    finder_.add(game.print);
  }
  games_.push_back({game.file, game.index, game.print.players});
}

void ArchiveHints::mark(const Place& place, const std::function<void(const Record&, Findings&)>& report) {
  // No editor shows more.
  constexpr std::size_t kMostMarkedGames = 1000;
  const File& file = files_[place.file];
  if (file.severities == nullptr || found[place.file].hints.size() >= kMostMarkedGames) return;
  Record record;
  read_tokens(*segment_at(place), record);
  Findings findings(*file.severities, Findings::Fixes::Collect);
  report(record, findings);
  findings.drop(ignored_codes(record));
  if (!findings.empty()) std::ranges::move(findings.take(), std::back_inserter(found[place.file].hints[place.index]));
}

void ArchiveHints::mark_copies(const Copies& copies, std::size_t file) {
  const Place& kept = games_[compared_[copies.kept]];
  const Point start = (*files_[kept.file].document)[kept.index].start;
  const std::string place = fmt::format("{}:{}", files_[kept.file].name, start.line + 1);
  Copies own{copies.kept};
  for (const Copy& copy : copies.others) {
    const Place& game = games_[compared_[copy.game]];
    if (game.file != file) continue;
    mark(game, [&](const Record& record, Findings& findings) {
      findings.add(Code::DuplicateGame, record.tokens.front().span, copy.why(place))
          .relate({{}, msg("The fullest copy"), files_[kept.file].uri, {start, start}});
    });
    Record record;
    read_tokens(*segment_at(game), record);
    if (can_be_cut_out(*files_[file].document, game.index) &&
        !ignored_codes(record)[static_cast<std::size_t>(Code::DuplicateGame)])
      own.others.push_back(copy);
  }
  Removal removal{{}, kept.file, kept.index, combine_copies(own, read_)};
  for (const Copy& copy : own.others) removal.copies.push_back(games_[compared_[copy.game]].index);
  if (!removal.copies.empty()) found[file].removals.push_back(std::move(removal));
}

bool ArchiveHints::step() {
  constexpr std::size_t kGamesInSlice = 200;
  if (!copies_) {
    copies_ = std::move(finder_).find(read_);
    respellings_ = respellings_in(standings_);
  }
  for (std::size_t work = 0; work < kGamesInSlice && next_ < copies_->size() + games_.size(); ++next_, ++work) {
    if (next_ >= copies_->size()) {
      const Place& game = games_[next_ - copies_->size()];
      if (respellings_.contains(game.players[0]) || respellings_.contains(game.players[1]))
        mark(game,
             [this](const Record& record, Findings& findings) { report_spellings(record, respellings_, findings); });
      continue;
    }
    const Copies& copies = (*copies_)[next_];
    std::set<std::size_t> files;
    for (const Copy& copy : copies.others) files.insert(games_[compared_[copy.game]].file);
    for (const std::size_t file : files) {
      if (files_[file].severities != nullptr) mark_copies(copies, file);
    }
    work += copies.others.size();
  }
  return next_ == copies_->size() + games_.size();
}

}  // namespace arbiter
