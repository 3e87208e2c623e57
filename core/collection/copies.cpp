#include "core/collection/copies.hpp"

#include <bit>
#include <set>

#include "core/collection/tag_order.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::uint32_t kPliesOfALongGame = 20;

std::uint64_t with_text(std::uint64_t hash, std::string_view text) {
  return mix_key(hash, std::hash<std::string_view>{}(text));
}

std::uint64_t with_words(std::uint64_t hash, std::string_view text) {
  for (std::string_view word; !(word = take_word(text)).empty();) hash = with_text(hash, word);
  return mix_key(hash, 1);
}

/// What cannot be played counts as it is written.
std::uint64_t with_move(std::uint64_t hash, const Record& record, const Token& move) {
  // One multiplication, since each move waits for the one before.
  return move.status == MoveStatus::Played ? std::rotl((hash ^ move.move) * 0x9E3779B97F4A7C15ULL, 29)
                                           : with_text(hash, record.text_of(move));
}

std::uint64_t start_of(const Record& record) {
  std::uint64_t hash = with_text(0, record.dialect->info.language);
  if (record.start) return mix_key(mix_key(hash, record.start->key()), record.start->ply());
  for (const std::string_view tag : Setup::kTagNames) hash = with_text(hash, tag_text(record, tag));
  return hash;
}

/// Calls `on_move` with the hash of the main line after each of its moves, and `on_other` with each other token.
template <class OnMove, class OnOther>
void hash_main_line(const Record& record, OnMove on_move, OnOther on_other) {
  std::size_t depth = 0;
  std::uint64_t hash = start_of(record);
  for (const Token& token : record.tokens) {
    if (token.is_move() && depth == 0) [[likely]] {
      on_move(hash = with_move(hash, record, token));
    } else if (token.kind != TokenKind::Number) {
      depth += token.kind == TokenKind::Open ? 1 : token.kind == TokenKind::Close ? -1 : 0;
      on_other(token);
    }
  }
}

std::uint32_t fact_of(std::string_view text) {
  return text.empty() ? 0 : static_cast<std::uint32_t>(with_text(0, folded(text))) | 1U << 31U;
}

/// Three parts. Text that is more than those numbers is compared whole, as the last of them.
void set_parts(std::uint32_t* facts, std::span<const int> numbers, std::string_view doubtful) {
  const std::size_t known = std::min<std::size_t>(numbers.size(), doubtful.empty() ? 3 : 2);
  for (std::size_t part = 0; part < known; ++part) facts[part] = numbers[part] + 1U;
  if (!doubtful.empty()) facts[known] = fact_of(doubtful);
}

bool is_common_tag(std::string_view name) {
  constexpr std::array kNames{"Event", "Site",    "Date",    "Round",     "White", "Black",   "Result",  "FEN",
                              "SetUp", "Variant", "Letters", "Annotator", "ECO",   "Opening", "PlyCount"};
  return std::ranges::any_of(kNames, [&](std::string_view each) { return is_same_name(each, name); });
}

}  // namespace

