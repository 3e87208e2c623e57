#pragma once

#include <filesystem>
#include <fstream>

namespace arbiter {

/// Text that is put aside and read back in any order. More than a few megabytes go into a temporary file. Failures
/// throw `Failure`.
class Spool {
 public:
  Spool() = default;
  Spool(const Spool&) = delete;
  ~Spool();

  /// Returns where the text starts.
  std::uint64_t append(std::string_view text);
  /// What one call has appended. It lasts until the next call.
  std::string_view read(std::uint64_t start, std::size_t size);

 private:
  void write_out();
  [[noreturn]] void fail() const;

  std::filesystem::path folder_;
  std::fstream file_;
  std::uint64_t written_ = 0;
  std::string tail_;
  /// The part of the file that was read last, and where it starts.
  std::string window_;
  std::uint64_t window_start_ = 0;
};

}  // namespace arbiter
