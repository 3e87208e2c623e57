#include "core/publish/bulletin.hpp"

#include <limits>

#include <fmt/format.h>

#include "core/publish/html.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {

namespace {

constexpr int kNoRound = std::numeric_limits<int>::max();

/// The words before a number say more than "round", as in "Final 2".
bool names_a_stage(std::string_view round) {
  constexpr std::array<std::string_view, 8> kRoundWords{"", "r", "rd", "round", "runde", "тур", "tur", "раунд"};
  const std::string word = to_lower(trimmed(round.substr(0, round.find_first_of("0123456789."))));
  return std::ranges::find(kRoundWords, word) == kRoundWords.end();
}

}  // namespace

void Bulletin::add(const Analysis& analysis, Article article, const Catalogue& words) {
  const Record& record = analysis.record;
  if (!analysis.counts_as_game()) return void(lead_in_ += article.html());
  const std::string event = to_lower(as_html(tag_text(record, "Event")));
  if (games_.empty()) event_ = event;
  is_one_event_ &= !event.empty() && event == event_;
  const std::string round = tag_text(record, "Round");
  // "3.1", "R3" and "Round 3" are the third round, and "1/4 final" is a name.
  std::string_view rest = std::string_view(round).substr(std::min(round.find_first_of("0123456789"), round.size()));
  const bool is_number = rest.find_first_not_of("0123456789.-") == std::string_view::npos && !names_a_stage(round);
  std::vector<int> order = is_number ? take_numbers(rest) : std::vector<int>();
  std::string name = order.empty() ? round : words(msg("Round {number}", order.front()));
  if (name.empty() || name == "-") {
    name = words(msg("Other games"));
    order = {kNoRound};
  } else if (order.empty()) {
    order = {
        named_rounds_.try_emplace(to_lower(name), kNoRound / 2 + static_cast<int>(named_rounds_.size())).first->second};
  }
  games_.push_back({std::exchange(lead_in_, {}),
                    std::move(article),
                    as_html(words(title_of(record))),
                    result_sign(record),
                    std::move(order),
                    as_html(name),
                    {players_of(record), awarded_result(record)}});
}

std::string Bulletin::html(const Catalogue& words, bool is_under_its_event) && {
  constexpr std::size_t kLongList = 10;
  if (games_.empty()) return lead_in_;
  if (games_.size() + games_before_ == 1) return games_[0].lead_in + games_[0].article.html() + lead_in_;
  const auto round_of = [](const Game& game) { return game.order.front(); };
  const bool has_rounds =
      is_one_event_ && std::ranges::any_of(games_, [&](const Game& game) { return round_of(game) != kNoRound; });
  if (has_rounds) std::ranges::stable_sort(games_, {}, &Game::order);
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
      const std::string name = has_rounds ? game.round : "";
      list +=
          fmt::format("{}<div>{}<ol>\n", is_first ? "" : "</ol></div>\n", name.empty() ? "" : "<h3>" + name + "</h3>");
      body += fmt::format("{}<section class=round>{}\n", is_first ? "" : "</section>\n",
                          name.empty() ? "" : "<h2>" + name + "</h2>");
    }
    const std::size_t number = game.pairing.game = games_before_ + pairings.size() + 1;
    pairings.push_back(game.pairing);
    Article article = std::move(game.article);
    list += fmt::format("<li value={0}><a href=#Game{0}>{1}</a> <span>{2}</span>\n", number,
                        is_one_event_ && !article.title.empty() ? article.title : game.title, game.score);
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
