#include "core/games/game.hpp"

#include "core/games/board.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {

std::string Setup::as_tags() const {
  std::string tags;
  for (std::size_t field = 0; field < fields.size(); ++field) {
    if (fields[field]) tags += "[" + std::string(kTagNames[field]) + " \"" + *fields[field] + "\"]\n";
  }
  return tags;
}

std::string variant_key(std::string_view name) {
  std::string key = to_lower(name);
  std::erase_if(key, [](char c) { return std::string_view(" \t-_./?").find(c) != std::string_view::npos; });
  return key;
}

SetupFault unknown_variant(Setup::Field field, std::string_view name) {
  return {Code::UnknownVariant, field,
          msg("Arbiter does not know the rules of \"{text}\", so the moves are not judged", excerpt(name))};
}

SetupFault bad_position(std::string_view part, const Message& why) {
  return {Code::BadPosition, Setup::Position, msg("Bad position: {reason}", why), part};
}

Message state_of_play(const Board& board) {
  if (const std::optional<Ending> ending = board.ending())
    return msg("{ending} ({result})", ending->description.capitalised(), marker_of(ending->result));
  return msg("{player} to move", board.player());
}

}  // namespace arbiter
