#include "workspace/pictures.hpp"

#include "core/messages/failure.hpp"
#include "core/publish/web_page.hpp"
#include "workspace/discovery.hpp"
#include "workspace/system.hpp"

namespace arbiter {

PictureSource pictures_beside(FileSystem& files, const std::filesystem::path& lesson) {
  return [&files, lesson](const std::string& name) -> std::optional<std::string> {
    const std::filesystem::path relative = system::to_path(name).lexically_normal();
    // Even a look at a Windows share would reach the network.
    if (relative.has_root_path() || name.find('\0') != std::string::npos) return std::nullopt;
    const std::filesystem::path folder = files.resolved(std::filesystem::absolute(lesson).parent_path());
    const std::filesystem::path file = files.resolved((folder / relative).lexically_normal());
    try {
      return is_within(file, folder) ? files.read(file, WebPage::kMostBytes + 1) : std::nullopt;
    } catch (const Failure&) {
      return std::nullopt;
    }
  };
}

}  // namespace arbiter
