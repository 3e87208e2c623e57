#include "workspace/files/text_store.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <random>
#include <utility>

#include "core/messages/failure.hpp"

namespace arbiter {

/// Small enough for a core's cache.
constexpr std::uint32_t kStoreBlock = 64U << 10U;

TextStore::~TextStore() {
  own_file_.close();
  if (std::error_code ignored; !folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

void TextStore::fail(std::uint32_t file) const {
  throw Failure(file == kOwnFile
                    ? msg("the games cannot be written to a temporary file. Set TMPDIR to a folder that exists and has "
                          "room for them")
                    : msg("{path} has changed while it was being read. Try again", files_[file].stamp.path.string()));
}

void TextStore::write_out() {
  namespace fs = std::filesystem;
  if (!own_file_.is_open()) {
    std::error_code error;
    const fs::path folder = fs::temp_directory_path(error) / fmt::format("arbiter-{:x}", std::random_device()());
    if (error || !fs::create_directory(folder, error)) fail(kOwnFile);
    fs::permissions(folder_ = folder, fs::perms::owner_all, error);
    own_file_.rdbuf()->pubsetbuf(nullptr, 0);
    own_file_.open(folder / "games", std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
    // An open file needs no name, so even a kill leaves nothing behind. Windows refuses, and the destructor does it.
    fs::remove_all(folder, error);
  }
  if (!own_file_.seekp(0, std::ios::end).write(tail_.data(), std::ssize(tail_)).flush()) fail(kOwnFile);
  written_ += tail_.size();
  tail_.clear();
}

TextStore::Place TextStore::append(std::string_view text) {
  constexpr std::size_t kMostInMemory = 4U << 20U;
  if (!tail_.empty() && tail_.size() + text.size() > (written_ == 0 ? kMostInMemory : kStoreBlock)) write_out();
  tail_ += text;
  return {written_ + tail_.size() - text.size(), static_cast<std::uint32_t>(text.size()), kOwnFile};
}

void TextStore::check(std::uint32_t file) const {
  if (const FileStamp& stamp = files_[file].stamp; stamp_of(stamp.path) != stamp) fail(file);
}

void TextStore::check_files() const {
  for (std::uint32_t file = 0; file < files_.size(); ++file) {
    if (files_[file].was_read) check(file);
  }
}

std::istream& TextStore::stream_of(std::uint32_t file) {
  if (file == kOwnFile) return own_file_;
  OpenFile& open = open_[file % open_.size()];
  if (std::exchange(open.file, file) != file) {
    open.stream.close();
    open.stream.rdbuf()->pubsetbuf(nullptr, 0);
    const std::filesystem::path& path = files_[file].stamp.path;
    if (open.stream.open(path, std::ios::binary); !open.stream.is_open()) {
      const Failure cause(std::error_code(errno, std::generic_category()));
      throw Failure(msg("{path}: {problem}", path.string(), cause.message));
    }
  }
  if (!std::exchange(files_[file].was_read, true)) check(file);
  return open.stream;
}

std::string_view TextStore::read(Place place) {
  const auto [start, size, file] = place;
  if (file == kOwnFile && start >= written_) return std::string_view(tail_).substr(start - written_, size);
  const auto nearby = std::ranges::find_if(windows_, [&place](const Window& window) {
    const Place& held = window.place;
    return place.file == held.file && place.start >= held.start && place.start < held.start + held.size + place.size;
  });
  const bool is_jump = nearby == windows_.end();
  windows_.splice(windows_.begin(), windows_, is_jump ? std::prev(windows_.end()) : nearby);
  auto& [buffer, held] = windows_.front();
  if (is_jump || start + size > held.start + held.size) {
    // A window grows while the readings follow one another, and a jump reads no more than it needs.
    const std::uint32_t wanted = is_jump ? 0 : std::min(4 * held.size, kStoreBlock);
    const std::uint64_t left = (file == kOwnFile ? written_ : files_[file].stamp.size) - start;
    held = {start, std::max<std::uint32_t>(size, std::min<std::uint64_t>(wanted, left)), file};
    buffer.resize(std::max<std::size_t>(buffer.size(), held.size));
    if (!stream_of(file).seekg(static_cast<std::streamoff>(start)).read(buffer.data(), held.size)) fail(file);
  }
  return std::string_view(buffer).substr(start - held.start, size);
}

}  // namespace arbiter
