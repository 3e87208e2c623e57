#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/message.hpp"

namespace arbiter {

struct FileStamp {
  std::filesystem::path path;
  std::uintmax_t size = 0;
  /// The time differs after each change.
  std::int64_t time = 0;
  /// Why a search passes over this link. Empty for a file to read.
  Message refusal;

  bool operator==(const FileStamp&) const = default;
};

/// The size and the time are zero unless it is a regular file on the disk.
FileStamp stamp_of(const std::filesystem::path& file);

/// The files that settings and the server need, so that they can live elsewhere than on a disk. Failures throw
/// `Failure`.
class FileSystem {
 public:
  virtual ~FileSystem() = default;
  /// The first `most` bytes; nothing where there is no such file.
  virtual std::optional<std::string> read(const std::filesystem::path& file, std::size_t most) = 0;
  /// A file itself, or the records in and below a folder. From any thread, as `read` is.
  virtual std::vector<FileStamp> list(const std::filesystem::path& path) = 0;
  /// The files of any kind in and below a folder, but for hidden ones and those behind a link. At most some thousands.
  virtual std::vector<std::filesystem::path> files_below(const std::filesystem::path& /*folder*/) { return {}; }
  /// With its links followed, so that two names of one file are equal.
  virtual std::filesystem::path resolved(const std::filesystem::path& path) { return path; }
  /// Writes a new file. Returns false where the name is taken.
  virtual bool create(const std::filesystem::path& file, std::string_view bytes) = 0;
};

FileSystem& disk();

using PassedOver = std::vector<std::pair<std::filesystem::path, Message>>;

/// The files that some paths stand for, each once. In a path, * stands for a part of a name, and ** for any folders.
/// Links that lead out of a searched folder go to `passed_over`.
std::vector<FileStamp> files_named(FileSystem& files, const std::vector<std::filesystem::path>& paths,
                                   PassedOver* passed_over = nullptr);
/// The part of a path before its first name with a star.
std::filesystem::path before_wildcards(std::filesystem::path path);
/// The file is one of those that the paths stand for, or would be once it is saved.
bool is_named(const std::filesystem::path& file, const std::vector<std::filesystem::path>& paths);

}  // namespace arbiter
