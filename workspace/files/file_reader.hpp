#pragma once

#include "workspace/settings.hpp"

namespace arbiter {

/// Reads a whole file into a `Document` in slices, so that a program with one thread can do other work between them.
class FileReader {
 public:
  FileReader(FileSystem& files, SettingsCache& settings, FileStamp stamp, ColumnUnit unit = ColumnUnit::CodePoint);

  /// Reads one slice, on any thread, and returns whether it was the last. Throws `Failure` where the file cannot be
  /// read, or needs more memory than `room`.
  bool step(std::size_t room);

  [[nodiscard]] const FileStamp& stamp() const { return stamp_; }
  /// As far as it has been read. There is none before the first step.
  [[nodiscard]] const Document& document() const { return *document_; }
  /// The memory of that document. For very short games, most of it is not their text.
  [[nodiscard]] std::size_t memory() const;
  /// Both would give the same document.
  [[nodiscard]] bool reads_like(const FileReader& other) const {
    return stamp_ == other.stamp_ && options_.proposal == other.options_.proposal && encoding_ == other.encoding_;
  }

 private:
  FileSystem* files_;
  FileStamp stamp_;
  DocumentOptions options_;
  std::string encoding_;
  std::string text_;
  std::optional<Document> document_;
};

}  // namespace arbiter
