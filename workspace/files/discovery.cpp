#include "workspace/files/discovery.hpp"

#include "core/document/markdown.hpp"
#include "core/text/unicode.hpp"
#include "grammar/registry.hpp"
#include "workspace/files/system.hpp"

namespace arbiter {
namespace {

namespace fs = std::filesystem;

bool may_hold_records(const fs::path& path) {
  constexpr std::array<std::string_view, 8> kExtensions{".txt", ".zip", ".bz2", ".xz", ".7z", ".rar", ".gz", ".zst"};
  return std::ranges::count(kExtensions, to_lower(path.extension().string())) > 0;
}

/// A command that read its own output would go on until the disk is full.
void add_file(const fs::path& path, bool was_named, Discovery& found) {
  if (path == "-" || !system::is_redirected(system::Stream::Output, path)) return found.files.push_back(path.string());
  found.notes.push_back({path.string(), msg("the output goes to this file, so it is passed over"), was_named});
}

class FolderSearch {
 public:
  FolderSearch(const fs::path& root, Discovery& found) : root_(root), found_(found) {}

  void run() {
    const std::size_t before = found_.files.size();
    add_folder(root_);
    if (others_ > 0)
      found_.notes.push_back(
          {root_.string(),
           plural(others_, "{count} .txt or packed file was passed over. Name such a file to have it read",
                  "{count} .txt or packed files were passed over. Name such a file to have it read")});
    if (found_.files.size() == before)
      found_.notes.push_back({root_.string(), msg("this folder holds no game records")});
  }

 private:
  void add_folder(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error))
      entries.push_back(*at);
    if (error) found_.notes.push_back({folder.string(), Failure(error).message, true});
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      const std::string name = entry.path().filename().string();
      if (name.starts_with('.') || name == "node_modules") continue;
      const bool is_folder = entry.is_directory(error);
      if (!is_folder && (!has_record_name(entry.path()) || entry.is_other(error))) {
        others_ += may_hold_records(entry.path()) ? 1 : 0;
      } else if (system::is_link(entry.path())) {
        add_link(entry.path(), is_folder);
      } else {
        is_folder ? add_folder(entry.path()) : add_file(entry.path(), false, found_);
      }
    }
  }

  /// A folder from someone else must not make Arbiter publish or change another file of this machine.
  void add_link(const fs::path& link, bool is_folder) {
    const fs::path target = system::real_path(link);
    if (!is_within(target, system::real_path(root_)) || (!is_folder && !has_record_name(target))) {
      found_.notes.push_back(
          {.path = link.string(),
           .message =
               msg("this link leads to no record inside the folder, so it is passed over. Name it to have it read"),
           .is_link = true});
    } else if (!is_folder) {
      add_file(link, false, found_);
    }
  }

  const fs::path& root_;
  Discovery& found_;
  /// Files that may hold records, but not by their names.
  std::size_t others_ = 0;
};

}  // namespace

Discovery discover(const std::vector<std::string>& paths) {
  Discovery found;
  for (const std::string& name : paths) {
    const fs::path path = system::to_path(name);
    std::error_code ignored;
    path != "-" && fs::is_directory(path, ignored) ? FolderSearch(path, found).run() : add_file(path, true, found);
  }
  return found;
}

fs::path unpacked_name(fs::path path) {
  const std::string extension = to_lower(path.extension().string());
  return extension == ".gz" || extension == ".zst" ? path.replace_extension() : path;
}

bool has_record_name(const fs::path& path) {
  const std::string extension = unpacked_name(path).extension().string();
  return grammar::notations().for_extension(extension) != nullptr || is_markdown_extension(extension);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return (path / "").generic_string().starts_with((folder / "").generic_string());
}

}  // namespace arbiter
