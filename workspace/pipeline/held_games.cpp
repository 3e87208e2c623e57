#include "workspace/pipeline/held_games.hpp"

#include <numeric>

#include "core/collection/combined_game.hpp"
#include "core/collection/tag_order.hpp"
#include "core/text/lines.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter {

std::string HeldGames::key_for(const Record& record) const {
  if (!plan_.split_tag) return sort_key(record, plan_.order);
  // Not every notation has an extension of its own.
  const Dialect& named = record.dialect->info.extensions.empty()
                             ? *grammar::notations().named(record.dialect->info.language)->dialect
                             : *record.dialect;
  std::string key = plan_.split_tag->empty() ? "" : printable(value_of_tag(record, *plan_.split_tag));
  return key.append(1, '\0').append(named.info.extensions.front()).append(1, '\0') + sort_key(record, plan_.order);
}

void HeldGames::set_key(Game& game, std::string_view key) {
  char* held = key.empty() ? nullptr : static_cast<char*>(keys_.allocate(key.size(), 1));
  std::ranges::copy(key, held);
  game.key = held;
  game.key_size = key.size();
}

HeldGames::Prepared HeldGames::prepare(GameView& game, std::uint32_t file) const {
  const Record& record = game.record();
  Prepared prepared{.end = GameEnd(record), .dialect = record.dialect, .key = key_for(record)};
  const std::optional<std::uint64_t> start = game.place_in_file();
  if (const std::optional<Span> lines = start ? span_of_lines(record) : std::nullopt) {
    prepared.place = {*start + lines->begin, lines->size(), file};
  } else {
    prepared.text = lines_of(record);
  }
  if (!plan_.finds_copies) return prepared;
  if (const Offset end_of_tags = prepared.print.emplace(record).end_of_tags; end_of_tags > 0)
    prepared.after_tags = record.tokens.back().span.end + line_ending_of(record.text).size() - end_of_tags;
  return prepared;
}

void HeldGames::add(const Prepared& game, Origin origin) {
  const TextStore::Place place = game.place ? *game.place : texts_.append(game.text);
  set_key(games_.emplace_back(Game{place, game.dialect, nullptr, 0, origin, game.after_tags, game.end}), game.key);
  if (game.print) copies_.add(*game.print);
}

std::string_view HeldGames::text_of(std::uint32_t game) {
  const std::string_view text = texts_.read(games_[game].place);
  if (!games_[game].is_patched) return text;
  const Patch& patch = *std::ranges::lower_bound(patches_, game, {}, &Patch::game);
  patched_ = text;
  return patched_.replace(patch.span.begin, patch.span.size(), texts_.read(patch.text));
}

std::shared_ptr<const Segment> HeldGames::segment(std::uint32_t game, Extent extent) {
  const Game& held = games_[game];
  std::string_view text = text_of(game);
  if (extent == Extent::Tags) text.remove_suffix(held.after_tags);
  return std::make_shared<const Segment>(Segment{std::string(text), {.size = text.size(), .dialect = held.dialect}});
}

void HeldGames::patch(std::uint32_t number, std::vector<Edit> edits) {
  Game& game = games_[number];
  const Span span{edits.front().span.begin, edits.back().span.end};
  const std::string text = apply_edits(texts_.read(game.place).substr(0, span.end), std::move(edits));
  patches_.push_back({number, span, texts_.append(std::string_view(text).substr(span.begin))});
  game.is_patched = true;
  // Notes take no result away, so as a rule there is nothing to learn from reading it again.
  if (!game.end.unwritten_result && !has_keys()) return;
  const std::shared_ptr<const Segment> edited = segment(number);
  Record record;
  read_tokens(*edited, record);
  game.end = GameEnd(record);
  set_key(game, key_for(record));
}

std::vector<Copies> HeldGames::leave_out_copies() {
  const GameReader read = [this](std::uint32_t game, Extent extent) { return segment(game, extent); };
  std::vector<Copies> found = std::move(copies_).find(read);
  for (Copies& copies : found) {
    if (std::vector<Edit> edits = combine_copies(copies, read); !edits.empty()) patch(copies.kept, std::move(edits));
    for (const Copy& copy : copies.others) {
      games_[copy.game].is_left_out = true;
      const auto remark = remarks_.find(copy.game);
      if (remark != remarks_.end() && remarks_[copies.kept].find(remark->second) == std::string::npos)
        remarks_[copies.kept] += remark->second;
    }
  }
  return found;
}

std::vector<std::uint32_t> HeldGames::in_order() const {
  std::vector<std::uint32_t> order(games_.size());
  std::iota(order.begin(), order.end(), 0);
  if (has_keys()) std::ranges::stable_sort(order, {}, [this](std::uint32_t game) { return key_of(game); });
  return order;
}

std::pair<std::string_view, std::string_view> HeldGames::file_of(std::uint32_t game) const {
  const std::string_view value = games_[game].key;
  return {value, games_[game].key + value.size() + 1};
}

void HeldGames::write(std::uint32_t game, ExcerptList& list, const std::function<void(std::string_view)>& out,
                      bool even_if_left_out) {
  const auto write_lines = [&](std::string_view text, GameEnd end) {
    out(list.separator_before(text, end));
    out(text);
  };
  const auto write_headings = [&](std::uint32_t over) {
    const auto headings = headings_.find(over);
    if (headings == headings_.end()) return;
    for (const GameExcerpt& heading : headings->second) write_lines(heading.text, heading.end);
  };
  write_headings(game);
  if (const Game& held = games_[game]; !held.is_left_out || even_if_left_out) {
    write_lines(text_of(game), held.end);
    if (const auto remark = remarks_.find(game); remark != remarks_.end())
      out(list.close_game(remark->second) + remark->second);
  }
  if (game + 1 == games_.size()) write_headings(game + 1);
}

}  // namespace arbiter
