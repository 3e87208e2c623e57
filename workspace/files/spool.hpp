#pragma once

#include <filesystem>
#include <fstream>

namespace arbiter {

/// Text that is put aside and read back in any order. All but the last few megabytes are in a temporary file. Failures
/// throw `Failure`.
class Spool {
 public:
  Spool() = default;
  Spool(const Spool&) = delete;
  ~Spool();

  /// Returns where the text starts.
  std::uint64_t append(std::string_view text);
  /// What one call has appended.
  std::string read(std::uint64_t start, std::size_t size);

 private:
  void write_out();
  [[noreturn]] void fail() const;

  std::filesystem::path folder_;
  std::fstream file_;
  std::uint64_t written_ = 0;
  /// Where the file is being read, since a seek would empty its buffer.
  std::uint64_t position_ = UINT64_MAX;
  std::string tail_;
};

}  // namespace arbiter
