#pragma once

// Every call into the operating system that the C++ library does not cover. system_posix.cpp has those of Linux and
// WebAssembly, and system_windows.cpp those of Windows. All text is UTF-8, paths too.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/messages/failure.hpp"

namespace arbiter::system {

/// Makes a closed pipe or a full quota an error to report, and not a signal that kills.
void ignore_write_signals();

bool is_running(int process);

/// The program's arguments after its name, with wildcards expanded where no shell does that.
std::vector<std::string> arguments(int count, char** given);
/// The user's language where no variable names one, as in "ru-RU". It may be empty.
std::string default_locale();
/// The way from text to a path: on Windows, the constructor would read the text in a legacy code page.
std::filesystem::path to_path(std::string_view text);
/// The folder as a full path, and each one above it, nearest first.
std::vector<std::filesystem::path> folders_up_from(const std::filesystem::path& folder);
/// A symbolic link, or on Windows also a junction. MinGW's library sees neither.
bool is_link(const std::filesystem::path& path);
/// The full path with its links followed, as far as it exists.
std::filesystem::path real_path(const std::filesystem::path& path);

/// A file that is open for reading. Failures throw `Failure`.
class InputFile {
 public:
  static InputFile standard_input();
  explicit InputFile(const std::filesystem::path& path);
  InputFile(InputFile&& other) noexcept : handle_(other.handle_), is_own_(std::exchange(other.is_own_, false)) {}
  InputFile& operator=(InputFile&&) = delete;
  ~InputFile();

  /// Returns what is at hand, and zero only at the end.
  std::size_t read(char* into, std::size_t most) const;

 private:
  InputFile(std::intptr_t handle, bool is_own) : handle_(handle), is_own_(is_own) {}
  /// A descriptor, or a HANDLE.
  std::intptr_t handle_;
  bool is_own_ = true;
};

enum class Stream : int { Input = 0, Output = 1, Error = 2 };
/// Throws `Failure`.
void write_all(Stream stream, std::string_view bytes);
/// Whether the stream shows colours and can redraw a line.
bool is_terminal(Stream stream);
/// Whether the stream is redirected to or from this regular file, under any of its names.
bool is_redirected(Stream stream, const std::filesystem::path& file);

/// The new content of a file, which gathers in a copy beside it. Unless it is committed, the file stays as it was, and
/// the copy goes, on an interrupt too. Failures throw `Failure`.
class Replacement {
 public:
  explicit Replacement(const std::filesystem::path& path);
  ~Replacement();

  void append(std::string_view bytes);
  /// Waits until the copy is on the disk, which is the slow part of `commit`.
  void flush();
  /// Follows a symbolic link, and keeps the owner, the group, the permissions, the extended attributes and the hard
  /// links. An interrupt waits until the file is whole. Any failure but `PartlyWritten` leaves the old content.
  void commit();

 private:
  struct Files;
  std::unique_ptr<Files> files_;
};

/// A write in place has stopped half-way, so the copy is kept.
struct PartlyWritten : Failure {
  PartlyWritten(const Failure& cause, const std::filesystem::path& copy)
      : Failure(msg("it is only partly written: {reason}. All of its new text is in {path}", cause.message,
                    copy.string())) {}
};

}  // namespace arbiter::system
