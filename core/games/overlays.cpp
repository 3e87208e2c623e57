#include "core/games/overlays.hpp"

#include <algorithm>
#include <array>

#include "core/text/commands.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

constexpr std::string_view kColourLetters = "GRYB";
constexpr std::array<std::string_view, 4> kColours{"#1b7f3b", "#b3261e", "#e89a00", "#1d5fc4"};
constexpr std::string_view kAdviceTeal = "#0aa5a0";
constexpr std::string_view kPointerRed = "#e02424";
constexpr std::size_t kMostDrawings = 32;
constexpr std::size_t kMostPointers = 16;

/// "Ge2e4" or "Ge4".
std::optional<Overlay> read_entry(std::string_view entry, const std::vector<std::string>& names) {
  if (entry.size() != 3 && entry.size() != 5) return std::nullopt;
  const std::size_t colour = kColourLetters.find(entry[0]);
  const auto from = std::ranges::find(names, to_lower(entry.substr(1, 2)));
  const auto to = std::ranges::find(names, to_lower(entry.substr(entry.size() - 2)));
  if (colour == std::string_view::npos || from == names.end() || to == names.end()) return std::nullopt;
  return Overlay{static_cast<std::uint8_t>(from - names.begin()), static_cast<std::uint8_t>(to - names.begin()),
                 kColours[colour]};
}

}  // namespace

std::vector<Overlay> overlays_of(const PictureOptions& options, std::optional<Pointer> advice, int cells,
                                 const std::function<std::string(std::uint8_t)>& name_of) {
  std::vector<Overlay> overlays;
  std::vector<std::string> names;
  for (auto [whole, name, entries] : commands_in(options.comments)) {
    while ((name == "cal" || name == "csl") && !entries.empty() && overlays.size() < kMostDrawings) {
      while (std::ssize(names) < cells) names.push_back(to_lower(name_of(static_cast<std::uint8_t>(names.size()))));
      const std::string_view entry = entries.substr(0, entries.find_first_of(", \t\r\n"));
      entries.remove_prefix(std::min(entry.size() + 1, entries.size()));
      const std::optional<Overlay> drawing = read_entry(entry, names);
      if (drawing && std::ranges::find(overlays, *drawing) == overlays.end()) overlays.push_back(*drawing);
    }
  }
  const auto point = [&](Pointer pointer, std::string_view colour) {
    if (pointer.from >= cells || pointer.to >= cells) return;
    overlays.push_back({pointer.from, pointer.from, colour});
    if (pointer.to != pointer.from) overlays.push_back({pointer.from, pointer.to, colour});
  };
  if (advice) overlays.push_back({advice->from, advice->to, kAdviceTeal});
  for (std::size_t each = 0; each < std::min(options.pointers.size(), kMostPointers); ++each)
    point(options.pointers[each], kPointerRed);
  return overlays;
}

}  // namespace arbiter
