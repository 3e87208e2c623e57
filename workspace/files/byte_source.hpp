#pragma once

#include <memory>
#include <optional>

#include "core/messages/failure.hpp"
#include "workspace/files/system.hpp"

namespace arbiter {

/// The bytes of a file, unpacked if it is gzip or Zstandard. Failures throw `Failure`.
class ByteSource {
 public:
  /// "-" is standard input. The packing is told from the first bytes, so a pipe may be packed too.
  /// Where `held` is given, it stands in for the file.
  explicit ByteSource(const std::string& path, std::shared_ptr<const std::string> held = nullptr);
  ~ByteSource();

  /// Returns less than `size` only at the end, or just before a fault that the next call throws.
  std::size_t read(char* into, std::size_t size);
  [[nodiscard]] bool is_packed() const { return unpacker_ != nullptr; }
  /// How much of the file itself has been read.
  [[nodiscard]] std::size_t consumed() const { return consumed_; }

  class Unpacker;

 private:
  std::size_t read_file(char* into, std::size_t most);
  std::size_t read_some(char* into, std::size_t most);

  std::shared_ptr<const std::string> held_;
  system::InputFile file_;
  std::unique_ptr<Unpacker> unpacker_;
  std::string input_;
  std::string_view unread_;
  std::size_t consumed_ = 0;
  std::optional<Failure> fault_;
};

}  // namespace arbiter
