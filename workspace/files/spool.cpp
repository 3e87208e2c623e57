#include "workspace/files/spool.hpp"

#include <fmt/core.h>

#include <random>

#include "core/messages/failure.hpp"

namespace arbiter {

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
    file_.open(folder / "games", std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
    // An open file needs no name, so even a kill leaves nothing behind. Windows refuses, and the destructor does it.
    fs::remove_all(folder, error);
  }
  if (!file_.seekp(0, std::ios::end).write(tail_.data(), std::ssize(tail_)).flush()) fail();
  written_ += tail_.size();
  position_ = UINT64_MAX;
  tail_.clear();
}

std::uint64_t Spool::append(std::string_view text) {
  constexpr std::size_t kMostInMemory = 4U << 20U;
  if (!tail_.empty() && tail_.size() + text.size() > kMostInMemory) write_out();
  tail_ += text;
  return written_ + tail_.size() - text.size();
}

std::string Spool::read(std::uint64_t start, std::size_t size) {
  if (start >= written_) return tail_.substr(start - written_, size);
  if (start != position_) file_.seekg(static_cast<std::streamoff>(start));
  std::string text(size, '\0');
  if (!file_.read(text.data(), std::ssize(text))) fail();
  position_ = start + size;
  return text;
}

}  // namespace arbiter
