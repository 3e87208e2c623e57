#pragma once

#include <deque>

#include "core/collection/openings.hpp"
#include "workspace/files/file_reader.hpp"

namespace arbiter {

/// Reads books of openings, in slices. Where two name a position, the earlier one wins.
class BookReader {
 public:
  BookReader(FileSystem& files, SettingsCache& settings, const std::vector<FileStamp>& books);

  /// Reads one slice, on any thread, and returns whether it was the last.
  bool step();
  void finish() {
    while (!step()) {
    }
  }

  Openings openings;
  /// The books that cannot be read, each with the reason.
  std::vector<std::pair<std::filesystem::path, Message>> failures;

 private:
  /// The first is being read.
  std::deque<FileReader> books_;
  bool is_split_ = false;
  std::size_t next_game_ = 0;
  std::size_t room_ = 64U << 20U;
};

}  // namespace arbiter
