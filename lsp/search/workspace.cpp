#include "lsp/search/workspace.hpp"

#include "lsp/wire/uri.hpp"
#include "workspace/books.hpp"
#include "workspace/files/inputs.hpp"
#include "workspace/files/system.hpp"

namespace arbiter::lsp {

void Workspace::change_folders(const Json& added, const Json& removed) {
  for (const Json& folder : removed) std::erase(folders_, path_of(string_at(folder, {"uri"})));
  for (const Json& folder : added) {
    if (const Json& uri = find(folder, {"uri"}); uri.is_string() && is_file_uri(uri.get<std::string>()))
      folders_.push_back(path_of(uri.get<std::string>()));
  }
}

void Workspace::forget_files() {
  settings_.clear();
  for (auto& entry : books_) entry.second.is_fresh = false;
}

Workspace::Paths Workspace::resolved(Paths paths) const {
  for (std::filesystem::path& path : paths) path = files_.resolved(path);
  return paths;
}

void Workspace::gather(const TaskPtr& task, const std::vector<const OpenDocument*>& first, Paths paths,
                       std::function<void(Collection)> then, std::uintmax_t most_bytes_on_disk) {
  paths = resolved(std::move(paths));
  Files unsaved;
  std::set<std::filesystem::path> skipped;
  for (const auto& [uri, open] : documents_.by_uri) {
    const std::filesystem::path path = is_file_uri(uri) && !paths.empty() ? files_.resolved(path_of(uri)) : "";
    const bool is_first = std::ranges::count(first, open.get()) > 0;
    if (!is_first && !is_named(path, paths)) continue;
    skipped.insert(path);
    unsaved.insert(is_first ? unsaved.begin() : unsaved.end(),
                   std::make_shared<const SearchedFile>(SearchedFile{uri, path, open->document, open->version}));
  }
  const auto with_unsaved = [unsaved = std::move(unsaved), then = std::move(then)](Collection collection) {
    collection.files.insert(collection.files.begin(), unsaved.begin(), unsaved.end());
    then(std::move(collection));
  };
  cache_.gather({task, std::move(paths), std::move(skipped), with_unsaved, most_bytes_on_disk});
}

void Workspace::gather_all(const TaskPtr& task, std::function<void(Collection)> then) {
  std::vector<const OpenDocument*> open;
  std::set<std::filesystem::path> paths;
  const auto add = [&](const Paths& more) { paths.insert(more.begin(), more.end()); };
  for (const auto& entry : documents_.by_uri) add(collection_of(*open.emplace_back(entry.second.get())));
  for (const std::filesystem::path& folder : open.empty() ? folders_ : Paths()) {
    const Paths& named = settings_.for_folder(folder).collection;
    add(named.empty() ? Paths{folder} : named);
  }
  gather(task, open, {paths.begin(), paths.end()}, std::move(then));
}

std::shared_ptr<const Openings> Workspace::openings_for(const OpenDocument& open) {
  Paths paths = open.project.openings;
  paths.push_back(
      system::to_path(client_.settings.book.empty() ? "/usr/share/pgn-extract/eco.pgn" : client_.settings.book));
  Books& books = books_[paths];
  if (!std::exchange(books.is_fresh, true)) {
    const std::vector<FileStamp> stamps = files_named(files_, paths);
    if (std::exchange(books.stamps, stamps) != stamps) read_books(books);
  }
  return books.openings;
}

void Workspace::read_books(Books& books) {
  // The books that come with the editors fit, so that the first hover already has its name.
  constexpr std::uintmax_t kReadAtOnce = 1U << 20U;
  const auto reader = std::make_shared<BookReader>(files_, settings_, books.stamps);
  const Task::Step keep = [this, &books, reader] {
    books.openings = std::make_shared<const Openings>(std::move(reader->openings));
    for (const auto& [book, why] : reader->failures)
      client_.show(MessageType::Warning, msg("The openings in {path} cannot be read: {reason}", book.string(), why));
  };
  books.reading.reset(client_.start_task());
  std::uintmax_t bytes = 0;
  // A packed book may be of any size.
  for (const FileStamp& book : books.stamps)
    bytes += unpacked_name(book.path) == book.path ? book.size : kReadAtOnce + 1;
  if (bytes > kReadAtOnce)
    return books.reading->run(Executor::Lane::Requests, [=] { return reader->step() ? keep : nullptr; });
  reader->finish();
  keep();
}

}  // namespace arbiter::lsp
