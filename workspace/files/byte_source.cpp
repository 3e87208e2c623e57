#include "workspace/files/byte_source.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>

#include "core/text/words.hpp"

namespace arbiter {

class ByteSource::Unpacker {
 public:
  virtual ~Unpacker() = default;

  /// Takes from the front of `input`, and returns how much it wrote.
  virtual std::size_t unpack(std::string_view& input, char* into, std::size_t most) = 0;
  /// The input so far ends where an archive may end.
  bool at_boundary = false;
};

namespace {

constexpr std::size_t kPackedBlock = 128U << 10U;

/// By their first bytes.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kOtherPackings{
    {{"PK\3\4", "zip"}, {"BZh", "bzip2"}, {"\3757zX", "xz"}, {"7z\xBC\xAF", "7-Zip"}, {"Rar!", "RAR"}}};

class Gzip final : public ByteSource::Unpacker {
 public:
  Gzip() {
    constexpr int kGzipWindow = MAX_WBITS + 16;
    if (inflateInit2(&stream_, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  ~Gzip() override { inflateEnd(&stream_); }

  std::size_t unpack(std::string_view& input, char* into, std::size_t most) override {
    // A tape archiver pads with zeros.
    while (at_boundary && input.starts_with('\0')) input.remove_prefix(1);
    if (at_boundary && input.empty()) return 0;
    if (at_boundary) inflateReset(&stream_);  // archives may be joined
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
    stream_.avail_in = static_cast<uInt>(input.size());
    stream_.next_out = reinterpret_cast<Bytef*>(into);
    stream_.avail_out = static_cast<uInt>(most);
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      throw Failure(msg("the gzip archive is broken: {reason}", stream_.msg != nullptr ? stream_.msg : zError(status)));
    }
    at_boundary = status == Z_STREAM_END;
    input.remove_prefix(input.size() - stream_.avail_in);
    return most - stream_.avail_out;
  }

 private:
  z_stream stream_{};
};

class Zstandard final : public ByteSource::Unpacker {
 public:
  Zstandard() {
    if (context_ == nullptr) throw std::bad_alloc();
    // Large databases are packed with long windows.
    ZSTD_DCtx_setParameter(context_, ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }
  ~Zstandard() override { ZSTD_freeDCtx(context_); }

  std::size_t unpack(std::string_view& input, char* into, std::size_t most) override {
    if (at_boundary && input.empty()) return 0;
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{into, most, 0};
    const std::size_t status = ZSTD_decompressStream(context_, &out, &in);
    if (ZSTD_isError(status) != 0)
      throw Failure(msg("the Zstandard archive is broken: {reason}", ZSTD_getErrorName(status)));
    at_boundary = status == 0;
    input.remove_prefix(in.pos);
    return out.pos;
  }

 private:
  ZSTD_DCtx* context_ = ZSTD_createDCtx();
};

}  // namespace

ByteSource::ByteSource(const std::string& path, std::shared_ptr<const std::string> held)
    : held_(std::move(held)),
      file_(path == "-" || held_ ? system::InputFile::standard_input() : system::InputFile(system::to_path(path))) {
  constexpr std::size_t kMagicSize = 4;
  input_.resize(kMagicSize);
  std::size_t size = 0;
  for (std::size_t more = 1; size < kMagicSize && more > 0; size += more)
    more = read_file(input_.data() + size, kMagicSize - size);
  unread_ = std::string_view(input_).substr(0, size);
  if (unread_.starts_with("\x1F\x8B")) unpacker_ = std::make_unique<Gzip>();
  const bool is_skippable_frame = unread_.ends_with("\x2A\x4D\x18") && (unread_.front() & 0xF0) == 0x50;
  if (unread_ == "\x28\xB5\x2F\xFD" || is_skippable_frame) unpacker_ = std::make_unique<Zstandard>();
  for (const auto& [magic, name] : kOtherPackings) {
    if (unread_.starts_with(magic) && (name != "bzip2" || is_digit(unread_.back())))
      throw Failure(msg("it is packed with {name}, and Arbiter reads only gzip and Zstandard. Unpack it first", name));
  }
}

ByteSource::~ByteSource() = default;

std::size_t ByteSource::read_file(char* into, std::size_t most) {
  const std::size_t size = held_ ? held_->copy(into, most, consumed_) : file_.read(into, most);
  consumed_ += size;
  return size;
}

std::size_t ByteSource::read_some(char* into, std::size_t most) {
  if (!unpacker_) {
    if (unread_.empty()) return read_file(into, most);
    const std::size_t size = unread_.copy(into, most);
    unread_.remove_prefix(size);
    return size;
  }
  for (;;) {
    if (const std::size_t size = unpacker_->unpack(unread_, into, most); size > 0) return size;
    if (!unread_.empty()) continue;
    input_.resize(kPackedBlock);
    unread_ = {input_.data(), read_file(input_.data(), input_.size())};
    if (unread_.empty() && !unpacker_->at_boundary) throw Failure(msg("the archive is broken: it is cut short"));
    if (unread_.empty()) return 0;
  }
}

std::size_t ByteSource::read(char* into, std::size_t size) {
  std::size_t filled = 0;
  try {
    for (std::size_t more = 1; !fault_ && filled < size && more > 0; filled += more)
      more = read_some(into + filled, size - filled);
  } catch (const Failure& failure) {
    fault_ = failure;
  }
  if (filled == 0 && fault_) throw Failure(*fault_);
  return filled;
}

}  // namespace arbiter
