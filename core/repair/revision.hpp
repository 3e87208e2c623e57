#pragma once

#include <map>

#include "core/format/change.hpp"
#include "core/repair/search/sheet.hpp"

namespace arbiter {

using TypedWords = std::map<std::string, std::string, std::less<>>;

/// One game, in all of its blocks, as it goes through the steps of mending. Each step passes the guard, and the next
/// one reads the new text. It keeps no reference to the document, and a copy shares the text. Its indices count from
/// the game's first segment.
class Revision {
 public:
  Revision(const Document& document, std::size_t first, const Severities& severities);

  /// With their diagnostics and fixes.
  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  [[nodiscard]] const Record& record() const { return blocks_.front().analysis->record; }
  [[nodiscard]] Sheet::Source source(const Block& block) const {
    return {block.analysis, document_.get(), block.index, severities_, ignores_case};
  }
  [[nodiscard]] const Diagnostic* first_error() const;

  /// Returns false, with nothing changed, where there are no edits or the guard refuses them.
  bool apply(std::span<const SegmentEdits> edits);
  bool apply(const SegmentEdits& edits) { return apply({&edits, 1}); }
  /// Moves a game of one segment into the place of another, with the spaces that follow that one.
  void take_place_of(const Revision& other);

  /// Where a place of the present text stood in the document.
  [[nodiscard]] Document::Place origin(std::size_t index, Offset offset) const;
  /// What turns the document's text into the present one, by the document's indices.
  [[nodiscard]] std::vector<SegmentEdits> edits() const;

  /// The sheet was typed all in small letters or all in capitals.
  bool ignores_case = false;
  /// For each word that was respelled, how it was first typed.
  TypedWords typed_words;

 private:
  struct Step {
    std::size_t index;
    std::shared_ptr<const Segment> before;
    std::vector<Edit> edits;
  };

  void read(Segments segments, const Notations& notations, const DocumentOptions& options);

  std::size_t first_;
  Severities severities_;
  std::shared_ptr<const Document> document_;
  std::vector<Block> blocks_;
  std::vector<std::shared_ptr<const Step>> steps_;
};

}  // namespace arbiter
