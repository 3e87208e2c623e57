#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arbiter {

enum class Charset : std::uint8_t { Utf8, Utf16Little, Utf16Big, Windows1251, Windows1252 };

struct Encoding {
  Charset charset = Charset::Utf8;
  bool byte_order_mark = false;

  [[nodiscard]] bool is_unicode() const { return charset != Charset::Windows1251 && charset != Charset::Windows1252; }
};

/// Turns a file's bytes into UTF-8, block by block. The first block that is not pure ASCII decides the charset.
/// Stray bytes in a UTF-8 file pass through, so that a rewrite keeps them.
class Decoder {
 public:
  /// Decodes, in place, the bytes of `buffer` from `from` on. A character cut by the end of the block is held back
  /// for the next call, unless this block is the `last`.
  void decode(std::string& buffer, std::size_t from, bool last);
  [[nodiscard]] Encoding encoding() const { return encoding_; }

 private:
  void read_byte_order_mark(std::string& buffer, std::size_t from);

  Encoding encoding_;
  bool started_ = false;
  bool decided_ = false;
  std::string held_back_;
};

/// The bytes of a file that holds `text`; nothing if the charset lacks one of its characters.
std::optional<std::string> encode(std::string_view text, Encoding encoding);

}  // namespace arbiter
