#include "core/publish/game/orientation.hpp"

#include "core/record/dialect.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/lines.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// An option is a line of the text that the game's reader does not get.
std::string orientation_option(const Segment& block) {
  constexpr std::string_view kKey = "orientation:";
  if (block.stands_alone()) return "";
  for (std::size_t line = 0; line < block.text.size(); line = next_line_start(block.text, line)) {
    const std::size_t end = line_end(block.text, line);
    const std::size_t at = std::min(block.text.find_first_not_of("> \t", line), end);
    const std::string words = to_lower(std::string_view(block.text).substr(at, end - at));
    if (words.starts_with(kKey) && block.readable()[at] == ' ') return words.substr(kKey.size());
  }
  return "";
}

}  // namespace

std::optional<Side> orientation_of(const Analysis& game, std::vector<Message>& remarks) {
  std::string wish = orientation_option(*game.segment);
  std::erase_if(wish, [](char c) { return c == '"' || c == '\''; });
  if (wish.empty()) wish = tag_text(game.record, "Orientation");
  if (wish.empty()) return std::nullopt;
  const GameInfo& rules = game.record.dialect->game;
  for (const Side side : {Side::First, Side::Second}) {
    // All three games take the names of PGN's tags for the players.
    for (const char* name : {rules.sides[index_of(side)].id, side == Side::First ? "White" : "Black"}) {
      if (variant_key(wish) == variant_key(name)) return side;
    }
  }
  remarks.push_back(msg("The orientation \"{name}\" is not known. The choices are {names}", excerpt(trimmed(wish)),
                        to_lower(std::string(rules.sides[0].id) + ", " + rules.sides[1].id)));
  return std::nullopt;
}

}  // namespace arbiter
