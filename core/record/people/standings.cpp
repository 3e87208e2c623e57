#include "core/record/people/standings.hpp"

#include "core/record/tags/tags.hpp"

namespace arbiter {

/// Sorts spellings into people, the fullest first.
class Standings::Grouping {
 public:
  /// The numbers of one person's spellings.
  using Person = std::vector<std::uint32_t>;

  Grouping(const std::deque<Spelling>& spellings, Name::Likeness likeness)
      : spellings_(spellings), likeness_(likeness) {
    struct Rank {
      std::pair<std::size_t, std::size_t> fullness;
      std::size_t games;
      std::uint32_t spelling;
    };
    std::vector<Rank> order;
    std::vector<std::size_t> literals;
    names_.reserve(spellings.size());
    for (const Spelling& spelling : spellings) {
      const Name& name = names_.emplace_back(spelling.text);
      order.push_back({name.fullness(), spelling.score.games, static_cast<std::uint32_t>(order.size())});
      literals.push_back(name.literals());
    }
    std::ranges::stable_sort(order, std::greater{},
                             [](const Rank& each) { return std::tie(each.fullness, each.games); });
    std::ranges::sort(literals);
    for (const Rank& each : order) {
      // Most accounts are the only name with their numbers, and so need no comparing.
      const auto [first, end] = std::equal_range(literals.begin(), literals.end(), names_[each.spelling].literals());
      end - first == 1 ? people.push_back({each.spelling}) : place(each.spelling);
    }
  }

  std::vector<Person> people;

 private:
  [[nodiscard]] std::pair<std::size_t, std::size_t> fullness(std::uint32_t spelling) const {
    return names_[spelling].fullness();
  }

  [[nodiscard]] bool fits(std::uint32_t spelling, const Person& person) const {
    const Name& name = names_[spelling];
    return std::ranges::any_of(person, [&](std::uint32_t each) { return name.can_be(names_[each], likeness_); }) &&
           std::ranges::all_of(person, [&](std::uint32_t each) {
             return name.can_be(names_[each], Name::Likeness::Loose) &&
                    std::ranges::count(spellings_[spelling].opponents, each) == 0;
           });
  }

  /// The people who have the rarest word of a name. Every whole word of it is in a fuller name of the same person.
  [[nodiscard]] std::vector<std::uint32_t> candidates(const std::vector<std::vector<std::uint64_t>>& words) const {
    // A name that only so many others share tells nobody apart, and comparing all would take quadratic time.
    std::size_t fewest = 200;
    std::vector<std::uint32_t> found;
    for (const std::vector<std::uint64_t>& sounds : words) {
      std::vector<std::uint32_t> sharing;
      for (const std::uint64_t sound : sounds) {
        const auto known = by_sound_.find(sound);
        if (known != by_sound_.end())
          std::copy_n(known->second.begin(), std::min(known->second.size(), fewest), std::back_inserter(sharing));
      }
      if (sharing.size() < fewest) fewest = (found = std::move(sharing)).size();
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

  void place(std::uint32_t spelling) {
    constexpr std::size_t kMostSpellings = 50;
    std::vector<std::vector<std::uint64_t>> words;
    for (const Name::Word& word : names_[spelling].words()) {
      if (!word.is_initial) words.push_back(names_[spelling].keys_of(word));
    }
    std::vector<std::uint32_t> fitting = candidates(words);
    std::erase_if(fitting,
                  [&](auto each) { return people[each].size() >= kMostSpellings || !fits(spelling, people[each]); });
    // `Orlin,V` may be either of two, and is still `V. Orlin`.
    if (fitting.size() > 1)
      std::erase_if(fitting, [&](auto each) { return fullness(people[each].front()) != fullness(spelling); });
    if (fitting.size() == 1) return people[fitting.front()].push_back(spelling);
    for (const std::vector<std::uint64_t>& sounds : words) {
      for (const std::uint64_t sound : sounds) by_sound_[sound].push_back(people.size());
    }
    people.push_back({spelling});
  }

  const std::deque<Spelling>& spellings_;
  Name::Likeness likeness_;
  std::vector<Name> names_;
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> by_sound_;
};

void Standings::add(const std::array<std::string, 2>& players, Result result) {
  std::array<std::optional<std::uint32_t>, 2> numbers;
  for (const Side side : {Side::First, Side::Second}) {
    const std::string& name = players[index_of(side)];
    if (name.empty() || is_same_name(name, "bye")) continue;
    auto known = numbers_.find(name);
    if (known == numbers_.end())
      known = numbers_.emplace(spellings_.emplace_back(Spelling{name}).text, numbers_.size()).first;
    numbers[index_of(side)] = known->second;
    Score& score = spellings_[known->second].score;
    ++score.games;
    if (result == Result::Draw) {
      ++score.draws;
    } else if (result != Result::Unfinished) {
      ++((result == Result::FirstWins) == (side == Side::First) ? score.wins : score.losses);
    }
  }
  games_ += numbers[0] || numbers[1] ? 1 : 0;
  if (!numbers[0] || !numbers[1]) return;
  spellings_[*numbers[0]].opponents.push_back(*numbers[1]);
  spellings_[*numbers[1]].opponents.push_back(*numbers[0]);
}

std::vector<Player> Standings::players(Name::Likeness likeness) const {
  std::vector<Player> players;
  const Grouping grouping(spellings_, likeness);
  for (const Grouping::Person& person : grouping.people) {
    Player& player = players.emplace_back();
    for (const std::uint32_t number : person) {
      const Spelling& spelling = spellings_[number];
      player.spellings.push_back(spelling.text);
      for (const auto count : {&Score::games, &Score::wins, &Score::draws, &Score::losses})
        player.*count += spelling.score.*count;
    }
  }
  // Of equal points, those from fewer games are the better, and then those with more wins.
  std::ranges::sort(players, [](const Player& one, const Player& other) {
    return std::forward_as_tuple(other.points(), one.games, other.wins, one.name()) <
           std::forward_as_tuple(one.points(), other.games, one.wins, other.name());
  });
  return players;
}

}  // namespace arbiter
