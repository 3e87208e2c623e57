#pragma once

#include "workspace/pipeline/held_games.hpp"

namespace arbiter {

/// Writes games whose plan has a `split_tag` into new files in a folder: one for each value of the tag, or else for
/// each `games_in_a_file` games. Returns the number of files. Throws `Failure`, before it writes any, where a name is
/// taken.
std::size_t split_into_files(HeldGames& games, std::span<const std::uint32_t> order, std::size_t games_in_a_file,
                             const std::filesystem::path& folder);

}  // namespace arbiter
