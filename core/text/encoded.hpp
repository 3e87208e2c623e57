#pragma once

// The two encodings of an address.

#include <string>
#include <string_view>

namespace arbiter {

/// "data:image/png;base64,…".
std::string data_uri(std::string_view media_type, std::string_view bytes);

/// A percent sign that starts no escape stays, as people type it in a file's name.
std::string percent_decoded(std::string_view address);

}  // namespace arbiter
