#include "core/system/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace arbiter::system {
namespace {

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category()); }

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

}  // namespace

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

InputFile::InputFile(const std::filesystem::path& path) : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail();
}

InputFile::InputFile(InputFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

InputFile::~InputFile() {
  if (descriptor_ > 0) ::close(descriptor_);
}

std::size_t InputFile::read(char* into, std::size_t most) const {
  return transfer(descriptor_, POLLIN, [&] { return ::read(descriptor_, into, most); });
}

void write_all(Stream stream, std::string_view bytes) { write_to(static_cast<int>(stream), bytes); }

bool is_terminal(Stream stream) { return ::isatty(static_cast<int>(stream)) != 0; }

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path target = std::filesystem::canonical(path);
  struct stat status {};
  if (::stat(target.c_str(), &status) != 0 || ::access(target.c_str(), W_OK) != 0) fail();
  if (!S_ISREG(status.st_mode)) throw std::system_error(std::make_error_code(std::errc::operation_not_supported));
  std::string temporary = (target.parent_path() / ".arbiter-XXXXXX").string();
  int descriptor = ::mkstemp(temporary.data());
  if (descriptor < 0) fail();
  try {
    write_to(descriptor, bytes);
    // Only root may give a file away, and a file that changes hands is better than none.
    if (::fchown(descriptor, status.st_uid, status.st_gid) != 0 && errno != EPERM && errno != EINVAL) fail();
    if (::fchmod(descriptor, status.st_mode & 07777U) != 0 || ::fsync(descriptor) != 0) fail();
    if (::close(std::exchange(descriptor, -1)) != 0 || std::rename(temporary.c_str(), target.c_str()) != 0) fail();
  } catch (const std::system_error&) {
    if (descriptor >= 0) ::close(descriptor);
    ::unlink(temporary.c_str());
    throw;
  }
}

}  // namespace arbiter::system
