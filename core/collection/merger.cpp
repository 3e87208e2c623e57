#include "core/collection/merger.hpp"

#include "core/format/format.hpp"
#include "core/messages/failure.hpp"
#include "core/text/words.hpp"

namespace arbiter {

std::optional<Message> Merger::add(const Analysis& game) {
  // What a merged game takes before its first move.
  constexpr std::size_t kBytesOfAStart = 256;
  if (bytes_ > kMostBytes)
    throw Failure(
        msg("a merge holds at most {limit} MiB of games. Choose fewer with `arbiter find`", kMostBytes >> 20U));
  const Record& record = game.record;
  const Diagnostic* error = game.first_error();
  if (!record.is_game() && error == nullptr) {
    if (game.segment->info.kind == SegmentKind::Heading) heading_.push_back(joined(split_words(record.text), " "));
    for (const Token& comment : record.tokens) heading_.emplace_back(trimmed(comment_text(record, comment)));
    return std::nullopt;
  }
  if (error != nullptr || !record.start) {
    const std::string text = std::string(trimmed(record.text)) + "\n";
    aside_.emplace_back(text, separator_after(record, text));
    bytes_ += text.size();
    return msg("This game is left as it is: {reason}", error != nullptr
                                                           ? msg("it has an error. {error}", error->message)
                                                           : msg("its position or its rules are not known"));
  }
  MergedGame*& merged = by_start_[record.start->setup().fields];
  bytes_ += merged == nullptr ? kBytesOfAStart : -merged->bytes();
  last_ = merged = merged != nullptr ? merged : &games_.emplace_back(game);
  merged->add(record);
  for (const std::string& words : std::exchange(heading_, {})) merged->add_words(words);
  bytes_ += merged->bytes();
  return std::nullopt;
}

std::vector<MergedGame*> Merger::graft() {
  const auto rules_of = [](const MergedGame& game) {
    Setup setup = game.start().setup();
    setup.fields[Setup::Position].reset();
    return setup;
  };
  std::vector<MergedGame*> hosts;
  std::multimap<std::uint64_t, MergedGame*> waiting;
  for (MergedGame& game : games_) {
    hosts.push_back(&game);
    if (game.can_be_grafted()) waiting.emplace(game.start().key(), &game);
  }
  // Each goes to the first game that reaches its start, unless that has gone to it.
  std::vector<MergedGame*> seekers = hosts;
  std::stable_partition(seekers.begin(), seekers.end(), [](const MergedGame* game) { return !game->is_set_up(); });
  std::map<MergedGame*, std::vector<std::pair<MergedGame*, MergedGame::Place>>> guests;
  std::map<MergedGame*, MergedGame*> host_of;
  for (MergedGame* host : seekers) {
    if (waiting.empty()) break;
    MergedGame* root = host;
    while (host_of.contains(root)) root = host_of[host] = host_of[root];
    host->each_position([&](MergedGame::Place place, const Board& board) {
      for (auto [next, end] = waiting.equal_range(board.key()); next != end;) {
        MergedGame* guest = next->second;
        const bool fits = guest != root && board.is_same_as(guest->start()) && rules_of(*guest) == rules_of(*host);
        next = fits ? waiting.erase(next) : std::next(next);
        if (!fits) continue;
        guests[host].emplace_back(guest, place);
        host_of[guest] = root;
      }
    });
  }
  std::erase_if(hosts, [&](MergedGame* game) { return host_of.contains(game); });
  for (MergedGame* host : hosts) {
    auto& list = guests[host];
    for (std::size_t next = 0; next < list.size(); ++next) {
      const auto [guest, at] = list[next];
      const std::vector<MergedGame::Place> places = host->graft(std::move(*guest), at);
      for (const auto& [later, place] : guests[guest]) list.emplace_back(later, places[place]);
    }
  }
  return hosts;
}

void Merger::finish(const FormatOptions& layout, const std::function<void(std::string_view)>& print) && {
  for (const std::string& words : heading_) last_ != nullptr ? last_->add_words(words) : print("{" + words + "}\n");
  std::string separator;
  for (MergedGame* game : graft()) {
    const std::optional<std::string> text = std::move(*game).print(layout);
    if (!text) throw Failure(msg("the merged game would not read back the same, so it is not printed"));
    print(std::exchange(separator, "\n"));
    print(*text);
  }
  for (const auto& [text, after] : aside_) print(std::exchange(separator, after) + text);
}

}  // namespace arbiter
