#pragma once

#include <functional>

#include "core/document/segment.hpp"
#include "core/text/lines.hpp"

namespace arbiter {

struct DocumentOptions {
  Proposal proposal;
  bool is_markdown = false;
  ColumnUnit unit = ColumnUnit::CodePoint;
};

/// A file as a list of immutable segments. A copy is a cheap snapshot that another thread may read.
/// Any series of edits leaves the same segments as a fresh load of the final text.
class Document {
 public:
  struct Entry {
    std::shared_ptr<const Segment> segment;
    Point start;
  };
  struct Place {
    std::size_t index;
    Offset offset;
  };
  /// The segments that an edit put in and took out. One that is in both lists is gone.
  struct Change {
    std::vector<std::shared_ptr<const Segment>> removed;
    std::vector<std::shared_ptr<const Segment>> added;
  };

  /// Splitting this much takes a few milliseconds.
  static constexpr std::size_t kSliceBytes = 512U << 10U;

  /// Stops with the game that takes it past `most` bytes. Markdown is always split whole.
  Document(const Notations& notations, const DocumentOptions& options, std::string_view text,
           std::size_t most = SIZE_MAX);
  /// Goes on with the text at which the constructor stopped.
  void read_slice(std::string_view text);

  /// How much of the text after a game decides whether a rewrite leaves it apart.
  static constexpr std::size_t kNeighbourBytes = 4096;
  /// An excerpt of a file that is too large to hold: a game between its neighbours, which alone has its true `start`.
  Document(const Notations& notations, const DocumentOptions& options, const FileContext& context, Segments segments,
           Point start);

  /// Points outside the text are clamped.
  Change edit(Range range, std::string_view text);

  /// Never empty.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const Entry& operator[](std::size_t index) const { return entries_[index]; }
  [[nodiscard]] std::size_t size_in_bytes() const { return bytes_; }
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Point end_of(std::size_t index) const {
    return index + 1 < entries_.size() ? entries_[index + 1].start : end_;
  }
  [[nodiscard]] const Notations& notations() const { return *notations_; }
  [[nodiscard]] const DocumentOptions& options() const { return options_; }

  /// A point between two segments belongs to the later one.
  [[nodiscard]] Place place_of(Point point) const;
  [[nodiscard]] PointFinder points_in(std::size_t index) const {
    return {entries_[index].segment->text, entries_[index].start, options_.unit};
  }
  /// In the prose of a Markdown file, the end of the block above, or the start of a block that is just opening or is
  /// the first. Elsewhere the place itself.
  [[nodiscard]] Place nearest_game(Place place) const;
  /// The line end that the text uses around a segment, with the margin of an indented or quoted Markdown block.
  [[nodiscard]] std::string_view line_ending_near(std::size_t index) const;

  /// With `text` in the place of a segment, a fresh load would read it as one whole game in this notation.
  /// `before` stands in for the segment before it, if that one is rewritten too. `inspect` then gets the tokens.
  [[nodiscard]] bool would_read(std::size_t index, std::string_view text, const Dialect& dialect,
                                std::optional<std::string_view> before = std::nullopt,
                                const std::function<void(const Record&)>& inspect = {}) const;

 private:
  [[nodiscard]] Segments split(std::string_view text, std::size_t most = SIZE_MAX);
  [[nodiscard]] Segments split_games(std::string_view text, std::size_t most) const;
  [[nodiscard]] Change edit_in_place(Place begin, Place end, std::string_view text);
  [[nodiscard]] Change edit_markdown(Place begin, Place end, std::string_view text);
  [[nodiscard]] bool context_is_stale() const;
  /// Puts `segments` in the place of the entries from `first` up to `last`, keeping those that are the same.
  Change splice(std::size_t first, std::size_t last, Segments segments);

  const Notations* notations_;
  DocumentOptions options_;
  FileContext context_;
  std::vector<Entry> entries_;
  Point end_;
  std::size_t bytes_ = 0;
};

}  // namespace arbiter
