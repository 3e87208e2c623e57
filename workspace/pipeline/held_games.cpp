#include "workspace/pipeline/held_games.hpp"

#include <numeric>

#include "core/collection/combined_game.hpp"
#include "core/collection/tag_order.hpp"
#include "core/text/words.hpp"
#include "grammar/registry.hpp"

namespace arbiter {

HeldGames::Prepared HeldGames::prepare(const Record& record) const {
  Prepared game{GameExcerpt(record), record.dialect};
  if (plan_.split_tag) {
    // Not every notation has an extension of its own.
    const Dialect& named = record.dialect->info.extensions.empty()
                               ? *grammar::notations().named(record.dialect->info.language)->dialect
                               : *record.dialect;
    game.key = plan_.split_tag->empty() ? "" : printable(value_of_tag(record, *plan_.split_tag));
    game.key.append(1, '\0').append(named.info.extensions.front()).append(1, '\0');
  }
  game.key += sort_key(record, plan_.order);
  if (plan_.finds_copies) game.print.emplace(record);
  return game;
}

HeldGames::Game HeldGames::store(const Prepared& game, Origin origin) {
  char* key = game.key.empty() ? nullptr : static_cast<char*>(keys_.allocate(game.key.size(), 1));
  std::ranges::copy(game.key, key);
  return {.start = texts_.append(game.text.text),
          .dialect = game.dialect,
          .key = key,
          .key_size = static_cast<std::uint32_t>(game.key.size()),
          .size = static_cast<std::uint32_t>(game.text.text.size()),
          .origin = origin,
          .open_end = game.text.open_end,
          .has_moves = game.text.has_moves};
}

void HeldGames::add(const Prepared& game, Origin origin) {
  games_.push_back(store(game, origin));
  if (game.print) copies_.add(*game.print);
}

std::shared_ptr<const Segment> HeldGames::segment(std::uint32_t game) {
  const Game& held = games_[game];
  return std::make_shared<const Segment>(
      Segment{std::string(texts_.read(held.start, held.size)), {.size = held.size, .dialect = held.dialect}});
}

std::vector<Copies> HeldGames::leave_out_copies() {
  static const Severities errors = Severities::strict().without_hints();
  const GameReader read = [this](std::uint32_t game) { return analyse(segment(game), errors); };
  std::vector<Copies> found = std::move(copies_).find(read);
  for (Copies& copies : found) {
    if (std::vector<Edit> edits = combine_copies(copies, read); !edits.empty())
      games_[copies.kept] =
          store(prepare(analyse_edited(*segment(copies.kept), std::move(edits)).record), origin(copies.kept));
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
  if (plan_.split_tag || !plan_.order.empty())
    std::ranges::stable_sort(order, {}, [this](std::uint32_t game) { return key_of(game); });
  return order;
}

std::pair<std::string_view, std::string_view> HeldGames::file_of(std::uint32_t game) const {
  const std::string_view value = games_[game].key;
  return {value, games_[game].key + value.size() + 1};
}

void HeldGames::write(std::uint32_t game, ExcerptList& list, const std::function<void(std::string_view)>& out,
                      bool even_if_left_out) {
  const auto write_excerpt = [&](const GameExcerpt& excerpt) {
    out(list.separator_before(excerpt));
    out(excerpt.text);
  };
  const auto write_headings = [&](std::uint32_t over) {
    const auto headings = headings_.find(over);
    if (headings != headings_.end()) std::ranges::for_each(headings->second, write_excerpt);
  };
  write_headings(game);
  if (const Game& held = games_[game]; !held.is_left_out || even_if_left_out) {
    write_excerpt({std::string(texts_.read(held.start, held.size)), held.open_end, held.has_moves});
    if (const auto remark = remarks_.find(game); remark != remarks_.end()) out(remark->second);
  }
  if (game + 1 == games_.size()) write_headings(game + 1);
}

}  // namespace arbiter
