#pragma once

// What all commands share that give games a new text: streaming on all cores, printing, and writing safely.

#include <map>

#include "cli/batch.hpp"

namespace arbiter::cli {

/// What a command makes of one segment.
struct Rewritten {
  /// New texts that have passed the guard, by index in the segment's document. Only in Markdown may there be others
  /// than its own.
  std::map<std::size_t, std::string> texts;
  /// What there is to say about it. It may be empty.
  Pipeline::Delivery report;
};

struct Rewriter {
  /// On any thread.
  std::function<Rewritten(GameView&, const Pipeline::Progress&)> rewrite;
  /// For slow work: a quick look at whether a segment needs any. Each that does then gets a thread to itself.
  std::function<bool(GameView&)> needs_work;
  /// For a segment that needs none. It may be empty.
  std::function<Rewritten(GameView&)> pass;
  /// For a file that is done with, and in which so many segments have changed.
  std::function<void(std::size_t changed)> on_changed;
};

/// `rewriter_for` is called for each file, and may change how it is read, or throw `Failure`.
void rewrite_files(Batch& batch, Destination destination, const std::function<Rewriter(Input&)>& rewriter_for);

}  // namespace arbiter::cli
