#include "core/ide/explorer.hpp"

#include "core/format/house_style.hpp"
#include "core/ide/navigation.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

GameEntry game_entry(const Record& record, Range range, std::string move = "") {
  return {range, title_of(record), excerpt(tag_text(record, "Date")), result_of(record), std::move(move)};
}

}  // namespace

void Reach::add(const Reach& later) {
  next.add(later.next);
  games += later.games;
  unjudged += later.unjudged;
  std::copy_n(later.listed.begin(), std::min(later.listed.size(), kMostListed - listed.size()),
              std::back_inserter(listed));
}

std::vector<Message> ExplorerFilter::narrow(Query& query, const GameInfo& game) const {
  std::vector<Message> notes;
  const std::string name = excerpt(trimmed(player));
  query.add_player(trimmed(player), side);
  if (!name.empty())
    notes.push_back(side ? msg("Only the games of {name} as {side}", name, game.sides[index_of(*side)])
                         : msg("Only the games of {name}", name));
  if (name.empty() && side) notes.push_back(msg("A side counts only with a player's name"));
  std::string span(trimmed(years));
  if (span.empty()) return notes;
  if (const std::size_t dash = span.find("–"); dash != std::string::npos) span.replace(dash, std::strlen("–"), "-");
  const std::vector<std::string_view> ends = split(span, '-');
  const auto is_year = [](std::string_view end) { return end.empty() || (end.size() == 4 && parse_count(end, 9999)); };
  const std::string since(trimmed(ends.front()));
  const std::string until(trimmed(ends.back()));
  if (ends.size() > 2 || !is_year(since) || !is_year(until)) {
    notes.push_back(msg("Write the years as in {examples}", "2024, 2020-2024, 2020-"));
    return notes;
  }
  if (!since.empty()) query.tags.emplace_back("Date>=" + since);
  if (!until.empty()) query.tags.emplace_back("Date<=" + until);
  notes.push_back(msg("Only the years {years}", span));
  return notes;
}

Explorer::Explorer(const GameTree& asking, std::shared_ptr<const Board> board, Query conditions)
    : board_(std::move(board)), query_(std::move(conditions)) {
  query_.positions = {{{board_}}};
  for (const auto& part : asking.parts()) own_.insert(part.analysis->segment);
}

void Explorer::visit(GameView& game, std::size_t file, Reach& reach) const {
  if (&game.info().dialect->game != &board_->game() || game.continues_a_game() || own_.contains(game.segment())) return;
  game.join_blocks();
  const Match match = query_.match(game.info(), game.record());
  reach.unjudged += match.answer == Match::Unknown ? 1 : 0;
  if (match.answer != Match::Yes) return;
  if (reach.games++ < Reach::kMostListed) reach.listed.push_back({file, game.index(), match.move});
  if (match.next) reach.next.add(*match.next, match.result);
}

GameEntry explored_game(const Document& document, const Reach::Listed& listed) {
  GameView game(document, listed.index);
  game.join_blocks();
  const Analysis analysis = game.analyse(Severities::none());
  const Record& record = analysis.record;
  const Node move(record, listed.move);
  const std::optional<Node> next = move.next();
  const Offset start = record.tokens.front().span.begin;
  return game_entry(
      record, game.range_of(move.is_start() ? Span{start, start} : move.span()),
      next && next->is_live() ? HouseStyle::standard(record).spell(*move.board(), next->token().move) : "");
}

std::vector<GameEntry> ReferenceSearch::operator()(GameView& game) const {
  std::vector<GameEntry> entries;
  if (query_.match(game.info(), game.record()).answer != Match::Yes) return entries;
  const Analysis analysis = game.analyse(Severities::none());
  PointFinder points = game.document()->points_in(game.index());
  for (const Reference& found : moves_reaching(analysis.record, key_))
    entries.push_back(game_entry(analysis.record, points.range(found.span), found.move));
  return entries;
}

NameSearch::NameSearch(std::string_view words) {
  for (const std::string_view word : split_words(words)) words_.emplace_back(word);
}

std::vector<GameEntry> NameSearch::operator()(GameView& game) const {
  if (game.continues_a_game()) return {};
  game.join_blocks();
  const Record& record = game.record();
  const auto [first, second] = players_of(record);
  const std::array names{first, second, tag_text(record, "Event")};
  const auto is_there = [&](const Name& word) {
    return std::ranges::any_of(names, [&](const std::string& name) { return word.finds(Name(name)); });
  };
  if (std::ranges::all_of(names, &std::string::empty) || !std::ranges::all_of(words_, is_there)) return {};
  return {game_entry(record, game.range_of(record.tokens.front().span))};
}

}  // namespace arbiter
