#include "core/collection/copies.hpp"

#include <bit>
#include <set>
#include <unordered_map>

#include "core/collection/combined_tags.hpp"
#include "core/collection/player_index.hpp"
#include "core/collection/tag_order.hpp"
#include "core/record/tags/header.hpp"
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

/// But for a result that only repeats the tag, such as a game gets in order to stand among others.
std::uint64_t hash_of_text(const Record& record) {
  const std::string_view repeated = marker_of(tagged_result(record).value_or(Result::Unfinished));
  std::uint64_t hash = 0;
  for (const Token& token : record.tokens) {
    if (token.kind != TokenKind::Result || record.text_of(token) != repeated)
      hash = with_words(hash, record.text_of(token));
  }
  return hash;
}

std::uint64_t start_of(const Record& record) {
  std::uint64_t hash = with_text(0, record.dialect->info.language);
  if (record.start) return mix_key(mix_key(hash, record.start->key()), record.start->ply());
  for (const std::string_view tag : Setup::kTagNames) hash = with_text(hash, tag_text(record, tag));
  return hash;
}

/// Calls `on_move` with the hash of the main line after each of its moves, and `on_other` with each other token but
/// the numbers.
template <class OnMove, class OnOther>
[[gnu::always_inline]] inline void hash_main_line(const Record& record, OnMove on_move, OnOther on_other) {
  std::size_t depth = 0;
  std::uint64_t hash = start_of(record);
  for (const Token& token : record.tokens) {
    if (token.status == MoveStatus::Played && depth == 0) [[likely]] {
      // One multiplication, since each move waits for the one before.
      on_move(hash = std::rotl((hash ^ token.move) * 0x9E3779B97F4A7C15ULL, 29));
    } else if (token.kind == TokenKind::Number) {
      continue;
    } else if (token.kind == TokenKind::Tag || token.kind == TokenKind::Comment) [[likely]] {
      on_other(token);
    } else if (token.is_move() && depth == 0) {
      // What cannot be played counts as it is written.
      on_move(hash = with_text(hash, record.text_of(token)));
    } else {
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

/// What one walk through the tokens finds.
struct Census {
  std::uint64_t line = 0;
  std::uint64_t opening = 0;
  std::uint32_t plies = 0;
  std::uint32_t notes = 0;
  std::uint32_t tags = 0;
  Offset end_of_tags = 0;
  bool has_implied_tag = false;
};

[[gnu::noinline]] Census census_of(const Record& record) {
  Census census;
  const auto add_move = [&](std::uint64_t hash) {
    census.line = hash;
    if (++census.plies == kPliesOfALongGame) [[unlikely]]
      census.opening = hash;
  };
  hash_main_line(record, add_move, [&](const Token& token) {
    if (token.kind == TokenKind::Tag) {
      ++census.tags;
      census.end_of_tags = token.span.end;
      census.has_implied_tag |= token.get<TagParts>().name_size == 0;
    } else if (token.kind != TokenKind::Outcome && token.kind != TokenKind::Result && !token.has(Token::Derived)) {
      ++census.notes;
    }
  });
  return {census};  // a copy, so that the loop keeps its counts in registers
}

void set_date(GameFacts::Facts& facts, std::string_view text) {
  auto [dates, is_partial] = read_date(text);
  Date& date = dates.front();
  if (std::optional<Date> parts = is_partial ? date_with_gap(text) : std::nullopt) {
    date = *std::move(parts);
    std::ranges::transform(date, facts.begin(), [](int part) { return part == 0 ? 0 : part + 1U; });
  } else {
    set_parts(facts.data(), std::span(date).first(dates.size() > 1 ? 1 : date.size()), is_partial ? text : "");
  }
  // Of "05.03.2024" the year is known, and the two other numbers, but not which is the month.
  if (date.size() == 3 && date[1] != 0 && date[2] != 0)
    facts[7] = 100U * std::min(date[1], date[2]) + std::max(date[1], date[2]);
}

GameFacts::Facts facts_of(const Record& record, bool names_a_player) {
  GameFacts::Facts facts{};
  set_date(facts, value_of_tag(record, "Date"));
  facts[8] = fact_of(written_tag(record, "UTCTime"));
  // A copy may have left out the seconds.
  facts[9] = fact_of(written_tag(record, "Time").substr(0, std::size("hh:mm") - 1));
  const std::string_view round = written_tag(record, "Round");
  std::string_view rest = round;
  const std::vector<int> numbers = take_numbers(rest);
  const bool is_plain = numbers.size() <= 3 && rest.find_first_not_of("?.-") == std::string_view::npos;
  set_parts(facts.data() + 3, numbers, is_plain ? "" : round);
  // Where no player is named, a tag that Arbiter does not know may name them.
  std::string other_tags;
  for (const Token& token : std::span(record.tokens).first(names_a_player ? 0 : record.tokens.size())) {
    if (token.kind == TokenKind::Tag && !is_common_tag(subject_of_tag(record.tag_name(token))))
      other_tags += record.text_of(token);
  }
  facts[6] = fact_of(other_tags);
  facts.back() = fact_of(score_of(record) + (is_result_disputed(record) ? tag_text(record, "Result") : ""));
  return facts;
}

}  // namespace

Fingerprint::Fingerprint(const Record& record) : players(players_of(record)) {
  const Census census = census_of(record);
  line = census.line;
  opening = census.opening;
  plies = census.plies;
  notes = std::min<std::uint32_t>(census.notes, UINT16_MAX);
  tags = std::min<std::uint32_t>(census.tags, UINT16_MAX);
  end_of_tags = census.has_implied_tag || record.find_tag("Result") == nullptr ? 0 : census.end_of_tags;
  if (plies < kPliesOfALongGame)
    opening = line = plies == 0 ? hash_of_text(record) : with_words(line, folded(tag_text(record, "Event")));
  facts = facts_of(record, !players[0].empty() || !players[1].empty());
  extras = with_text(facts.back(), notes > 0 ? trimmed(record.text) : record.text.substr(0, census.end_of_tags));
}

Message Copy::why(const std::string& kept) const {
  if (reason == CutShort) return msg("A copy of the game at {place}, cut short", kept);
  return reason == OtherNames ? msg("A copy of the game at {place}, with the names written otherwise", kept)
                              : msg("A copy of the game at {place}", kept);
}

/// Finds the copies among games that open alike.
class CopyFinder::Comparison {
 public:
  Comparison(CopyFinder& finder, const GameReader& read) : finder_(finder), games_(finder.games_), read_(read) {}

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
      if (group.members.size() < 2) continue;
      const std::span all(group.members);
      std::set<std::uint32_t> doubtful;
      for (const std::uint32_t game : all) {
        if (is_in_doubt(game, group)) doubtful.insert(game);
      }
      const auto apart = std::partition(all.begin(), all.end(),
                                        [&](auto game) { return games_[game].notes == 0 || !doubtful.contains(game); });
      for (const auto members : {std::span(all.begin(), apart), std::span(apart, all.end())}) {
        if (members.size() > 1) found.push_back(choose(members, doubtful));
      }
    }
  }

 private:
  /// What it points to is read when it is first needed.
  struct NamedGame : Game {
    std::array<const Name*, 2> names{};
    PlayerIndex::Players signatures{};
    /// Those of the signatures, at hand.
    std::array<Name::Filter, 2> filters{};
  };
  struct Group {
    /// With the facts of all, and their fullest names.
    NamedGame known;
    std::vector<std::uint32_t> members;
  };
  /// The groups that have one main line, or go on from it.
  struct Alike {
    std::vector<std::uint32_t> groups;
    /// Null while they are few.
    std::unique_ptr<PlayerIndex> index;
  };

  const Name& name(NamedGame& game, std::size_t side) {
    const Spelling player = game.players[side];
    if (game.names[side] == nullptr)
      game.names[side] = &names_.try_emplace(player.hash, finder_.names_[player.number]).first->second;
    return *game.names[side];
  }

  PlayerIndex::Players signatures(NamedGame& game) {
    for (const std::size_t side : {0, 1}) {
      if (game.signatures[side] != nullptr) continue;
      const std::uint32_t number = game.players[side].number;
      std::unique_ptr<Name::Signature>& known = finder_.signatures_[number];
      if (!known) known = std::make_unique<Name::Signature>(Name(finder_.names_[number]).signature());
      game.signatures[side] = known.get();
      game.filters[side] = known->filter;
    }
    return game.signatures;
  }

  static bool agree(const Game& one, const Game& other) {
    // With no branch, this is a few vector instructions.
    unsigned differs = 0;
    for (std::size_t fact = 0; fact < one.facts.size(); ++fact)
      differs |= (one.facts[fact] != other.facts[fact]) & (one.facts[fact] != 0) & (other.facts[fact] != 0);
    return differs == 0;
  }

  /// Spares most games a second reading, which costs as much as some thousand of these tests.
  [[nodiscard]] bool may_go_on_from_one(const Game& game, std::span<const std::uint32_t> all) const {
    constexpr std::size_t kMostTested = 1000;
    for (std::size_t back = 1; games_[all[all.size() - back]].plies < game.plies; ++back) {
      if (back > kMostTested || agree(game, games_[all[all.size() - back]])) return true;
    }
    return false;
  }

  static bool may_have_same_players(const NamedGame& one, const NamedGame& other) {
    return one.filters[0].meets(other.filters[0]) && one.filters[1].meets(other.filters[1]);
  }

  bool fits(NamedGame& game, NamedGame& known) {
    const bool is_cut_short = game.plies < known.plies;
    // What goes on past a game's result is analysis.
    if (!agree(known, game) || (is_cut_short && known.facts.back() < game.facts.back())) return false;
    if (game.players == known.players && !is_cut_short) return true;
    if (has_other_players_) {
      signatures(game);
      signatures(known);
      if (!may_have_same_players(game, known)) return false;
    }
    bool shares_a_player = false;
    for (const std::size_t side : {0, 1}) {
      const Name& one = name(game, side);
      const Name& other = name(known, side);
      if (one.is_unknown() || other.is_unknown()) continue;
      if (!one.can_be(other, Name::Likeness::Loose)) {
        has_other_players_ = true;
        return false;
      }
      shares_a_player = true;
    }
    // A line of theory with no names is the beginning of many games, and a copy of none.
    return shares_a_player || !is_cut_short;
  }

  /// The latest group that the game fits, or null.
  Group* group_among(std::span<const std::uint32_t> groups, NamedGame& game, const Group* but) {
    // Looking further would take quadratic time.
    constexpr std::size_t kMostCompared = 200;
    for (std::size_t back = 1; back <= std::min(groups.size(), kMostCompared); ++back) {
      Group& group = groups_[groups[groups.size() - back]];
      if (may_have_same_players(game, group.known) && &group != but && fits(game, group.known)) return &group;
    }
    return nullptr;
  }

  Group* group_for(NamedGame& game, Alike& alike, const Group* but = nullptr) {
    constexpr std::size_t kFewGroups = 64;
    if (alike.groups.size() <= kFewGroups) return group_among(alike.groups, game, but);
    if (!alike.index) alike.index = std::make_unique<PlayerIndex>();
    for (const std::uint32_t group : std::span(alike.groups).subspan(alike.index->size()))
      alike.index->add(group, signatures(groups_[group].known));
    const std::vector<const PlayerIndex::Games*> lists = alike.index->lists_for(signatures(game));
    for (const PlayerIndex::Games* list : lists) {
      if (Group* group = group_among(*list, game, but)) return group;
    }
    return lists.empty() ? group_among(alike.groups, game, but) : nullptr;
  }

  /// Its notes and tags may as well be about another game, as those of "Orlin" where Vera and Victor have played its
  /// moves.
  bool is_in_doubt(std::uint32_t number, const Group& own) {
    NamedGame game{games_[number]};
    if (game.notes == 0 && game.players == own.known.players && game.facts == own.known.facts) return false;
    return group_for(game, by_line_[game.line], &own) != nullptr;
  }

  void place(std::uint32_t number, std::span<const std::uint32_t> all) {
    NamedGame game{games_[number]};
    Alike& alike = by_line_[game.line];
    if (Group* group = group_for(game, alike)) {
      NamedGame& known = group->known;
      std::ranges::transform(known.facts, game.facts, known.facts.begin(), std::bit_or{});
      for (const std::size_t side : {0, 1}) {
        if (known.players[side] == game.players[side] || name(game, side).fullness() <= name(known, side).fullness())
          continue;
        known.players[side] = game.players[side];
        known.names[side] = game.names[side];
        known.signatures[side] = game.signatures[side];
        known.filters[side] = game.filters[side];
      }
      return group->members.push_back(number);
    }
    alike.groups.push_back(groups_.size());
    const auto offer = [&](std::uint64_t line) {
      if (const auto shorter = by_line_.find(line); shorter != by_line_.end() && line != game.line)
        shorter->second.groups.push_back(groups_.size());
    };
    if (may_go_on_from_one(game, all))
      hash_main_line(analyse(read_(number, Extent::Whole), Severities::none()).record, offer, [](const Token&) {});
    groups_.push_back({game, {number}});
  }

  [[nodiscard]] Copies choose(std::span<std::uint32_t> members, const std::set<std::uint32_t>& doubtful) const {
    std::ranges::sort(members);
    Copies copies{*std::ranges::max_element(members, {}, [&](std::uint32_t number) {
      const Game& game = games_[number];
      return std::tuple(game.plies, game.notes, !doubtful.contains(number), -std::ranges::count(game.facts, 0),
                        game.tags);
    })};
    const Game& kept = games_[copies.kept];
    std::set<std::uint64_t> extras{kept.extras};
    for (const std::uint32_t number : members) {
      const Game& game = games_[number];
      const Copy::Reason reason = game.plies < kept.plies        ? Copy::CutShort
                                  : game.players != kept.players ? Copy::OtherNames
                                                                 : Copy::Same;
      const bool has_other_result = game.facts.back() != 0 && game.facts.back() != kept.facts.back();
      const Extent may_add = !extras.insert(game.extras).second   ? Extent::Nothing
                             : game.notes > 0 || has_other_result ? Extent::Whole
                                                                  : Extent::Tags;
      if (number != copies.kept)
        copies.others.push_back(
            {number, reason, may_add, doubtful.contains(number) && !doubtful.contains(copies.kept)});
    }
    return copies;
  }

  CopyFinder& finder_;
  const std::deque<Game>& games_;
  const GameReader& read_;
  std::unordered_map<std::uint32_t, Name> names_;
  std::vector<Group> groups_;
  /// Some games differ only in their players. Until then, signatures cost more than they spare.
  bool has_other_players_ = false;
  /// For each game's main line.
  std::unordered_map<std::uint64_t, Alike> by_line_;
};

void CopyFinder::add(const Fingerprint& game) {
  constexpr std::size_t kMostRecentNames = 1U << 18U;
  if (const std::size_t room = std::min(8 * (names_.size() + 16), kMostRecentNames); recent_names_.size() < room)
    recent_names_.assign(std::bit_ceil(room), {});
  const auto player_named = [this](const std::string& name) {
    const std::uint64_t hash = with_text(0, name);
    Spelling& recent = recent_names_[hash & (recent_names_.size() - 1)];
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
  signatures_.resize(names_.size());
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
