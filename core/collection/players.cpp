#include "core/collection/players.hpp"

#include "core/messages/failure.hpp"
#include "core/record/dialect.hpp"
#include "core/record/tags/header.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {

bool is_player_tag(const Dialect& dialect, std::string_view name) {
  const std::array<Phrase, 2>& sides = dialect.game.sides;
  return std::ranges::any_of(std::array{"White", "Black", "P1", "P2", sides[0].id, sides[1].id},
                             [&](std::string_view each) { return is_same_name(each, name); });
}

Renaming::Renaming(std::string_view old_name, std::string_view new_name)
    : old(old_name), value(as_tag_value(trimmed(new_name))) {
  if (old.words().empty() || value.empty() || printable(value) != value)
    throw Failure(msg("A player's name is one line of text, and is not empty"));
}

std::vector<Edit> renamed(const Record& record, std::span<const Renaming> renamings) {
  std::vector<Edit> edits;
  for (const Token& token : record.tokens) {
    if (renamings.empty() || !is_player_tag(record, token)) continue;
    const Name name(record.tag_value(token));
    const auto fitting =
        std::ranges::find_if(renamings, [&](const Renaming& each) { return each.old.has_words_of(name); });
    if (fitting == renamings.end()) continue;
    const bool has_quotes = !token.has(Token::HeaderLine);
    edits.push_back({token.get<TagParts>().value, has_quotes ? fitting->value : without_escapes(fitting->value)});
  }
  return edits;
}

Respellings respellings_in(const Standings& games) {
  Respellings respellings;
  for (const Player& player : games.players(Name::Likeness::Loose)) {
    for (const std::string& spelling : std::span(player.spellings).subspan(1)) respellings[spelling] = player.name();
  }
  return respellings;
}

void report_spellings(const Record& record, const Respellings& respellings, Findings& findings) {
  for (const Token& token : record.tokens) {
    const auto usual =
        is_player_tag(record, token) ? respellings.find(trimmed(record.tag_value(token))) : respellings.end();
    if (usual == respellings.end()) continue;
    const Span span = token.get<TagParts>().value;
    findings
        .add(Code::PlayerSpelling, span,
             msg("Other games may have this player as \"{name}\"", excerpt(usual->second, 80)))
        .change_to(span, as_tag_value(usual->second), false);
    findings.drop(ignored_codes(record));
  }
}

Owner::Owner(std::span<const std::string> me, const Standings& file) : names_(me.begin(), me.end()) {
  std::vector<Player> players = me.empty() ? file.players() : std::vector<Player>();
  std::erase_if(players, [&](const Player& player) { return 5 * player.games < 4 * file.games(); });
  // Both players of a match are in every game.
  if (players.size() != 1 || players.front().games < 2 || Name(players.front().name()).is_unknown()) return;
  guess_ = players.front().name();
  for (const std::string& spelling : players.front().spellings) names_.emplace_back(spelling);
}

bool Owner::plays_in(const Standings& games) const {
  return std::ranges::any_of(games.players(), [this](const Player& player) {
    return std::ranges::any_of(names_, [&](const Name& own) { return own.can_be(Name(player.name())); });
  });
}

std::optional<Side> Owner::side_in(const Record& record) const {
  // `Orlin,V` can be Vera, but not in a game against `Vera Orlin`.
  const auto likeness = [this](const std::string& player) {
    const Name name(player);
    int best = 0;
    for (const Name& own : names_)
      best = std::max(best, own.has_words_of(name) ? 2 : guess_.empty() && own.can_be(name) ? 1 : 0);
    return best;
  };
  const auto [first, second] = players_of(record);
  const int lead = likeness(first) - likeness(second);
  return lead == 0 ? std::nullopt : std::optional(lead > 0 ? Side::First : Side::Second);
}

}  // namespace arbiter