Fingerprint::Fingerprint(const Record& record) : players(players_of(record)) {
  // Unlike the members, these stay in registers.
  std::uint64_t last = 0;
  std::uint32_t moves = 0;
  const auto add_move = [&](std::uint64_t hash) {
    last = hash;
    if (++moves == kPliesOfALongGame) opening = hash;
  };
  Offset end_of_tags = 0;
  hash_main_line(record, add_move, [&](const Token& token) {
    if (token.kind == TokenKind::Outcome || token.has(Token::Derived)) return;
    if (token.kind == TokenKind::Tag) end_of_tags = token.span.end;
    std::uint16_t& count = token.kind == TokenKind::Tag ? tags : notes;
    count += token.kind != TokenKind::Result && count < UINT16_MAX ? 1 : 0;
  });
  line = last;
  plies = moves;
  if (plies < kPliesOfALongGame)
    opening = line = with_words(line, plies == 0 ? std::string(record.text) : folded(tag_text(record, "Event")));

  const std::string date = value_of_tag(record, "Date");
  const auto [dates, is_partial] = read_date(date);
  const auto& first = dates.front();
  set_parts(facts.data(), std::span(first).first(dates.size() > 1 ? 1 : first.size()),
            is_partial ? std::string_view(date) : "");
  // Of "05.03.2024" the year is known, and the two other numbers, but not which is the month.
  if (first.size() == 3) facts[7] = 100U * std::min(first[1], first[2]) + std::max(first[1], first[2]);
  facts[8] = fact_of(tag_text(record, "UTCTime"));
  const std::string round = tag_text(record, "Round");
  std::string_view rest = round;
  const std::vector<int> numbers = take_numbers(rest);
  const bool is_plain = numbers.size() <= 3 && rest.find_first_not_of("?.-") == std::string_view::npos;
  set_parts(facts.data() + 3, numbers, is_plain ? "" : std::string_view(round));
  // Where no player is named, a tag that Arbiter does not know may name them.
  std::string other_tags;
  for (const Token& token :
       std::span(record.tokens).first(players[0].empty() && players[1].empty() ? record.tokens.size() : 0)) {
    if (token.kind == TokenKind::Tag && !is_common_tag(record.tag_name(token))) other_tags += record.text_of(token);
  }
  facts[6] = fact_of(other_tags);
  facts.back() = fact_of(score_of(record));
  extras = with_text(facts.back(), notes > 0 ? trimmed(record.text) : record.text.substr(0, end_of_tags));
}

Message Copy::why(const std::string& kept) const {
  if (reason == CutShort) return msg("A copy of the game at {place}, cut short", kept);
  return reason == OtherNames ? msg("A copy of the game at {place}, with the names written otherwise", kept)
                              : msg("A copy of the game at {place}", kept);
}

/// Finds the copies among games that open alike.
class CopyFinder::Comparison {
 public:
  Comparison(const CopyFinder& finder, const GameReader& read) : finder_(finder), games_(finder.games_), read_(read) {}

  void compare(std::vector<std::uint32_t>& games, std::vector<Copies>& found) {
    // They lie far apart, and the sort would wait for one at a time.
    for (const std::uint32_t game : games) {
      __builtin_prefetch(&games_[game]);
      __builtin_prefetch(&games_[game].players.back());
    }
    // A game comes after those that it may be the beginning of, and beside those that are most like it.
    std::ranges::stable_sort(games, std::greater{}, [&](std::uint32_t number) {
      const Game& game = games_[number];
      return std::tie(game.plies, game.line, game.players, game.facts);
    });
    for (const std::uint32_t game : games) by_line_[games_[game].line];
    for (const std::uint32_t game : games) place(game, games);
    for (Group& group : groups_) {
      if (group.members.size() > 1) found.push_back(choose(group.members));
    }
  }

 private:
  struct Group {
    /// With the facts of all, and their fullest names.
    Game known;
    std::vector<std::uint32_t> members;
  };

  const Name& name(Player player) {
    return names_.try_emplace(player.hash, finder_.names_[player.number]).first->second;
  }

  static bool agree(const Game& one, const Game& other) {
    return std::ranges::equal(one.facts, other.facts, [](auto a, auto b) { return a == b || a == 0 || b == 0; });
  }

  /// Spares most games a second reading, which costs as much as some thousand of these tests.
  [[nodiscard]] bool may_go_on_from_one(const Game& game, std::span<const std::uint32_t> all) const {
    constexpr std::size_t kMostTested = 1000;
    for (std::size_t back = 1; games_[all[all.size() - back]].plies < game.plies; ++back) {
      if (back > kMostTested || agree(game, games_[all[all.size() - back]])) return true;
    }
    return false;
  }

