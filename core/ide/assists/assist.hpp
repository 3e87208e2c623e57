#pragma once

// An assist is a code action that corrects no mistake. To add one, write a file in this folder that defines an
// `AssistRule`, and add its name to the list in assist.cpp. The example at the top of that file is run as its test.

#include <functional>

#include "core/document/game_tree.hpp"
#include "core/format/change.hpp"
#include "core/format/printer.hpp"

namespace arbiter {

/// The height of a picture that is saved to a file.
constexpr int kSavedPictureHeight = 480;

struct AssistContext {
  const Document& document;
  /// The segment at the cursor.
  std::size_t index;
  const Record& record;
  /// The game that the board shows, and the move at the cursor in it.
  const GameTree& game;
  Node move = game.at_cursor();
  FormatOptions format;
  /// The latest evaluation's line, if that was of the position at the cursor.
  std::span<const MoveCode> best_line;
  bool has_clipboard = false;
  const Catalogue* words = &english;

  /// The cursor is in a game, at a known position.
  [[nodiscard]] bool is_at_position() const { return move.record().is_game() && move.is_live(); }
  /// For the game, or the Markdown block, that holds the move at the cursor.
  [[nodiscard]] GameEditor editor() const { return GameEditor(*game.part(move).analysis, game.part(move).line_ending); }
};

struct Assist {
  Message title;
  /// Edits to one segment, and where the cursor goes in its new text.
  SegmentEdits change;
  std::optional<Offset> cursor;
  /// The edits have passed the guard already, or only add a game. Otherwise they are dropped unless they pass it.
  bool is_checked = false;
  /// In place of edits: a text for the editor to copy or to save.
  enum class Export : std::uint8_t { None, Position, Picture } exports = Export::None;
  std::string text;
  /// In place of both: why it cannot be done here, where the user would look for it.
  Message obstacle;
  /// That of its file.
  std::string_view name;
};

struct AssistRule {
  enum Kind : std::uint8_t {
    Extract,
    Edit,
    Reprint,  ///< An edit that costs as much as formatting the game.
  } kind;
  /// A cheap test.
  bool (*applies)(const AssistContext&);
  /// May still find that there is nothing to offer.
  std::vector<Assist> (*build)(const AssistContext&);
};

std::vector<Assist> assists_at(const AssistContext& context, const std::function<bool(AssistRule::Kind)>& wanted);

}  // namespace arbiter
