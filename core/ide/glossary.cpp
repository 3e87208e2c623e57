#include "core/ide/glossary.hpp"

#include <algorithm>

namespace arbiter {
namespace {

constexpr auto kTags = std::to_array<KnownTag>({
    {"Event", phrase("The tournament or match"), "?"},
    {"Site", phrase("Where the game was played"), "?"},
    {"Date", phrase("The day the game began, as YYYY.MM.DD, with question marks for unknown parts"), "????.??.??"},
    {"Round", phrase("The round of the event"), "?"},
    {"White", phrase("The first player, family name first"), "?"},
    {"Black", phrase("The second player, family name first"), "?"},
    {"Result", phrase("1-0, 0-1, 1/2-1/2, or * for a game that is unfinished"), "*"},
    {"FEN", phrase("The position that the game starts from")},
    {"SetUp", phrase("1 where the game starts from the position in its FEN tag")},
    {"Variant", phrase("Rules other than the standard ones, such as Chess960")},

    {"WhiteElo", phrase("The first player's rating")},
    {"BlackElo", phrase("The second player's rating")},
    {"WhiteTitle", phrase("The first player's title")},
    {"BlackTitle", phrase("The second player's title")},

    {"Opening", phrase("The name of the opening")},
    {"Variation", phrase("The name of the opening's variation")},
    {"Repertoire", phrase("The side whose repertoire this game belongs to: White or Black")},
    {"EventDate", phrase("The day the event began")},
    {"Time", phrase("The local time at which the game began")},
    {"UTCDate", phrase("The day the game began, in UTC")},
    {"UTCTime", phrase("The time at which the game began, in UTC")},
    {"TimeControl", phrase("The thinking time in seconds, and any increment after a plus")},
    {"Termination", phrase("Why the game ended, such as normal, time forfeit or abandoned")},
    {"Annotator", phrase("Who wrote the comments")},
    {"PlyCount", phrase("The number of half-moves")},
});

}  // namespace

std::vector<KnownTag> known_tags(const GameInfo& game) {
  std::vector<KnownTag> tags(kTags.begin(), kTags.end());
  tags.insert(std::ranges::find(tags, "WhiteElo", &KnownTag::name), game.tags.begin(), game.tags.end());
  return tags;
}

}  // namespace arbiter
