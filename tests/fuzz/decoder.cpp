// The decoding of a file's bytes, whole and in small blocks.

#include "core/text/encoding.hpp"
#include "core/text/unicode.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace arbiter::fuzz {
namespace {

struct Decoded {
  std::string text;
  Encoding encoding;
};

Decoded decode_in_blocks(std::string_view bytes, std::size_t block_size) {
  Decoder decoder;
  std::string text;
  for (bool last = false; !last;) {
    const std::string_view block = bytes.substr(0, block_size);
    bytes.remove_prefix(block.size());
    last = block.size() < block_size;
    const std::size_t from = text.size();
    decoder.decode(text.append(block), from, last);
  }
  return {text, decoder.encoding()};
}

void check_decoded(const Decoded& decoded, std::string_view bytes) {
  const Charset charset = decoded.encoding.charset;
  std::string repaired = decoded.text;
  repair_utf8(repaired);
  require(repaired.size() == decoded.text.size(), "a repair keeps the columns");
  require(charset == Charset::Utf8 || repaired == decoded.text, "other charsets become valid UTF-8");

  const bool is_utf16 = charset == Charset::Utf16Little || charset == Charset::Utf16Big;
  const bool lost_a_unit = is_utf16 && code_points(decoded.text).find(kReplacementCharacter) != std::u32string::npos;
  require(lost_a_unit || encode(decoded.text, decoded.encoding) == bytes, "a rewrite keeps the bytes");
}

}  // namespace

void try_input(std::string_view input) {
  const Decoded whole = decode_in_blocks(input, input.size() + 1);
  check_decoded(whole, input);
  for (const std::size_t block_size : {1, 3, 16}) {
    const Decoded pieced = decode_in_blocks(input, block_size);
    check_decoded(pieced, input);
    // With no mark the charset is a guess from one block, which may differ.
    if (whole.encoding.byte_order_mark || pieced.encoding.charset == whole.encoding.charset)
      require(pieced.text == whole.text, "the size of the blocks does not matter");
  }
}

}  // namespace arbiter::fuzz
