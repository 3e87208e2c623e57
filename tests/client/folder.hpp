#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace arbiter::client {

std::string read_file(const std::filesystem::path& path);

/// A temporary folder, removed with all that it holds.
class Folder {
 public:
  Folder();
  virtual ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string uri(const std::string& name) const {
    const std::string drive = path_.has_root_name() ? "/" + path_.string().substr(0, 1) + "%3A" : "";
    return "file://" + drive + "/" + (path_.relative_path() / name).generic_string();
  }
  /// Makes the folders on the way, and returns the full path.
  virtual std::filesystem::path write(const std::string& name, std::string_view bytes) const;
  [[nodiscard]] virtual std::string read(const std::string& name) const { return read_file(path_ / name); }

 protected:
  /// For one that is not on the disk.
  explicit Folder(std::filesystem::path path) : path_(std::move(path)), is_on_disk_(false) {}

 private:
  std::filesystem::path path_;
  bool is_on_disk_ = true;
};

}  // namespace arbiter::client
