#include "core/collection/copies.hpp"

#include <random>
#include <utility>

#include "core/record/dialect.hpp"
#include "core/record/names.hpp"
#include "core/record/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

class WideHash {
 public:
  void add(std::uint64_t word) { value = {mix_key(value[0], word), mix_key(value[1], word)}; }
  void add(std::string_view text) {
    add(text.size());
    for (std::uint64_t word = 0; !text.empty(); text.remove_prefix(std::min(text.size(), sizeof word))) {
      std::memcpy(&word, text.data(), std::min(text.size(), sizeof word));
      add(word);
    }
  }
  void add_words(std::string_view text) {
    for (const std::string_view word : split_words(text)) add(word);
    add(0);
  }
  /// What cannot be played counts as it is written.
  void add_move(const Record& record, const Token& move) {
    move.status == MoveStatus::Played ? add(std::uint64_t{move.move} << 32U) : add(record.text_of(move));
  }

  std::array<std::uint64_t, 2> value = seed();

 private:
  static std::array<std::uint64_t, 2> seed() {
    static const std::array<std::uint64_t, 2> chosen = [] {
      std::random_device random;
      return std::array{mix_key(random(), std::uint64_t{random()} << 32U),
                        mix_key(random(), std::uint64_t{random()} << 32U)};
    }();
    return chosen;
  }
};

std::uint32_t fact_of(std::string_view text) {
  WideHash hash;
  hash.add(folded(text));
  return text.empty() ? 0 : static_cast<std::uint32_t>(hash.value[0]) | 1U << 31U;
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

std::uint64_t notes_of(const Record& record) {
  WideHash hash;
  bool has_notes = false;
  std::size_t depth = 0;
  for (const Token& token : record.tokens) {
    depth += token.kind == TokenKind::Open ? 1 : token.kind == TokenKind::Close ? -1 : 0;
    if (token.is_move()) hash.add_move(record, token);
    if (token.is_move() || token.kind == TokenKind::Tag || token.kind == TokenKind::Number ||
        token.kind == TokenKind::Outcome || (token.kind == TokenKind::Result && depth == 0) ||
        token.has(Token::Derived))
      continue;
    has_notes = true;
    hash.add_words(token.kind == TokenKind::Comment ? comment_text(record, token) : record.text_of(token));
  }
  return has_notes ? hash.value[0] | 1U : 0;
}

}  // namespace

Fingerprint::Fingerprint(const Record& record) : notes(notes_of(record)) {
  constexpr std::size_t kPliesOfALongGame = 20;
  WideHash same;
  same.add(record.dialect->info.language);
  const std::array<std::string, 2> players = players_of(record);
  for (const std::string& player : players) same.add_words(folded(player));
  // Where no player is named, a tag that Arbiter does not know may name them.
  for (const Token& token :
       players[0].empty() && players[1].empty() ? std::span(record.tokens) : std::span<const Token>()) {
    if (token.kind == TokenKind::Tag && !is_common_tag(record.tag_name(token))) same.add_words(record.text_of(token));
  }
  const Setup setup = record.start ? record.start->setup() : Setup{};
  for (std::size_t field = 0; field < setup.fields.size(); ++field)
    same.add(record.start ? setup.fields[field].value_or("") : tag_text(record, Setup::kTagNames[field]));
  std::size_t plies = 0;
  for (TokenIndex move = record.next_move(kNoToken); move != kNoToken; move = record.next_move(move), ++plies)
    same.add_move(record, record.tokens[move]);
  if (plies < kPliesOfALongGame)
    same.add_words(plies == 0 ? std::string(record.text) : folded(tag_text(record, "Event")));
  hash = same.value;

  const std::string date = tag_text(record, tag_text(record, "Date").empty() ? "UTCDate" : "Date");
  const auto [dates, is_partial] = read_date(date);
  set_parts(facts.data(), std::span(dates.front()).first(dates.size() > 1 ? 1 : dates.front().size()),
            is_partial || dates.size() > 1 ? std::string_view(date) : "");
  const std::string round = tag_text(record, "Round");
  std::string_view rest = round;
  const std::vector<int> numbers = take_numbers(rest);
  const bool is_plain = numbers.size() <= 3 && rest.find_first_not_of("?.-") == std::string_view::npos;
  set_parts(facts.data() + 3, numbers, is_plain ? "" : std::string_view(round));
  facts.back() = fact_of(score_of(record));
}

void CopyFinder::add(const Fingerprint& game) {
  // So many meetings of one pair with one game are no collection's, and looking further would take quadratic time.
  constexpr int kMostCompared = 1'000;
  const std::size_t number = is_kept_.size();
  std::size_t& latest = latest_[game.hash[0]];
  std::size_t next = latest;
  for (int compared = 0; next > 0 && compared < kMostCompared; ++compared, next = games_[next - 1].earlier) {
    Fingerprint& known = games_[next - 1].print;
    const auto agree = [](auto one, auto other) { return one == other || one == 0 || other == 0; };
    if (known.hash != game.hash || !agree(known.notes, game.notes) ||
        !std::ranges::equal(known.facts, game.facts, agree))
      continue;
    const bool is_fuller = known.notes != game.notes
                               ? known.notes == 0
                               : std::ranges::count(game.facts, 0) < std::ranges::count(known.facts, 0);
    is_kept_.push_back(is_fuller);
    if (is_fuller) is_kept_[std::exchange(games_[next - 1].kept, number)] = false;
    known.notes |= game.notes;
    std::ranges::transform(known.facts, game.facts, known.facts.begin(), std::bit_or{});
    return;
  }
  is_kept_.push_back(true);
  games_.push_back({game, number, std::exchange(latest, games_.size() + 1)});
}

}  // namespace arbiter
