#pragma once

// `arbiter.json`, for the server and the command line alike.

#include <map>

#include "core/document/document.hpp"
#include "workspace/files/files.hpp"

namespace arbiter {

struct ProjectSettings {
  struct Fault {
    /// From 0.
    std::uint32_t line;
    Message message;
    /// Only one path is left out, and the other settings hold.
    bool is_refused_path = false;
    bool operator==(const Fault&) const = default;
  };

  /// Empty where there is no settings file.
  std::filesystem::path file;
  Severities severities;
  const Dialect* notation = nullptr;
  std::string encoding;
  std::string_view letters;
  /// Full paths, for `files_named`.
  std::vector<std::filesystem::path> collection;
  std::vector<std::filesystem::path> repertoire;
  std::vector<std::filesystem::path> openings;
  /// The spellings of the owner's name.
  std::vector<std::string> me;
  std::vector<Fault> faults;

  bool operator==(const ProjectSettings&) const = default;

  /// How to read a file. `language` is the client's language id, or empty.
  [[nodiscard]] DocumentOptions options_for(const std::filesystem::path& path, std::string_view language = "") const;
};

/// Finds the nearest settings file in a folder or above it, and remembers what it found.
class SettingsCache {
 public:
  explicit SettingsCache(FileSystem& files) : files_(files) {}
  const ProjectSettings& for_folder(const std::filesystem::path& folder);
  void clear() { by_folder_.clear(); }
  /// A settings file in a Git repository may name what is in that repository, and in these folders of the user's
  /// choice. Returns whether they differ from those before.
  bool allow(const std::vector<std::string>& folders);

 private:
  [[nodiscard]] bool may_reach(const std::filesystem::path& folder, const std::filesystem::path& path) const;

  FileSystem& files_;
  std::vector<std::filesystem::path> allowed_;
  std::map<std::filesystem::path, ProjectSettings> by_folder_;
};
std::string settings_schema();

}  // namespace arbiter
