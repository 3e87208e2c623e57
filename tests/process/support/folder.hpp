#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace arbiter::process {

std::string read_file(const std::filesystem::path& path);

/// A temporary folder, removed with all that it holds.
class Folder {
 public:
  Folder();
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string uri(const std::string& name) const { return "file://" + (path_ / name).string(); }
  /// Makes the folders on the way, and returns the full path.
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path_ / name); }

 private:
  std::filesystem::path path_;
};

}  // namespace arbiter::process
