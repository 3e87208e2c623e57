#pragma once

// The piece letters of each language.

#include <array>
#include <optional>
#include <string_view>

#include "core/games/chess/types.hpp"
#include "core/messages/message.hpp"

namespace arbiter::grammar::pgn {

struct Letters {
  std::string_view code;
  Phrase language;
  /// King first, since Russian's "Кр" begins with its knight.
  std::array<std::string_view, 5> signs;

  [[nodiscard]] std::string_view of(chess::Piece piece) const { return signs[chess::King - piece]; }

  struct Match {
    chess::Piece piece;
    std::size_t size;
  };
  /// The piece letter that `text` starts with. A Latin letter passes for the Cyrillic one that it looks like.
  [[nodiscard]] std::optional<Match> read(std::string_view text) const;
};

constexpr std::array kLetters = std::to_array<Letters>({
    {"en", phrase("English"), {"K", "Q", "R", "B", "N"}},
    {"de", phrase("German"), {"K", "D", "T", "L", "S"}},
    {"fr", phrase("French"), {"R", "D", "T", "F", "C"}},
    {"es", phrase("Spanish or Italian"), {"R", "D", "T", "A", "C"}},
    {"it", phrase("Spanish or Italian"), {"R", "D", "T", "A", "C"}},
    {"pt", phrase("Portuguese"), {"R", "D", "T", "B", "C"}},
    {"nl", phrase("Dutch"), {"K", "D", "T", "L", "P"}},
    {"ru", phrase("Russian"), {"Кр", "Ф", "Л", "С", "К"}},
    {"uk", phrase("Ukrainian"), {"Кр", "Ф", "Т", "С", "К"}},
    {"pl", phrase("Polish"), {"K", "H", "W", "G", "S"}},
    {"cs", phrase("Czech"), {"K", "D", "V", "S", "J"}},
    {"hu", phrase("Hungarian"), {"K", "V", "B", "F", "H"}},
    {"tr", phrase("Turkish"), {"Ş", "V", "K", "F", "A"}},
    {"az", phrase("Azerbaijani"), {"Ş", "V", "T", "F", "A"}},
    {"ro", phrase("Romanian"), {"R", "D", "T", "N", "C"}},
    {"kk", phrase("Kazakh"), {"Кр", "У", "Т", "П", "А"}},
    {"figurines", phrase("figurines"), {"♔", "♕", "♖", "♗", "♘"}},
});

constexpr auto kLetterCodes = [] {
  std::array<std::string_view, kLetters.size()> codes;
  for (std::size_t index = 0; index < codes.size(); ++index) codes[index] = kLetters[index].code;
  return codes;
}();

/// The place in `kLetters` of a code, or of a language's English name. An empty name is English.
std::optional<std::uint8_t> letters_named(std::string_view name);

}  // namespace arbiter::grammar::pgn
