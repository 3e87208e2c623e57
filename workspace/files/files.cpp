#include "workspace/files/files.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "workspace/files/byte_source.hpp"
#include "workspace/files/discovery.hpp"

namespace arbiter {
namespace {

class Disk final : public FileSystem {
 public:
  std::optional<std::string> read(const std::filesystem::path& file, std::size_t most) override {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
    constexpr std::size_t kBlock = 256U << 10U;
    ByteSource source(file.string());
    std::string bytes;
    for (std::size_t size = 1; size > 0 && bytes.size() < most;) {
      const std::size_t from = bytes.size();
      bytes.resize(std::min(most, from + kBlock));
      size = source.read(bytes.data() + from, bytes.size() - from);
      bytes.resize(from + size);
    }
    return bytes;
  }

  std::vector<FileStamp> list(const std::filesystem::path& path) override {
    std::vector<FileStamp> stamps;
    const Discovery found = discover({path.string()});
    for (const std::string& name : found.files) {
      const std::filesystem::path file = system::to_path(name);
      if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) stamps.push_back(stamp_of(file));
    }
    for (const Discovery::Note& note : found.notes) {
      if (note.is_link) stamps.push_back({.path = system::to_path(note.path), .refusal = note.message});
    }
    return stamps;
  }

  std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder) override {
    constexpr std::size_t kMostEntries = 20'000;
    std::vector<std::filesystem::path> files;
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    for (std::size_t seen = 0; !error && entry != end(entry) && seen < kMostEntries; entry.increment(error), ++seen)
      entry->path().filename().string().starts_with('.') ? entry.disable_recursion_pending()
                                                         : files.push_back(entry->path());
    return files;
  }

  std::filesystem::path resolved(const std::filesystem::path& path) override { return system::real_path(path); }

  bool create(const std::filesystem::path& file, std::string_view bytes) override {
    if (std::filesystem::exists(std::filesystem::symlink_status(file))) return false;
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
      throw Failure(msg("Cannot write {path}", file.string()));
    return true;
  }
};

}  // namespace

FileStamp stamp_of(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) return {file};
  return {file, size,
          static_cast<std::int64_t>(std::filesystem::last_write_time(file, error).time_since_epoch().count())};
}

/// The match goes through the path once for each character of the pattern, however many stars that has.
static bool fits(std::string_view pattern, std::string_view path) {
  std::vector<bool> ends(path.size() + 1);
  ends[0] = true;
  for (; !pattern.empty(); pattern.remove_prefix(1)) {
    const bool crosses_folders = pattern.starts_with("**");
    if (crosses_folders) pattern.remove_prefix(pattern.starts_with("**/") ? 2 : 1);
    if (crosses_folders || pattern.front() == '*') {
      for (std::size_t at = 0; at < path.size(); ++at)
        ends[at + 1] = ends[at + 1] || (ends[at] && (crosses_folders || path[at] != '/'));
      continue;
    }
    for (std::size_t at = path.size(); at > 0; --at) ends[at] = ends[at - 1] && path[at - 1] == pattern.front();
    ends[0] = false;
  }
  return ends.back();
}

std::filesystem::path before_wildcards(std::filesystem::path path) {
  while (path.string().find('*') != std::string::npos) path = path.parent_path();
  return path;
}

bool is_named(const std::filesystem::path& file, const std::vector<std::filesystem::path>& paths) {
  return std::ranges::any_of(paths, [&](const std::filesystem::path& path) {
    const std::string pattern = path.generic_string();
    return pattern.find('*') == std::string::npos ? is_within(file, path) : fits(pattern, file.generic_string());
  });
}

std::vector<FileStamp> files_named(FileSystem& files, const std::vector<std::filesystem::path>& paths,
                                   PassedOver* passed_over) {
  std::vector<FileStamp> found;
  std::set<std::filesystem::path> seen;
  for (const std::filesystem::path& path : paths) {
    const std::filesystem::path fixed = before_wildcards(path);
    for (FileStamp& stamp : files.list(fixed)) {
      if (fixed != path && !is_named(stamp.path, {path})) continue;
      if (!stamp.refusal.empty() && passed_over != nullptr) passed_over->emplace_back(stamp.path, stamp.refusal);
      if (stamp.refusal.empty() && seen.insert(stamp.path).second) found.push_back(std::move(stamp));
    }
  }
  return found;
}

FileSystem& disk() {
  static Disk files;
  return files;
}

}  // namespace arbiter
