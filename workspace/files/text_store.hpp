#pragma once

#include <fstream>
#include <list>

#include "workspace/files/files.hpp"

namespace arbiter {

/// Text that is put aside and read back in any order. What a file holds byte for byte stays in that file. Of the rest,
/// more than a few megabytes go into a temporary file. Failures throw `Failure`.
class TextStore {
 public:
  static constexpr std::uint32_t kOwnFile = UINT32_MAX;
  struct Place {
    std::uint64_t start;
    std::uint32_t size;
    /// In the order of `add_file`, from 0, or `kOwnFile`.
    std::uint32_t file;
  };

  TextStore() = default;
  TextStore(const TextStore&) = delete;
  ~TextStore();

  /// Before the file is first read, so that any later change to it is seen.
  void add_file(const std::filesystem::path& path) { files_.push_back({stamp_of(path)}); }
  Place append(std::string_view text);
  /// The text lasts until the next call.
  std::string_view read(Place place);
  /// After the last reading: throws unless all that was read is what the files had.
  void check_files() const;

 private:
  struct File {
    FileStamp stamp;
    bool was_read = false;
  };
  struct OpenFile {
    std::ifstream stream;
    std::uint32_t file = kOwnFile;
  };
  /// Text that has been read. The buffer only grows.
  struct Window {
    std::string buffer;
    Place place{};
  };

  void write_out();
  std::istream& stream_of(std::uint32_t file);
  void check(std::uint32_t file) const;
  [[noreturn]] void fail(std::uint32_t file) const;

  std::vector<File> files_;
  /// Few enough for every system. A file's number says which of them it takes.
  std::vector<OpenFile> open_ = std::vector<OpenFile>(32);

  std::filesystem::path folder_;
  std::fstream own_file_;
  std::uint64_t written_ = 0;
  std::string tail_;

  /// The latest first. Games and their copies are read in turns, from places that lie far apart.
  std::list<Window> windows_ = std::list<Window>(4);
};

}  // namespace arbiter
