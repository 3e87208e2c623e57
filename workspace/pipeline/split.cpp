#include "workspace/pipeline/split.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "workspace/files/files.hpp"
#include "workspace/files/system.hpp"

namespace arbiter {
namespace {

/// Printable text as a name that every platform takes for a plain file in the folder, and that no command takes for an
/// option.
std::string as_file_name(std::string_view value) {
  // Four bytes each still leave room for a number and an extension.
  constexpr std::size_t kMostCharacters = 55;
  std::string name = value.empty() ? "unknown" : excerpt(value, kMostCharacters);
  std::ranges::replace_if(
      name, [](char each) { return std::string_view("/\\:*?\"<>|").find(each) != std::string_view::npos; }, '_');
  const std::string stem = folded(trimmed(std::string_view(name).substr(0, name.find('.'))));
  const bool is_device =
      std::set<std::string_view>{"con", "prn", "aux", "nul", "conin$", "conout$"}.contains(stem) ||
      (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digit(stem[3]));
  return is_device || name.starts_with('.') || name.starts_with('-') || name.starts_with('~') ? "_" + name : name;
}

struct SplitFile {
  std::filesystem::path path;
  std::span<const std::uint32_t> games;
};

std::vector<SplitFile> plan_files(const HeldGames& games, std::span<const std::uint32_t> order, std::size_t most,
                                  const std::filesystem::path& folder) {
  std::vector<SplitFile> files;
  // Many disks do not tell letter cases or accents apart.
  std::set<std::string> used;
  std::map<std::string, std::size_t> last_numbers;
  const std::size_t digits = most == 0 ? 0 : fmt::formatted_size("{}", order.size() / most + 1);
  while (!order.empty()) {
    const auto file = games.file_of(order.front());
    std::size_t size = 0;
    std::size_t kept = 0;
    for (; size < order.size() && games.file_of(order[size]) == file; ++size) {
      if (!games.is_left_out(order[size]) && ++kept > most && most > 0) break;
    }
    const std::string stem = most > 0 ? fmt::format("{:0{}}", files.size() + 1, digits) : as_file_name(file.first);
    std::string name = stem + std::string(file.second);
    for (std::size_t& number = last_numbers[folded(name)]; kept > 0 && !used.insert(folded(name)).second;)
      name = fmt::format("{} ({}){}", stem, ++number + 1, file.second);
    if (kept > 0) files.push_back({folder / system::to_path(name), order.first(size)});
    order = order.subspan(size);
  }
  return files;
}

void write_file(HeldGames& games, const SplitFile& file) {
  std::ofstream stream(file.path, std::ios::binary | std::ios::app);
  ExcerptList list;
  for (const std::uint32_t game : file.games) games.write(game, list, [&](std::string_view text) { stream << text; });
  if (!stream.flush()) throw Failure(msg("Cannot write {path}", file.path.string()));
}

}  // namespace

std::size_t split_into_files(HeldGames& games, std::span<const std::uint32_t> order, std::size_t games_in_a_file,
                             const std::filesystem::path& folder) {
  const std::vector<SplitFile> files = plan_files(games, order, games_in_a_file, folder);
  const auto taken = [](const SplitFile& file) {
    return Failure(
        msg("{path} is there already, and a split overwrites nothing. Choose another folder", file.path.string()));
  };
  std::error_code ignored;
  for (const SplitFile& file : files) {
    if (std::filesystem::exists(std::filesystem::symlink_status(file.path, ignored))) throw taken(file);
  }
  if (!files.empty()) std::filesystem::create_directories(folder, ignored);
  std::size_t created = 0;
  try {
    for (const SplitFile& file : files) {
      if (!disk().create(file.path, "")) throw taken(file);
      ++created;
      write_file(games, file);
    }
    games.finish();
  } catch (const Failure&) {
    // Half a split would pass for a whole one, and stand in the way of the next try.
    for (const SplitFile& file : std::span(files).first(created)) std::filesystem::remove(file.path, ignored);
    throw;
  }
  return files.size();
}

}  // namespace arbiter