  bool fits(const Game& game, const Game& known) {
    const bool is_cut_short = game.plies < known.plies;
    // What goes on past a game's result is analysis.
    if (!agree(known, game) || (is_cut_short && known.facts.back() < game.facts.back())) return false;
    if (game.players == known.players && !is_cut_short) return true;
    bool shares_a_player = false;
    for (const std::size_t side : {0, 1}) {
      const Name& one = name(game.players[side]);
      const Name& other = name(known.players[side]);
      if (one.is_unknown() || other.is_unknown()) continue;
      if (!one.can_be(other, Name::Likeness::Loose)) return false;
      shares_a_player = true;
    }
    // A line of theory with no names is the beginning of many games, and a copy of none.
    return shares_a_player || !is_cut_short;
  }

  void place(std::uint32_t number, std::span<const std::uint32_t> all) {
    // Looking further among the games with one main line would take quadratic time.
    constexpr std::size_t kMostCompared = 200;
    const Game& game = games_[number];
    std::vector<std::uint32_t>& alike = by_line_[game.line];
    for (std::size_t back = 1; back <= std::min(alike.size(), kMostCompared); ++back) {
      Group& group = groups_[alike[alike.size() - back]];
      if (!fits(game, group.known)) continue;
      std::ranges::transform(group.known.facts, game.facts, group.known.facts.begin(), std::bit_or{});
      for (const std::size_t side : {0, 1}) {
        Player& known = group.known.players[side];
        if (known != game.players[side] && name(game.players[side]).fullness() > name(known).fullness())
          known = game.players[side];
      }
      return group.members.push_back(number);
    }
    alike.push_back(groups_.size());
    const auto offer = [&](std::uint64_t line) {
      if (const auto shorter = by_line_.find(line); shorter != by_line_.end() && line != game.line)
        shorter->second.push_back(groups_.size());
    };
    if (may_go_on_from_one(game, all)) hash_main_line(read_(number).record, offer, [](const Token&) {});
    groups_.push_back({game, {number}});
  }

  Copies choose(std::vector<std::uint32_t>& members) const {
    std::ranges::sort(members);
    Copies copies{*std::ranges::max_element(members, {}, [&](std::uint32_t number) {
      const Game& game = games_[number];
      return std::tuple(game.plies, game.notes, -std::ranges::count(game.facts, 0), game.tags);
    })};
    const Game& kept = games_[copies.kept];
    std::set<std::uint64_t> extras{kept.extras};
    for (const std::uint32_t number : members) {
      const Game& game = games_[number];
      const Copy::Reason reason = game.plies < kept.plies        ? Copy::CutShort
                                  : game.players != kept.players ? Copy::OtherNames
                                                                 : Copy::Same;
      if (number != copies.kept) copies.others.push_back({number, reason, extras.insert(game.extras).second});
    }
    return copies;
  }

  const CopyFinder& finder_;
  const std::deque<Game>& games_;
  const GameReader& read_;
  std::unordered_map<std::uint32_t, Name> names_;
  std::vector<Group> groups_;
  /// For each game's main line, the groups that have it or go on from it.
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> by_line_;
};

void CopyFinder::add(const Fingerprint& game) {
  const auto player_named = [this](const std::string& name) {
    const std::uint64_t hash = with_text(0, name);
    Player& recent = recent_players_[static_cast<std::uint32_t>(hash) % recent_players_.size()];
    if (recent.number == UINT32_MAX || recent.hash != hash >> 32U) {
      recent = {static_cast<std::uint32_t>(hash >> 32U), static_cast<std::uint32_t>(names_.size())};
      names_.push_back(name);
    }
    return recent;
  };
  by_opening_.emplace_back(game.opening, games_.size());
  games_.push_back({game, {player_named(game.players[0]), player_named(game.players[1])}});
}

std::vector<Copies> CopyFinder::find(const GameReader& read) && {
  std::ranges::sort(by_opening_);
  std::vector<Copies> found;
  std::vector<std::uint32_t> games;
  for (auto next = by_opening_.begin(); next != by_opening_.end(); games.clear()) {
    for (const std::uint64_t opening = next->first; next != by_opening_.end() && next->first == opening; ++next)
      games.push_back(next->second);
    if (games.size() > 1) Comparison(*this, read).compare(games, found);
  }
  std::ranges::sort(found, {}, &Copies::kept);
  *this = {};
  return found;
}

}  // namespace arbiter
