#pragma once

#include <map>

#include "core/document/game_view.hpp"
#include "core/format/change.hpp"
#include "core/format/printer.hpp"

namespace arbiter {

/// A segment in the standard form, with the blank line that parts it from the next game, after the changes that
/// `change` makes, if it is given. One that cannot be laid out keeps its layout. Nothing where the guard refuses the
/// changes.
std::optional<std::string> format_changed(GameView& game, const FormatOptions& options,
                                          const std::function<void(const Record&, GameEditor&)>& change);
inline std::string format_segment(const Document& document, std::size_t index, const FormatOptions& options) {
  GameView game(document, index);
  return *format_changed(game, options, {});
}

struct Conversion {
  std::string text;
  std::vector<Remark> remarks;
  /// The game is passed through unchanged; the remark says why.
  bool refused = false;
};

/// `converts_all` says that the games around it are converted too.
Conversion convert_segment(GameView& game, const Dialect& target, const FormatOptions& options, bool converts_all);
inline Conversion convert_segment(const Document& document, std::size_t index, const Dialect& target,
                                  const FormatOptions& options, bool converts_all = false) {
  GameView game(document, index);
  return convert_segment(game, target, options, converts_all);
}

/// The game that starts in a segment, by the indices of its segments, among others that are converted too. The blocks
/// of a lesson hand their piece letters on, so all of them are converted or none.
std::map<std::size_t, Conversion> convert_whole_game(GameView& game, const Dialect& target,
                                                     const FormatOptions& options);

/// What must follow the `text` of a file's last game, so that another file's games stay apart from it.
std::string separator_after(const Record& last, std::string_view text);

/// Gives a printed game the line ends of the document and the spacing that its place calls for.
std::string fit_into(const Document& document, std::size_t index, std::string printed);

}  // namespace arbiter
