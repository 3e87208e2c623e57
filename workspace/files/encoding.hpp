#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace arbiter {

/// Whether the system can decode it.
bool is_known_encoding(const std::string& name);

class Converter;

/// Turns a file's bytes into UTF-8, block by block.
///
/// A byte order mark decides. Without one, files are often joined from several sources, so each run of bytes outside
/// ASCII stays if it is UTF-8, and is read in the file's code page otherwise. Bytes that mean nothing pass through.
class Decoder {
 public:
  /// `named` is the user's name for the encoding. Without one, the code page is Windows-1251 or Windows-1252.
  explicit Decoder(const std::string& named = "");
  ~Decoder();

  /// Decodes, in place, the bytes of `buffer` from `from` on. What the end of the block may have cut is held back for
  /// the next call, unless this block is the `last`.
  void decode(std::string& buffer, std::size_t from, bool last);

  /// The encoding of what has been read so far, in lower case. A file that mixes two counts as UTF-8.
  [[nodiscard]] std::string encoding() const;
  /// New text may hold any character.
  [[nodiscard]] bool is_unicode() const { return encoding().starts_with("utf"); }

  /// Some text outside ASCII was UTF-8 already.
  [[nodiscard]] bool has_utf8() const { return has_utf8_; }

  /// How many bytes the text so far has taken, if it is those very bytes but for a byte order mark.
  [[nodiscard]] std::optional<std::uint64_t> bytes_passed_through() const {
    return is_wide_ || has_code_page_ ? std::nullopt : std::optional(byte_order_mark_.size() + decoded_);
  }

  /// The code page that was taken with nobody naming it, and a word as it was read in it. Empty where there is none.
  struct Guess {
    std::string code_page;
    std::string word;
  };
  [[nodiscard]] const Guess& guess() const { return guess_; }

 private:
  friend class Encoder;

  void start(std::string& buffer, std::size_t from);
  void decode_runs(std::string& buffer, std::size_t from);
  void decode_wide(std::string& buffer, bool last);

  std::string name_;
  std::unique_ptr<Converter> converter_;
  std::string byte_order_mark_;
  std::string held_back_;
  bool started_ = false;
  /// The encoding has characters of several bytes, so it holds for the whole file.
  bool is_wide_ = false;
  bool has_utf8_ = false;
  bool has_code_page_ = false;
  bool last_run_was_utf8_ = true;
  bool is_guessing_ = false;
  Guess guess_;
  bool guess_shows_a_letter_ = false;
  /// How much text the blocks before this one gave.
  std::uint64_t decoded_ = 0;
  std::function<void(std::size_t offset, std::string_view bytes, std::string_view text)> on_run_;
};

/// Turns the new text of a file into bytes, piece by piece, so that each word keeps the encoding that it had. A
/// character that the code page lacks goes through as UTF-8.
class Encoder {
 public:
  /// `whole` has read the file to its end. `again` reads it once more from its start, ahead of the pieces.
  Encoder(const Decoder& whole, Decoder& again);
  ~Encoder();

  /// Appends the bytes of `text`, which takes the place of the next `old_size` bytes of the old text.
  void encode(std::size_t old_size, std::string_view text, std::string& bytes);
  /// The old text, as far as `again` has read it, would not give the old bytes.
  [[nodiscard]] bool loses_bytes() const { return loses_bytes_; }

 private:
  struct Run {
    std::size_t offset;
    std::string bytes;
    std::string text;
  };

  /// Null for a file that is all UTF-8.
  std::unique_ptr<Converter> converter_;
  std::string byte_order_mark_;
  bool is_wide_;
  bool loses_bytes_ = false;
  std::deque<Run> runs_;
  std::size_t replaced_ = 0;
};

}  // namespace arbiter
