#include "core/games/chess/drawing_commands.hpp"

#include <algorithm>

#include "core/text/commands.hpp"

namespace arbiter::chess {
namespace {

std::optional<Square> read_square(std::string_view name) {
  if (name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8') return std::nullopt;
  return square_at(name[0] - 'a', name[1] - '1');
}

/// "Ge2e4" or "Ge4".
std::optional<Drawing> read_entry(std::string_view entry) {
  if (entry.size() != 3 && entry.size() != 5) return std::nullopt;
  const std::size_t colour = std::string_view("GRYB").find(entry[0]);
  const std::optional<Square> from = read_square(entry.substr(1));
  const std::optional<Square> to = read_square(entry.substr(entry.size() - 2));
  if (colour == std::string_view::npos || !from || !to) return std::nullopt;
  return Drawing{static_cast<Drawing::Colour>(colour), *from, *to};
}

/// Removes the text up to the first separator, and the separator, and returns the former.
std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view taken = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace

std::vector<Drawing> read_drawings(std::string_view comments, std::size_t most) {
  constexpr std::string_view kSeparators = ", \t\r\n";
  std::vector<Drawing> drawings;
  for (auto [whole, name, entries] : commands_in(comments)) {
    while ((name == "cal" || name == "csl") && !entries.empty() && drawings.size() < most) {
      const std::optional<Drawing> drawing = read_entry(take_until(entries, kSeparators));
      if (drawing && std::ranges::find(drawings, *drawing) == drawings.end()) drawings.push_back(*drawing);
    }
  }
  return drawings;
}

}  // namespace arbiter::chess
