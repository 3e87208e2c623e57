#include "core/text/encoded.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <charconv>

namespace arbiter {

std::string data_uri(std::string_view media_type, std::string_view bytes) {
  using boost::archive::iterators::transform_width;
  using Digits = boost::archive::iterators::base64_from_binary<transform_width<const char*, 6, 8>>;
  return ("data:" + std::string(media_type) + ";base64,")
      .append(Digits(bytes.data()), Digits(bytes.data() + bytes.size()))
      .append((3 - bytes.size() % 3) % 3, '=');
}

std::string percent_decoded(std::string_view address) {
  std::string text;
  for (unsigned char byte = 0; !address.empty();) {
    const bool is_escape = address.size() >= 3 && address[0] == '%' &&
                           std::from_chars(address.data() + 1, address.data() + 3, byte, 16).ptr == address.data() + 3;
    text += is_escape ? static_cast<char>(byte) : address[0];
    address.remove_prefix(is_escape ? 3 : 1);
  }
  return text;
}

}  // namespace arbiter
