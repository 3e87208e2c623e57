#include "core/record/notes/glyphs.hpp"

#include <algorithm>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr auto kGlyphs = std::to_array<Glyph>({
    {1, "!", message_id("A good move")},
    {2, "?", message_id("A mistake")},
    {3, "!!", message_id("A brilliant move")},
    {4, "??", message_id("A blunder")},
    {5, "!?", message_id("An interesting move")},
    {6, "?!", message_id("A dubious move")},
    {7, "□", message_id("A forced move")},
    {8, "□", message_id("The only move")},
    {9, "??", message_id("The worst move")},
    {10, "=", message_id("The position is equal")},
    {11, "=", message_id("Equal chances in a quiet position")},
    {12, "=", message_id("Equal chances in an active position")},
    {13, "∞", message_id("The position is unclear")},
    {14, "⩲", message_id("{player} has a slight advantage"), Side::First},
    {15, "⩱", message_id("{player} has a slight advantage"), Side::Second},
    {16, "±", message_id("{player} has a clear advantage"), Side::First},
    {17, "∓", message_id("{player} has a clear advantage"), Side::Second},
    {18, "+-", message_id("{player} is winning"), Side::First},
    {19, "-+", message_id("{player} is winning"), Side::Second},
    {20, "+--", message_id("{player} has a crushing advantage"), Side::First},
    {21, "--+", message_id("{player} has a crushing advantage"), Side::Second},
    {22, "⨀", message_id("{player} is in zugzwang"), Side::First},
    {23, "⨀", message_id("{player} is in zugzwang"), Side::Second},
    {26, "○", message_id("{player} has more space"), Side::First},
    {27, "○", message_id("{player} has more space"), Side::Second},
    {32, "⟳", message_id("{player} leads in development"), Side::First},
    {33, "⟳", message_id("{player} leads in development"), Side::Second},
    {36, "↑", message_id("{player} has the initiative"), Side::First},
    {37, "↑", message_id("{player} has the initiative"), Side::Second},
    {40, "→", message_id("{player} has the attack"), Side::First},
    {41, "→", message_id("{player} has the attack"), Side::Second},
    {44, "=/∞", message_id("{player} has compensation for the material"), Side::First},
    {45, "=/∞", message_id("{player} has compensation for the material"), Side::Second},
    {132, "⇆", message_id("{player} has counterplay"), Side::First},
    {133, "⇆", message_id("{player} has counterplay"), Side::Second},
    {138, "⊕", message_id("{player} is in time trouble"), Side::First},
    {139, "⊕", message_id("{player} is in time trouble"), Side::Second},
    {140, "∆", message_id("With the idea of")},
    {141, "∇", message_id("Aimed against")},
    {142, "⌓", message_id("Better is")},
    {143, "≤", message_id("Worse is")},
    {144, "=", message_id("As good is")},
    {145, "RR", message_id("The editor adds")},
    {146, "N", message_id("A novelty")},
});

constexpr std::array<std::pair<std::string_view, int>, 8> kAsciiForms{
    {{"+=", 14}, {"+/=", 14}, {"=+", 15}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"~", 13}, {"TN", 146}}};

/// The standard has several degrees of an advantage, and books one sign: the first and last numbers, and that sign's.
constexpr std::array<std::array<int, 3>, 6> kDegrees{
    {{24, 29, 26}, {30, 35, 32}, {36, 39, 36}, {44, 47, 44}, {130, 135, 132}, {136, 139, 138}}};

}  // namespace

std::optional<Glyph> find_glyph(std::string_view mark, Side mover) {
  std::optional<int> number = mark.starts_with('$') ? parse_count(mark.substr(1), 255) : std::nullopt;
  for (const auto& [first, last, plain] : kDegrees) {
    if (number >= first && number <= last) number = plain + *number % 2;
  }
  for (const auto& form : kAsciiForms) {
    if (form.first == mark) number = form.second;
  }
  const auto found =
      std::ranges::find_if(kGlyphs, [&](const Glyph& glyph) { return glyph.number == number || glyph.symbol == mark; });
  if (found == kGlyphs.end()) return std::nullopt;
  const bool is_for_either = !number && found->side == Side::First && found[1].symbol == mark;
  return is_for_either && mover == Side::Second ? found[1] : *found;
}

}  // namespace arbiter
