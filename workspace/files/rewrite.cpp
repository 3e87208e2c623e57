#include "workspace/files/rewrite.hpp"

namespace arbiter {
namespace {

[[noreturn]] void refuse_stale_text() {
  throw Failure(msg("it is left as it is: it has changed since it was read, or holds bytes that a rewrite would lose"));
}

[[noreturn]] void refuse_new_text() {
  throw Failure(msg("its code page cannot hold the new text. Save it as UTF-8 first"));
}

void on_disk(const std::function<void()>& write) {
  try {
    write();
  } catch (const system::PartlyWritten&) {
    throw;
  } catch (const Failure& failure) {
    throw Failure(msg("it is left as it is, since it cannot be written: {reason}", failure.message));
  }
}

}  // namespace

/// The new file in the making. The old one is read again beside it, for the encoding of each word, and the new bytes
/// are read back as the next command will read them.
class FileRewrite::Draft {
 public:
  Draft(const Input& input, const Decoder& whole)
      : old_(input), encoder_(whole, old_.decoder()), was_unicode_(whole.is_unicode()), read_back_(input.encoding) {
    on_disk([&] { file_.emplace(input.file()); });
  }

  void copy(std::size_t size) {
    while (size > 0) {
      const std::string piece(peek_old(1).substr(0, size));
      write(piece, piece);
      size -= piece.size();
    }
  }

  void write(std::string_view old_piece, std::string_view new_piece) {
    if (!peek_old(old_piece.size()).starts_with(old_piece)) refuse_stale_text();
    old_taken_ += old_piece.size();
    encoder_.encode(old_piece.size(), new_piece, bytes_);
    expected_ += new_piece;
    if (bytes_.size() >= TextSource::kBlockSize) put_blocks(false);
  }

  void commit(const FileStamp& stamp) {
    while (old_.append_to(old_text_) && old_taken_ == old_text_.size()) continue;
    if (old_taken_ < old_text_.size() || encoder_.loses_bytes()) refuse_stale_text();
    put_blocks(true);
    if (!expected_.empty() || (read_back_.has_utf8() && !was_unicode_)) refuse_new_text();
    on_disk([&] { file_->flush(); });
    if (stamp_of(stamp.path) != stamp) refuse_stale_text();
    on_disk([&] { file_->commit(); });
  }

 private:
  /// The old text that no piece has taken yet: `size` bytes or more.
  std::string_view peek_old(std::size_t size) {
    while (old_text_.size() - old_taken_ < size) {
      old_text_.erase(0, std::exchange(old_taken_, 0));
      if (!old_.append_to(old_text_) && old_text_.size() < size) refuse_stale_text();
    }
    if (encoder_.loses_bytes()) refuse_stale_text();
    return std::string_view(old_text_).substr(old_taken_);
  }

  /// A code page is guessed from one block, so these are cut as `TextSource` cuts them.
  void put_blocks(bool with_the_last) {
    std::size_t written = 0;
    std::size_t matched = 0;
    for (bool is_last = false; !is_last;) {
      std::string block = bytes_.substr(written, TextSource::kBlockSize);
      is_last = block.size() < TextSource::kBlockSize;
      if (is_last && !with_the_last) break;
      on_disk([&] { file_->append(block); });
      written += block.size();
      read_back_.decode(block, 0, is_last);
      if (expected_.compare(matched, block.size(), block) != 0) refuse_new_text();
      matched += block.size();
    }
    bytes_.erase(0, written);
    expected_.erase(0, matched);
  }

  TextSource old_;
  std::string old_text_;
  std::size_t old_taken_ = 0;
  Encoder encoder_;
  bool was_unicode_;
  /// Bytes that are not written yet, and text that is not read back yet.
  std::string bytes_;
  std::string expected_;
  Decoder read_back_;
  std::optional<system::Replacement> file_;
};

FileRewrite::FileRewrite(Input input) : input_(std::move(input)), stamp_(stamp_of(input_.file())) {}

FileRewrite::~FileRewrite() = default;

void FileRewrite::write(std::string_view old_piece, std::string_view new_piece) {
  if (!draft_ && old_piece == new_piece) return void(unchanged_ += old_piece.size());
  if (!draft_) {
    require_rewritable(input_);
    draft_ = std::make_unique<Draft>(input_, TextSource(input_).skip_all());
    draft_->copy(unchanged_);
  }
  draft_->write(old_piece, new_piece);
}

bool FileRewrite::commit() {
  const std::unique_ptr<Draft> draft = std::move(draft_);
  if (draft) draft->commit(stamp_);
  return draft != nullptr;
}

void require_rewritable(const Input& input) {
  if (input.path == "-") throw Failure(msg("standard input cannot be rewritten"));
  // A pipe cannot be read a second time.
  if (std::error_code ignored; std::filesystem::is_other(input.file(), ignored))
    on_disk([] { throw Failure(std::make_error_code(std::errc::operation_not_supported)); });
  if (ByteSource(input.path).is_packed()) throw Failure(msg("a packed file is not rewritten. Unpack it first"));
}

}  // namespace arbiter
