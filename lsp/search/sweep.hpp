// Visiting many games on all cores.

#pragma once

#include <filesystem>

#include "core/document/game_view.hpp"
#include "lsp/task.hpp"

namespace arbiter::lsp {

struct SearchedFile {
  std::string uri;
  std::filesystem::path path;
  Document document;
  /// Null for a file on disk.
  std::shared_ptr<const Version> version;
  /// For one of those: an editor that opens it gets this text, since it is neither packed nor in a code page.
  bool is_plain = false;

  [[nodiscard]] bool can_be_edited() const { return version ? !version->is_outdated : is_plain; }
};
using Files = std::vector<std::shared_ptr<const SearchedFile>>;

/// The size of a list of segments.
struct Extent {
  std::size_t segments;
  std::size_t bytes;
};
/// Works on a part of one list, on any thread. The call that it returns hands the results over, and returns whether
/// more are wanted.
using SweepSlice = std::function<std::function<bool()>(std::size_t list, std::size_t begin, std::size_t end)>;

/// Cuts the lists into slices. Their results are handed over in order on the main thread, and `then` follows. For a
/// few games all of that happens at once.
void sweep_lists(const TaskPtr& task, const std::vector<Extent>& lists, SweepSlice work, Task::Step then);

/// The same for files: `visit(game, number of its file, part)` fills a `Part` for each slice, which `take` gets.
template <class Part, class Visit, class Take>
void sweep(const TaskPtr& task, const Files& files, Visit visit, Take take, Task::Step then) {
  std::vector<Extent> lists;
  for (const auto& file : files) lists.push_back({file->document.entries().size(), file->document.size_in_bytes()});
  const auto work = [files, visit, take = std::make_shared<Take>(take)](std::size_t file, std::size_t index,
                                                                        std::size_t end) {
    Part part;
    for (Record spare; index < end; ++index) {
      GameView game(files[file]->document, index, &spare);
      visit(game, file, part);
    }
    return [take, part = std::move(part)] { return (*take)(part); };
  };
  sweep_lists(task, lists, work, std::move(then));
}

}  // namespace arbiter::lsp
