#pragma once

#include "core/collection/openings.hpp"
#include "lsp/documents/documents.hpp"
#include "lsp/search/file_cache.hpp"

namespace arbiter::lsp {

/// The files around the open documents: their settings, the collection that is searched, and the books of openings.
class Workspace {
 public:
  using Paths = std::vector<std::filesystem::path>;

  Workspace(const Client& client, const Documents& documents, FileSystem& files)
      : client_(client), documents_(documents), files_(files) {}

  /// Each is a list of the protocol's workspace folders.
  void change_folders(const Json& added, const Json& removed);
  /// For when files may have changed.
  void forget_files();
  /// Ends the reading in the background, for which the server would wait at its end.
  void stop() {
    cache_.stop();
    books_.clear();
  }
  [[nodiscard]] const Paths& folders() const { return folders_; }
  SettingsCache& settings() { return settings_; }
  [[nodiscard]] Paths resolved(Paths paths) const;

  /// What `collection` names for a document, or else the folders.
  [[nodiscard]] Paths collection_of(const OpenDocument& open) const {
    return open.project.collection.empty() ? folders_ : open.project.collection;
  }
  /// Calls `then` with the documents of `first`, and after them all that the paths stand for, open documents as they
  /// stand. With no paths, it does so at once.
  void gather(const TaskPtr& task, const std::vector<const OpenDocument*>& first, Paths paths,
              std::function<void(Collection)> then, std::uintmax_t most_bytes_on_disk = UINTMAX_MAX);
  /// The same for all open documents and their collections, or with none for those of the folders.
  void gather_all(const TaskPtr& task, std::function<void(Collection)> then);

  /// The books of a document's settings, and then the one for chess that came with the editor or with pgn-extract.
  /// Large books are read in the background, and name nothing until then.
  std::shared_ptr<const Openings> openings_for(const OpenDocument& open);

 private:
  struct Books {
    std::vector<FileStamp> stamps;
    std::shared_ptr<const Openings> openings = std::make_shared<const Openings>();
    bool is_fresh = false;
    OwnedTask reading;
  };
  void read_books(Books& books);

  const Client& client_;
  const Documents& documents_;
  FileSystem& files_;
  Paths folders_;
  SettingsCache settings_{files_};
  FileCache cache_{client_, files_, settings_};
  std::map<Paths, Books> books_;
};

}  // namespace arbiter::lsp
