#pragma once

#include <set>

#include "lsp/client.hpp"
#include "lsp/search/sweep.hpp"
#include "workspace/files/file_reader.hpp"

namespace arbiter::lsp {

struct Collection {
  Files files;
  /// The files that are not among them, each with the reason.
  PassedOver left_out;
};

/// There is at least one.
Message files_left_out(const PassedOver& files);

/// Holds the games of the files on disk that are searched, so that a search need not read and split them again. A file
/// is read in the background, when it is first wanted or has changed. One that could not be read, or whose reading was
/// cancelled, is left out until it changes.
class FileCache {
 public:
  struct Order {
    /// The search that waits. The reading goes on without it, since the next search wants the same files.
    TaskPtr task;
    std::vector<std::filesystem::path> paths;
    std::set<std::filesystem::path> skipped;
    /// Gets what the paths stand for now, but for the skipped files.
    std::function<void(Collection)> then;
    /// Where the files are larger than this together, it gets none.
    std::uintmax_t most_bytes;
  };

  FileCache(const Client& client, FileSystem& files, SettingsCache& settings)
      : client_(client), files_(files), settings_(settings) {}

  void gather(Order order);
  /// For the end of the server.
  void stop() { reading_.reset(); }

 private:
  struct File {
    /// One that has not begun. It tells whether the file or its settings have changed.
    FileReader reader;
    std::shared_ptr<const SearchedFile> games;
    std::size_t memory = 0;
    Message failure;
  };

  void start_order();
  void look_up(const std::vector<FileStamp>& stamps);
  void read_next();
  void end_order(const Message* failure);

  const Client& client_;
  FileSystem& files_;
  SettingsCache& settings_;
  std::map<std::filesystem::path, File> known_;
  std::size_t memory_ = 0;

  /// The first is being worked on, and all that follows is about that one.
  std::deque<Order> orders_;
  OwnedTask reading_;
  std::vector<File*> wanted_;
  std::deque<File*> unread_;
  PassedOver links_;
  std::size_t bytes_read_ = 0;
  std::size_t bytes_wanted_ = 0;
};

}  // namespace arbiter::lsp
