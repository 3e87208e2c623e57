#include "workspace/files/spool.hpp"

#include <fmt/core.h>

#include <random>

#include "core/messages/failure.hpp"

namespace arbiter {

/// Small enough for a core's cache.
constexpr std::size_t kSpoolBlock = 64U << 10U;

Spool::~Spool() {
  file_.close();
  if (std::error_code ignored; !folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

void Spool::fail() const {
  throw Failure(msg("the games do not fit into a temporary file. Set TMPDIR to a folder with room for them"));
}

void Spool::write_out() {
  namespace fs = std::filesystem;
  if (!file_.is_open()) {
    std::error_code error;
    const fs::path folder = fs::temp_directory_path(error) / fmt::format("arbiter-{:x}", std::random_device()());
    if (error || !fs::create_directory(folder, error)) fail();
    fs::permissions(folder_ = folder, fs::perms::owner_all, error);
    file_.rdbuf()->pubsetbuf(nullptr, 0);
    file_.open(folder / "games", std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
    // An open file needs no name, so even a kill leaves nothing behind. Windows refuses, and the destructor does it.
    fs::remove_all(folder, error);
  }
  if (!file_.seekp(0, std::ios::end).write(tail_.data(), std::ssize(tail_)).flush()) fail();
  written_ += tail_.size();
  tail_.clear();
}

std::uint64_t Spool::append(std::string_view text) {
  constexpr std::size_t kMostInMemory = 4U << 20U;
  if (!tail_.empty() && tail_.size() + text.size() > (written_ == 0 ? kMostInMemory : kSpoolBlock)) write_out();
  tail_ += text;
  return written_ + tail_.size() - text.size();
}

std::string_view Spool::read(std::uint64_t start, std::size_t size) {
  if (start >= written_) return std::string_view(tail_).substr(start - written_, size);
  const std::uint64_t end = window_start_ + window_.size();
  if (start < window_start_ || start + size > end) {
    const bool reads_on = start >= window_start_ && start <= end;
    window_.resize(
        std::max<std::uint64_t>(size, reads_on ? std::min<std::uint64_t>(kSpoolBlock, written_ - start) : 0));
    window_start_ = start;
    if (!file_.seekg(static_cast<std::streamoff>(start)).read(window_.data(), std::ssize(window_))) fail();
  }
  return std::string_view(window_).substr(start - window_start_, size);
}

}  // namespace arbiter
