#pragma once

#include "core/document/segment.hpp"

namespace arbiter {

struct FormatOptions {
  std::size_t line_width = 80;
  bool indent_variations = false;
  /// The file's charset lacks the usual signs.
  bool ascii = false;
  /// What the user has turned off is not mended.
  Severities severities;
  /// The piece letters to write, where they are not to stay the game's own. Empty for the standard ones.
  std::optional<std::string_view> letters;
  /// With those: the ones that `arbiter.json` gives a game with no tag, where the new text is read.
  std::string_view usual_letters;
};

/// Something that the target notation cannot hold, and what became of it.
struct Remark {
  Span span;
  Message message;
};

struct Printed {
  std::string text;
  std::vector<Remark> remarks;
  /// What was left out on purpose, for the guard: a `Letters` tag that is true no more.
  std::vector<Span> dropped;
};

/// Writes a game out in a notation of its board game, with line feeds. `analysis` has the strict severities.
/// Returns nothing for a game that is too damaged to lay out. The text has yet to pass the guard.
std::optional<Printed> print_game(const Analysis& analysis, const Dialect& target, const FormatOptions& options);

}  // namespace arbiter
