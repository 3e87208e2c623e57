#pragma once

#include <filesystem>
#include <fstream>
#include <unordered_map>

namespace arbiter::cli {

/// The games that have been met. Memory holds a hash of each. The games themselves go to a temporary file, where two
/// with the same hash are compared, so that no game is ever taken for another.
class SeenGames {
 public:
  using Hash = std::size_t (*)(std::string_view);

  /// It throws, as `is_new` does, where the file cannot be written.
  explicit SeenGames(Hash hash = [](std::string_view text) { return std::hash<std::string_view>{}(text); });
  ~SeenGames();

  bool is_new(std::string_view identity);

 private:
  void require_sound_file() const;

  Hash hash_;
  std::filesystem::path folder_;
  std::fstream file_;
  std::uint64_t size_ = 0;
  /// The file does not stand at its end. A seek for each game would cost more than judging it.
  bool has_read_ = false;
  /// Where each lies in the file, and its size.
  std::unordered_multimap<std::size_t, std::pair<std::uint64_t, std::size_t>> places_;
};

}  // namespace arbiter::cli
