#include "workspace/files/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <system_error>

namespace arbiter::system {

struct Descriptor {
  int number = -1;
  ~Descriptor() {
    if (number >= 0) ::close(number);
  }
};

namespace {

[[noreturn]] void fail() { throw Failure(std::error_code(errno, std::generic_category())); }

/// Repeats a call that was interrupted, or that found a descriptor which its other owner made non-blocking.
template <class Call>
std::size_t transfer(int descriptor, short event, Call call) {
  for (;;) {
    if (const ssize_t size = call(); size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR && errno != EAGAIN) fail();
    pollfd wait{descriptor, event, 0};
    ::poll(&wait, 1, -1);
  }
}

void write_to(int descriptor, std::string_view bytes) {
  while (!bytes.empty())
    bytes.remove_prefix(transfer(descriptor, POLLOUT, [&] { return ::write(descriptor, bytes.data(), bytes.size()); }));
}

/// The files that an interrupt deletes. They change only while interrupts are held.
std::set<std::string> unfinished_copies;

/// Holds back the signals that end a program, on any thread, and delivers the last one at the end of the scope.
class InterruptsHeld {
 public:
  InterruptsHeld() {
    while (busy_.exchange(true)) ::poll(nullptr, 0, 1);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      if (std::signal(signal, on_interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
  }
  ~InterruptsHeld() {
    busy_ = false;
    if (const int signal = pending_.exchange(0); signal != 0) std::raise(signal);
  }

 private:
  static void on_interrupt(int signal) {
    pending_ = signal;
    if (busy_.exchange(true)) return;
    for (const std::string& copy : unfinished_copies) ::unlink(copy.c_str());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  static inline std::atomic<bool> busy_ = false;
  static inline std::atomic<int> pending_ = 0;
};

/// An access control list is one of them.
bool may_have_extended_attributes([[maybe_unused]] const Descriptor& file) {
#ifdef __linux__
  return ::flistxattr(file.number, nullptr, 0) > 0;
#else
  return true;
#endif
}

/// Keeps a full disk from leaving half a file.
void claim_space(const Descriptor& file, off_t old_size, off_t size) {
  if (const int error = size > old_size ? ::posix_fallocate(file.number, old_size, size - old_size) : 0; error != 0) {
    if (::ftruncate(file.number, old_size) == 0) errno = error;
    fail();
  }
}

void overwrite(const Descriptor& file, const Descriptor& source, off_t size) {
  std::array<char, 64U << 10U> block{};
  for (off_t at = 0; at < size;) {
    const ssize_t count = ::pread(source.number, block.data(), block.size(), at);
    if (count <= 0) fail();
    write_to(file.number, {block.data(), static_cast<std::size_t>(count)});
    at += count;
  }
  if (::ftruncate(file.number, size) != 0 || ::fsync(file.number) != 0) fail();
}

}  // namespace

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool is_running(int process) { return ::kill(process, 0) == 0 || errno == EPERM; }

std::vector<std::string> arguments(int count, char** given) { return {given + std::min(count, 1), given + count}; }

std::string default_locale() { return ""; }

std::filesystem::path to_path(std::string_view text) { return text; }

std::vector<std::filesystem::path> folders_up_from(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::vector<std::filesystem::path> folders{std::filesystem::absolute(folder, ignored).lexically_normal()};
  while (folders.back().has_relative_path()) folders.push_back(folders.back().parent_path());
  return folders;
}

bool is_link(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_symlink(path, ignored);
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return error ? path : real;
}

InputFile InputFile::standard_input() { return {STDIN_FILENO, false}; }

InputFile::InputFile(const std::filesystem::path& path) : handle_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (handle_ < 0) fail();
}

InputFile::~InputFile() {
  if (is_own_) ::close(static_cast<int>(handle_));
}

std::size_t InputFile::read(char* into, std::size_t most) const {
  const auto descriptor = static_cast<int>(handle_);
  return transfer(descriptor, POLLIN, [&] { return ::read(descriptor, into, most); });
}

void write_all(Stream stream, std::string_view bytes) { write_to(static_cast<int>(stream), bytes); }

bool is_terminal(Stream stream) { return ::isatty(static_cast<int>(stream)) != 0; }

bool is_redirected(Stream stream, const std::filesystem::path& file) {
  struct stat open {};
  struct stat named {};
  return ::fstat(static_cast<int>(stream), &open) == 0 && S_ISREG(open.st_mode) && ::stat(file.c_str(), &named) == 0 &&
         open.st_dev == named.st_dev && open.st_ino == named.st_ino;
}

struct Replacement::Files {
  std::filesystem::path path;
  std::string copy_path;
  Descriptor original;
  Descriptor copy;
  off_t size = 0;
};

Replacement::Replacement(const std::filesystem::path& path) : files_(std::make_unique<Files>()) {
  Files& files = *files_;
  files.path = real_path(path);
  if (std::error_code error; !std::filesystem::is_regular_file(files.path, error))
    throw Failure(error ? error : std::make_error_code(std::errc::operation_not_supported));
  files.original.number = ::open(files.path.c_str(), O_WRONLY | O_CLOEXEC);
  if (files.original.number < 0) fail();

  const InterruptsHeld held;
  files.copy_path = (files.path.parent_path() / ".arbiter-XXXXXX").string();
  files.copy.number = ::mkostemp(files.copy_path.data(), O_CLOEXEC);
  if (files.copy.number < 0) fail();
  unfinished_copies.insert(files.copy_path);
}

Replacement::~Replacement() {
  const InterruptsHeld held;
  if (unfinished_copies.erase(files_->copy_path) > 0) ::unlink(files_->copy_path.c_str());
}

void Replacement::append(std::string_view bytes) {
  write_to(files_->copy.number, bytes);
  files_->size += static_cast<off_t>(bytes.size());
}

void Replacement::flush() {
  if (::fsync(files_->copy.number) != 0) fail();
}

void Replacement::commit() {
  flush();
  const auto& [path, copy_path, original, copy, size] = *files_;
  struct stat status {};
  if (::fstat(original.number, &status) != 0) fail();

  const InterruptsHeld held;
  const bool is_alike =
      status.st_nlink == 1 && !may_have_extended_attributes(original) && !may_have_extended_attributes(copy) &&
      ::fchown(copy.number, status.st_uid, status.st_gid) == 0 && ::fchmod(copy.number, status.st_mode & 07777U) == 0;
  if (is_alike && std::rename(copy_path.c_str(), path.c_str()) == 0) return void(unfinished_copies.erase(copy_path));
  // Only the file itself has all that belongs to it. Until it is whole again, the copy alone has the text.
  claim_space(original, status.st_size, size);
  try {
    overwrite(original, copy, size);
  } catch (const Failure& failure) {
    unfinished_copies.erase(copy_path);
    throw PartlyWritten(failure, copy_path);
  }
}

}  // namespace arbiter::system
