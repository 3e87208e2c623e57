#pragma once

#include <utility>

#include "core/record/notations.hpp"

namespace arbiter {

/// One game of a file, or the text between two. It never changes, so any thread may read it.
struct Segment {
  std::string text;
  SegmentInfo info;

  /// For a game in a Markdown block.
  struct Embedding {
    std::optional<Inheritance> inheritance;
    /// The text with spaces in the place of quote markers and options; empty where it has none.
    std::string readable;
    /// In an indented or quoted block, a line end and the margin that a new line needs. Otherwise empty.
    std::string line_break;
    /// The block's label names one notation.
    bool labelled_with_notation = false;
    FileContext context;
    /// This is the first game of its block, so it may go on from an earlier one.
    bool opens_block = false;
    /// The block holds only the position from which the next block's game starts.
    bool is_prelude = false;
    bool operator==(const Embedding&) const = default;
  };
  std::shared_ptr<const Embedding> embedding;

  [[nodiscard]] std::string_view readable() const {
    return embedding && !embedding->readable.empty() ? embedding->readable : text;
  }
  /// The segment is a later block of the game that an earlier one starts.
  [[nodiscard]] bool continues_a_game() const {
    return embedding && embedding->inheritance && embedding->inheritance->has_predecessor;
  }
  [[nodiscard]] bool is_prelude() const { return embedding && embedding->is_prelude; }
  [[nodiscard]] bool has_margin() const { return embedding && !embedding->line_break.empty(); }
  /// All of its text is the game's own, so it can be laid out anew.
  [[nodiscard]] bool stands_alone() const { return !has_margin() && readable().data() == text.data(); }
  [[nodiscard]] bool reads_like(const Segment& other) const {
    return this == &other || (info == other.info && text == other.text && !embedding == !other.embedding &&
                              (!embedding || *embedding == *other.embedding));
  }
};

using Segments = std::vector<std::shared_ptr<const Segment>>;

/// A segment, read and replayed.
struct Analysis {
  /// Keeps the record's text alive.
  std::shared_ptr<const Segment> segment;
  Record record;
  std::vector<Diagnostic> diagnostics;
  /// The grammar took all of the text as one game.
  bool whole = true;

  [[nodiscard]] bool counts_as_game() const { return record.is_game() && !segment->continues_a_game(); }
  /// Null where there is none.
  [[nodiscard]] const Diagnostic* first_error() const {
    const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return found == diagnostics.end() ? nullptr : &*found;
  }
};

/// Only the tokens, into a record whose memory is used again. Returns whether the grammar took all of the text.
bool read_tokens(const Segment& segment, Record& record);

Analysis analyse(std::shared_ptr<const Segment> segment, const Severities& severities,
                 Findings::Fixes fixes = Findings::Fixes::Skip);

/// Reads another text as a game in the place of `segment`, to see what an edit would do.
Analysis analyse_instead(const Segment& segment, std::string text, const Dialect& dialect, const Severities& severities,
                         Findings::Fixes fixes = Findings::Fixes::Skip);

/// Calls `visit(index, board)` for every token in order. `board` is the position before the token, or null in a stopped
/// line and in a game with no position.
template <class Visit>
void walk(const Record& record, Visit visit) {
  struct Line {
    std::unique_ptr<Board> board;
    TokenIndex last = kNoToken;
  };
  const auto is_live = [&](TokenIndex move) {
    return move == kNoToken || record.tokens[move].status == MoveStatus::Played;
  };
  std::vector<Line> outer;
  Line line{record.start ? record.start->clone() : nullptr};
  for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
    const Token& token = record.tokens[index];
    visit(index, is_live(line.last) ? static_cast<const Board*>(line.board.get()) : nullptr);
    if (token.is_move()) {
      if (token.status == MoveStatus::Played) line.board->play(token.move);
      line.last = index;
    } else if (token.kind == TokenKind::Open) {
      Line inner{line.board ? line.board->clone() : nullptr, token.previous};
      if (inner.board && inner.last != line.last && is_live(line.last)) inner.board->take_back();
      outer.push_back(std::exchange(line, std::move(inner)));
    } else if (token.kind == TokenKind::Close) {
      line = std::move(outer.back());
      outer.pop_back();
    }
  }
}

}  // namespace arbiter
