#include "lsp/wire/uri.hpp"
#include "core/text/unicode.hpp"

#include <algorithm>
#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include "workspace/files/system.hpp"

namespace arbiter::lsp {

constexpr bool kHasDrives = std::filesystem::path::preferred_separator == '\\';

std::filesystem::path path_of(std::string_view uri) {
  // Not parse_uri(): some clients leave spaces and letters outside ASCII as they are.
  std::string_view written = uri.substr(uri.find(':') + 1);
  // On Windows, file://host/share is a UNC path.
  const bool names_a_host =
      kHasDrives && is_file_uri(uri) && !written.starts_with("///") && !written.starts_with("//localhost/");
  if (written.starts_with("//") && !names_a_host) written.remove_prefix(std::min(written.find('/', 2), written.size()));
  const auto escaped = boost::urls::make_pct_string_view(written);
  std::string path = escaped ? escaped->decode() : std::string(written);
  if (kHasDrives) repair_utf8(path);
  if (kHasDrives && path.starts_with('/') && path.find(':') == 2) path.erase(0, 1);
  return system::to_path(path).make_preferred();
}

std::string uri_of(const std::filesystem::path& file) {
  // Not generic_string(), which merges the two slashes of a UNC path.
  std::string path = file.string();
  if (kHasDrives) std::ranges::replace(path, '\\', '/');
  return (kHasDrives && path.starts_with("//") ? "file:"
          : path.starts_with('/')              ? "file://"
                                               : "file:///") +
         boost::urls::encode(path, boost::urls::unreserved_chars + '/');
}

}  // namespace arbiter::lsp
