// Visiting many games on all cores.

#pragma once

#include <filesystem>

#include "core/document/document.hpp"
#include "lsp/task.hpp"

namespace arbiter::lsp {

/// The games of one file, which never change.
struct FileGames {
  std::string uri;
  std::filesystem::path path;
  std::vector<Document::Entry> entries;
  std::size_t bytes = 0;
};
using Files = std::vector<std::shared_ptr<const FileGames>>;

inline std::shared_ptr<const FileGames> games_of(std::string uri, std::filesystem::path path,
                                                 const Document& document) {
  return std::make_shared<const FileGames>(
      FileGames{std::move(uri), std::move(path), document.entries(), document.size_in_bytes()});
}

/// One segment of a file.
struct GameRef {
  std::shared_ptr<const FileGames> file;
  std::size_t index = 0;

  [[nodiscard]] const std::shared_ptr<const Segment>& segment() const { return file->entries[index].segment; }
  [[nodiscard]] PointFinder points(ColumnUnit unit) const {
    return {segment()->text, file->entries[index].start, unit};
  }
};

/// Visits the games from `first` up to the index `end`, and returns the call that hands over what it found.
using SweepSlice = std::function<std::function<bool()>(GameRef first, std::size_t end)>;
void sweep_slices(const TaskPtr& task, const Files& files, SweepSlice visit, Task::Step then);

/// Calls `visit(game, record, part)` for every segment, on any thread, with one `Part` for each slice. The record is
/// spare memory. On the main thread `take(part)` gets the parts in order until it returns false, and `then` follows.
/// For a few games all of that happens at once.
template <class Part, class Visit, class Take>
void sweep(const TaskPtr& task, const Files& files, Visit visit, Take take, Task::Step then) {
  const auto visit_slice = [visit, take](GameRef game, std::size_t end) {
    Part part;
    for (Record record; game.index < end; ++game.index) visit(game, record, part);
    return [take, part = std::move(part)]() mutable { return take(part); };
  };
  sweep_slices(task, files, visit_slice, std::move(then));
}

}  // namespace arbiter::lsp
