#pragma once

#include "core/document/document.hpp"
#include "core/publish/frames.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

struct Typography {
  /// The piece letters. Where this is empty, they are a game's own, or else figurines.
  std::string letters;
  Theme theme = Theme::Light;
  const Catalogue* words = &english;
};

/// Sets games as HTML, the way a book does. game.css has their looks.
class Typesetter {
 public:
  /// With an encoder, each move can be replayed.
  explicit Typesetter(Typography typography, FrameEncoder* encoder = nullptr)
      : typography_(std::move(typography)), encoder_(encoder) {}

  struct Setting {
    /// That of the element.
    std::string id;
    /// For the solution of a puzzle: its number, and the move after which it starts.
    std::size_t puzzle = 0;
    TokenIndex after = kNoToken;
  };
  /// Any segment but the prose of Markdown. What is past an error is shown as it is written.
  std::string game(const Document& document, const Analysis& analysis, const Setting& setting);
  std::string game(const Document& document, const Analysis& analysis) { return game(document, analysis, {}); }

  /// `comments` may hold arrows and marked cells. `caption` is HTML.
  std::string diagram(const Board& board, const std::string& comments, const std::string& caption);

  [[nodiscard]] const Catalogue& words() const { return *typography_.words; }

 private:
  class Game;
  /// With an encoder, it goes there.
  std::string picture(const Board& board, const std::string& comments, FrameEncoder* encoder = nullptr) const;

  Typography typography_;
  FrameEncoder* encoder_;
  std::size_t diagrams_ = 0;
};

/// The comments between a move and the next, which there must be, as HTML.
std::string words_after(Node move, const Catalogue& catalogue);

/// The author wants a diagram at this token: `[#]`, `$201`, `D`, or a diagram in the notation itself.
bool asks_for_diagram(const Record& record, const Token& token);

}  // namespace arbiter
