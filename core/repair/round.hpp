#pragma once

#include "core/repair/mend.hpp"
#include "core/repair/other_sheet.hpp"

namespace arbiter {

/// Mends the games of a document that is held whole, in steps.
class RoundMender {
 public:
  /// With `together`, the sheets of one game become one. `only` is the one game to mend, if there is one.
  RoundMender(Document document, const Mender::Options& options, bool together, std::optional<std::size_t> only = {})
      : document_(std::move(document)), options_(options), together_(together), only_(only) {}

  /// Works for a few milliseconds. Returns false once it is done.
  bool step();
  [[nodiscard]] const Document& document() const { return document_; }
  /// How many segments are done with.
  [[nodiscard]] std::size_t progress() const { return next_; }

  /// These have passed the guard.
  std::vector<SegmentEdits> edits;
  Tally tally;
  /// A line for each game that needs a person, and one for each of its tasks.
  std::vector<Message> tasks;

 private:
  void find_sheets(std::size_t index);
  void start(std::size_t index);
  void take(Mending& mending, std::size_t index);

  Document document_;
  Mender::Options options_;
  bool together_;
  std::optional<std::size_t> only_;
  std::size_t paired_ = 0;
  std::size_t next_ = 0;
  std::size_t games_ = 0;
  SheetFinder finder_;
  /// By the finder's number, the segment of the first sheet, and by that, those of the others.
  std::vector<std::size_t> firsts_;
  std::map<std::size_t, std::vector<std::size_t>> others_;
  std::map<std::size_t, Mending::Fate> fates_;
  std::optional<Mender> mender_;
};

/// Another game near this one has the same players and round.
bool has_other_sheet(const Document& document, std::size_t index);

}  // namespace arbiter
