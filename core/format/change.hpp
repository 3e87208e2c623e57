#pragma once

// The one way to change a game in place: changes to its tree, which become the least edits to its text.

#include <algorithm>

#include "core/format/guard.hpp"
#include "core/record/tree.hpp"

namespace arbiter {

/// Edits to one segment, in the order of its text, and what they mean to alter.
struct SegmentEdits {
  std::size_t index = 0;
  std::vector<Edit> edits;
  Intent intent;
};
bool passes_guard(const Document& document, std::span<const SegmentEdits> edits);
/// A segment as it would read after the edits.
Analysis analyse_edited(const Segment& segment, std::vector<Edit> edits,
                        const Severities& severities = Severities::none());

/// What a user is offered. In a Markdown lesson it may reach into several blocks.
struct Change {
  Message title;
  std::vector<SegmentEdits> edits;
  /// Something else may be meant, so no editor may apply it unasked.
  bool is_guess = false;

  [[nodiscard]] std::vector<Edit> edits_in(std::size_t index) const {
    const auto own = std::ranges::find(edits, index, &SegmentEdits::index);
    return own == edits.end() ? std::vector<Edit>() : own->edits;
  }
};

/// Collects changes to one game, in any order. Nodes, tokens and offsets are those of the old text, and additions at
/// one place stand in the order of the calls. `LineEditor` changes the moves in the middle of a line.
class GameEditor {
 public:
  /// `line_break` is what `Document::line_ending_near` gives. Without one, the game's own text decides.
  explicit GameEditor(const Record& record, const Segment* segment = nullptr, std::string_view line_break = "");
  explicit GameEditor(const Analysis& game, std::string_view line_break = "")
      : GameEditor(game.record, game.segment.get(), line_break) {}

  /// `value` has its escapes.
  void set_tag(std::string_view name, std::string_view value);
  void add_mark(Node move, std::string_view mark);
  /// After the move's marks and before its comments. One on the start goes under the tags.
  void add_comment(Node node, std::string_view words);
  /// An alternative to `move`, from its text without the parentheses.
  void add_variation(Node move, std::string_view text);
  /// After the move and its variations, in a notation that has diagrams. Its last line has a line feed too.
  void add_diagram(Node move, std::string_view lines);
  /// Swaps a closed variation with the rest of the line that it branches from. The pieces have yet to be laid out.
  void promote(Line line);
  /// A tag, a mark or a comment, or the whole variation that the token opens.
  void remove(TokenIndex token);
  /// Parts of a comment, in order, and the comment itself if nothing else is in it.
  void remove_words(TokenIndex comment, std::span<const Span> parts);

  // These take legal moves, spell and number them as the game does, and leave the cursor after the last.
  /// Goes on from the last move of a line. A main line gets its new count, and the result that the rules give it. With
  /// `needs_result` it gets one in any case.
  void append(Node last, std::span<const MoveCode> line, bool needs_result = false);
  void add_line(Node replaced, std::span<const MoveCode> line);
  void replace(Node unplayable, MoveCode move);

  // For what is no part of the tree.
  void write_after(TokenIndex token, std::string_view text);
  void rewrite(Edit edit);
  /// Breaks the lines that are too long, between moves. It is for a game that notes have been added to.
  void wrap_lines();

  [[nodiscard]] SegmentEdits finish(std::size_t index = 0) const;
  /// In the new text. Without new moves it is at the first change.
  [[nodiscard]] Offset cursor() const;

 private:
  friend class LineEditor;

  [[nodiscard]] std::string_view gap_after(TokenIndex token) const;
  [[nodiscard]] Edit removal(TokenIndex first, TokenIndex last) const;
  void insert(Offset at, std::string text) { edits_.push_back({{at, at}, std::move(text)}); }
  void allow(Intent::Play play) { intent_.play = std::max(intent_.play, play); }

  const Record& record_;
  const Segment* segment_;
  std::string line_break_;
  std::vector<Edit> edits_;
  /// The first and the last token of each.
  std::vector<std::pair<TokenIndex, TokenIndex>> removed_;
  Intent intent_;
  /// Which of `edits_` holds the cursor, and where in its text.
  std::pair<std::size_t, std::size_t> cursor_;
};

/// Any text as one comment. Braces do not nest, so its own become parentheses.
std::string as_comment(std::string_view words);
/// A move's text, with an outcome that stands apart from it.
Span span_with_outcome(Node move);

}  // namespace arbiter
