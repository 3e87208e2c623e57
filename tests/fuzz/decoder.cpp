// The decoding of a file's bytes, whole and in small blocks.

#include "core/text/unicode.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "workspace/files/encoding.hpp"

namespace arbiter::fuzz {
namespace {

std::string decode_in_blocks(std::string_view bytes, std::size_t block_size) {
  Decoder decoder;
  std::string text;
  for (bool last = false; !last;) {
    const std::string_view block = bytes.substr(0, block_size);
    bytes.remove_prefix(block.size());
    last = block.size() < block_size;
    const std::size_t from = text.size();
    decoder.decode(text.append(block), from, last);
  }
  return text;
}

bool is_kept_or_refused(std::string_view bytes) {
  Decoder whole;
  std::string text(bytes);
  whole.decode(text, 0, true);
  Decoder again;
  Encoder encoder(whole, again);
  again.decode(text = bytes, 0, true);
  std::string written;
  encoder.encode(text.size(), text, written);
  return written == bytes || encoder.loses_bytes();
}

}  // namespace

void try_input(std::string_view input) {
  const std::string whole = decode_in_blocks(input, input.size() + 1);
  std::string repaired = whole;
  repair_utf8(repaired);
  require(repaired.size() == whole.size(), "a repair keeps the columns");
  const bool is_utf16 = input.starts_with("\xFF\xFE") || input.starts_with("\xFE\xFF");
  require(is_kept_or_refused(input), "a rewrite keeps the bytes, or is refused");
  for (const std::size_t block_size : {1, 3, 16}) {
    // A code page is guessed from one block, which may differ.
    const std::string pieced = decode_in_blocks(input, block_size);
    require(pieced == whole || (!is_utf16 && !has_utf8_shape(input)), "the size of the blocks does not matter");
  }
}

}  // namespace arbiter::fuzz
