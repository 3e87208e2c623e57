#include "workspace/files/pictures.hpp"

#include "core/messages/failure.hpp"
#include "core/publish/web_page.hpp"
#include "workspace/files/discovery.hpp"
#include "workspace/files/system.hpp"

namespace arbiter {

PictureSource pictures_beside(FileSystem& files, const std::filesystem::path& lesson) {
  using Index = std::multimap<std::filesystem::path, std::filesystem::path>;
  return [&files, lesson,
          by_name = std::optional<Index>()](const std::string& name) mutable -> std::optional<std::string> {
    const std::filesystem::path relative = system::to_path(name).lexically_normal();
    // Even a look at a Windows share would reach the network.
    if (relative.has_root_path() || name.find('\0') != std::string::npos) return std::nullopt;
    const std::filesystem::path folder = files.resolved(std::filesystem::absolute(lesson).parent_path());
    const auto read = [&](const std::filesystem::path& path) -> std::optional<std::string> {
      const std::filesystem::path file = files.resolved(path.lexically_normal());
      try {
        return is_within(file, folder) ? files.read(file, WebPage::kMostBytes + 1) : std::nullopt;
      } catch (const Failure&) {
        return std::nullopt;
      }
    };
    if (std::optional<std::string> bytes = read(folder / relative); bytes || relative.has_parent_path()) return bytes;
    // Obsidian writes only the name, where no other file has it.
    if (!by_name) {
      by_name.emplace();
      for (const std::filesystem::path& file : files.files_below(folder)) by_name->emplace(file.filename(), file);
    }
    return by_name->count(relative) == 1 ? read(by_name->find(relative)->second) : std::nullopt;
  };
}

}  // namespace arbiter
