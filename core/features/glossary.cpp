#include "core/features/glossary.hpp"

#include <algorithm>
#include <array>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr auto kGlyphs = std::to_array<Glyph>({
    {1, "!", "A good move"},
    {2, "?", "A mistake"},
    {3, "!!", "A brilliant move"},
    {4, "??", "A blunder"},
    {5, "!?", "An interesting move"},
    {6, "?!", "A dubious move"},
    {7, "□", "A forced move"},
    {8, "□", "The only move"},
    {9, "??", "The worst move"},
    {10, "=", "The position is equal"},
    {11, "=", "Equal chances in a quiet position"},
    {12, "=", "Equal chances in an active position"},
    {13, "∞", "The position is unclear"},
    {14, "⩲", "White has a slight advantage"},
    {15, "⩱", "Black has a slight advantage"},
    {16, "±", "White has a clear advantage"},
    {17, "∓", "Black has a clear advantage"},
    {18, "+-", "White is winning"},
    {19, "-+", "Black is winning"},
    {20, "+--", "White has a crushing advantage"},
    {21, "--+", "Black has a crushing advantage"},
    {22, "⨀", "White is in zugzwang"},
    {23, "⨀", "Black is in zugzwang"},
    {26, "○", "White has more space"},
    {27, "○", "Black has more space"},
    {32, "⟳", "White leads in development"},
    {33, "⟳", "Black leads in development"},
    {36, "↑", "White has the initiative"},
    {37, "↑", "Black has the initiative"},
    {40, "→", "White has the attack"},
    {41, "→", "Black has the attack"},
    {44, "=/∞", "White has compensation for the material"},
    {45, "=/∞", "Black has compensation for the material"},
    {132, "⇆", "White has counterplay"},
    {133, "⇆", "Black has counterplay"},
    {138, "⊕", "White is in time trouble"},
    {139, "⊕", "Black is in time trouble"},
    {140, "∆", "With the idea of"},
    {142, "⌓", "Better is"},
    {146, "N", "A novelty"},
});

constexpr std::array<std::pair<std::string_view, int>, 8> kAsciiForms{
    {{"+=", 14}, {"+/=", 14}, {"=+", 15}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"~", 13}, {"TN", 146}}};

constexpr auto kTags = std::to_array<KnownTag>({
    {"Event", "The tournament or match", "?"},
    {"Site", "Where the game was played", "?"},
    {"Date", "The day the game began, as YYYY.MM.DD, with question marks for unknown parts", "????.??.??"},
    {"Round", "The round of the event", "?"},
    {"White", "The first player, family name first", "?"},
    {"Black", "The second player, family name first", "?"},
    {"Result", "1-0, 0-1, 1/2-1/2, or * for a game that is unfinished", "*"},
    {"FEN", "The position that the game starts from", ""},
    {"SetUp", "1 where the game starts from the position in its FEN tag", ""},
    {"Variant", "Rules other than the standard ones, such as Chess960", ""},
    {"Rules", "A toguz house rule: with extra-move, a tuzdyk earns another move", "", "toguz"},
    {"Size", "The width of an Aether board: 3, 4 or 5", "", "aether"},
    {"WhiteElo", "The first player's rating", ""},
    {"BlackElo", "The second player's rating", ""},
    {"WhiteTitle", "The first player's title", ""},
    {"BlackTitle", "The second player's title", ""},
    {"ECO", "The opening's code in the Encyclopaedia of Chess Openings", "", "pgn"},
    {"Opening", "The name of the opening", ""},
    {"Variation", "The name of the opening's variation", ""},
    {"EventDate", "The day the event began", ""},
    {"Time", "The local time at which the game began", ""},
    {"UTCDate", "The day the game began, in UTC", ""},
    {"UTCTime", "The time at which the game began, in UTC", ""},
    {"TimeControl", "The thinking time in seconds, and any increment after a plus", ""},
    {"Termination", "Why the game ended, such as normal, time forfeit or abandoned", ""},
    {"Annotator", "Who wrote the comments", ""},
    {"PlyCount", "The number of half-moves", ""},
});

}  // namespace

std::optional<Glyph> find_glyph(std::string_view mark) {
  std::optional<int> number = mark.starts_with('$') ? parse_count(mark.substr(1), 255) : std::nullopt;
  for (const auto& form : kAsciiForms) {
    if (form.first == mark) number = form.second;
  }
  const auto* found =
      std::ranges::find_if(kGlyphs, [&](const Glyph& glyph) { return glyph.number == number || glyph.symbol == mark; });
  return found == kGlyphs.end() ? std::nullopt : std::optional(*found);
}

std::span<const KnownTag> known_tags() { return kTags; }

}  // namespace arbiter
