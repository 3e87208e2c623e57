#include "core/publish/bulletin.hpp"

#include <fmt/format.h>

#include "core/publish/html.hpp"
#include "core/record/tags.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {

void Bulletin::add(const Analysis& analysis, Article article, const Catalogue& words) {
  const Record& record = analysis.record;
  if (!analysis.counts_as_game()) return void(lead_in_ += article.html());
  const std::string event = to_lower(as_html(tag_text(record, "Event")));
  if (games_.empty()) event_ = event;
  is_one_event_ &= !event.empty() && event == event_;
  const std::string round = tag_text(record, "Round");
  std::string_view numbers = round;
  games_.push_back({std::exchange(lead_in_, {}),
                    std::move(article),
                    as_html(words(title_of(record))),
                    take_numbers(numbers),
                    {players_of(record), result_of(record)}});
}

std::string Bulletin::html(const Catalogue& words, bool is_under_its_event) && {
  constexpr std::size_t kLongList = 10;
  if (games_.empty()) return lead_in_;
  if (games_.size() + games_before_ == 1) return games_[0].lead_in + games_[0].article.html() + lead_in_;
  const auto round_of = [](const Game& game) { return game.round.empty() ? 0 : game.round.front(); };
  const bool has_rounds = is_one_event_ && std::ranges::any_of(games_, round_of);
  if (has_rounds)
    std::ranges::stable_sort(games_, {}, [](const Game& game) { return std::pair(game.round.empty(), game.round); });
  const Article& first = games_.front().article;
  const bool has_one_site =
      is_one_event_ && std::ranges::all_of(games_, [&](const Game& game) { return game.article.site == first.site; });
  const std::string origin =
      dotted({is_one_event_ && !is_under_its_event ? first.event : "", has_one_site ? first.site : ""});
  std::string list;
  std::string body;
  std::vector<Pairing> pairings;
  for (Game& game : games_) {
    if (const bool is_first = pairings.empty(); is_first || (has_rounds && round_of(game) != round_of((&game)[-1]))) {
      const std::string name = !has_rounds          ? ""
                               : game.round.empty() ? as_html(words(msg("Other games")))
                                                    : as_html(words(msg("Round {number}", round_of(game))));
      list +=
          fmt::format("{}<div>{}<ol>\n", is_first ? "" : "</ol></div>\n", name.empty() ? "" : "<h3>" + name + "</h3>");
      body += fmt::format("{}<section class=round>{}\n", is_first ? "" : "</section>\n",
                          name.empty() ? "" : "<h2>" + name + "</h2>");
    }
    const std::size_t number = game.pairing.game = games_before_ + pairings.size() + 1;
    pairings.push_back(game.pairing);
    Article article = std::move(game.article);
    list += fmt::format("<li value={0}><a href=#Game{0}>{1}</a> <span>{2}</span>\n", number,
                        is_one_event_ && !article.title.empty() ? article.title : game.title,
                        result_sign(game.pairing.result));
    article.title = fmt::format("{}. {}", number, article.title);
    article.attributes += fmt::format(" id=Game{}", number);
    if (is_one_event_) article.event.clear();
    if (has_one_site) article.site.clear();
    body.append(game.lead_in).append(article.html());
  }
  const std::string filter =
      games_.size() > kLongList
          ? fmt::format("<input type=search hidden aria-label=\"{0}\" placeholder=\"{0}\"><output></output>",
                        as_html(words(msg("Filter by player, event or opening"))))
          : "";
  return fmt::format(
      "<div class=front>{}{}<nav class=games>{}<div class=list>{}</ol></div></div></nav></div>\n{}</section>\n{}",
      origin.empty() ? "" : "<p class=origin>" + origin + "</p>\n",
      is_one_event_ ? standings_as_html(pairings, words) : "", filter, list, body, lead_in_);
}

}  // namespace arbiter
