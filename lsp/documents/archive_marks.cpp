// The hints on copies and on players' spellings. Each collection is gone through once for all its open documents.

#include "lsp/documents/publisher.hpp"

#include "core/ide/archive_hints.hpp"
#include "core/text/words.hpp"
#include "lsp/wire/uri.hpp"

namespace arbiter::lsp {
namespace {

/// Comparing this much again after each pause in the typing takes a few tenths of a second.
constexpr std::size_t kMostArchiveBytes = 32U << 20U;

bool wants_archive_marks(const OpenDocument& open) {
  const Severities& severities = open.project.severities;
  return (severities.of(Code::DuplicateGame) != Severity::Off ||
          severities.of(Code::PlayerSpelling) != Severity::Off) &&
         open.document.size_in_bytes() <= kMostArchiveBytes &&
         std::ranges::any_of(open.document.entries(),
                             [](const auto& entry) { return entry.segment->info.kind == SegmentKind::Game; });
}

void take_marks(const ArchiveHints::Found& found, const Files& files, OpenDocument& open) {
  open.archive_marks.clear();
  for (const auto& [index, hints] : found.hints) open.archive_marks[open.document[index].segment] = hints;
  for (const ArchiveHints::Removal& removal : found.removals) {
    const SearchedFile& kept = *files[removal.kept_file];
    if (!removal.edits.empty() && !kept.can_be_edited()) continue;
    OpenDocument::CopyRemoval& own = open.removals.emplace_back(OpenDocument::CopyRemoval{removal.copies, kept.uri});
    own.kept_edits = protocol::text_edits(removal.edits, kept.document.points_in(removal.kept_index));
  }
}

}  // namespace

void Publisher::mark_archives() {
  constexpr std::chrono::milliseconds kPause(500);
  archive_searches_.clear();
  for (const auto& entry : documents_.by_uri) entry.second->removals.clear();
  archive_timer_.start(client_.executor, kPause, [this] {
    // A document that lies outside its collection is compared with that, but not with others that do.
    std::map<std::pair<Workspace::Paths, std::string>, std::vector<const OpenDocument*>> groups;
    for (const auto& [uri, open] : documents_.by_uri) {
      const Workspace::Paths paths = workspace_.resolved(workspace_.collection_of(*open));
      const bool is_inside = is_file_uri(uri) && is_named(workspace_.resolved({path_of(uri)}).front(), paths);
      if (wants_archive_marks(*open)) {
        groups[{paths, is_inside ? "" : uri}].push_back(open.get());
      } else if (!std::exchange(open->archive_marks, {}).empty()) {
        publish_if_settled(*open);
      }
    }
    for (const auto& [key, group] : groups) search_archive(group, key.first);
  });
}

void Publisher::search_archive(const std::vector<const OpenDocument*>& group, const Workspace::Paths& paths) {
  const TaskPtr task = client_.start_task();
  archive_searches_.emplace_back().reset(task);
  const auto marked = std::make_shared<std::map<std::string, Severities>>();
  for (const OpenDocument* open : group) (*marked)[open->uri] = open->project.severities;
  const auto search = [=, this](Collection collection) {
    Files& files = collection.files;
    std::erase_if(files, [](const auto& file) { return file->document.size_in_bytes() > kMostArchiveBytes; });
    // Which copy is the first must not depend on which files are open.
    std::ranges::stable_sort(files, {}, [](const auto& file) { return std::pair(file->path.empty(), file->path); });
    std::vector<ArchiveHints::File> named;
    for (const auto& file : files)
      named.push_back({&file->document, file->uri, printable(path_of(file->uri).filename().string()),
                       marked->contains(file->uri) ? &marked->at(file->uri) : nullptr});
    const auto hints = std::make_shared<ArchiveHints>(std::move(named));
    const Task::Step show = [=, this] {
      for (std::size_t file = 0; file < files.size(); ++file) {
        const auto open = documents_.by_uri.find(files[file]->uri);
        if (open == documents_.by_uri.end() || !marked->contains(open->first) ||
            open->second->version != files[file]->version)
          continue;
        take_marks(hints->found[file], files, *open->second);
        publish_if_settled(*open->second);
      }
    };
    using Games = std::vector<ArchiveHints::Game>;
    const auto visit = [](GameView& game, std::size_t file, Games& games) {
      if (std::optional<ArchiveHints::Game> read = ArchiveHints::read(game, file)) games.push_back(std::move(*read));
    };
    const auto take = [hints](const Games& games) {
      for (const ArchiveHints::Game& game : games) hints->add(game);
      return true;
    };
    sweep<Games>(task, files, visit, take,
                 [=] { task->run(Executor::Lane::Judging, [=] { return hints->step() ? show : nullptr; }); });
  };
  workspace_.gather(task, group, paths, search, kMostArchiveBytes);
}

}  // namespace arbiter::lsp
