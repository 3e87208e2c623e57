#pragma once

// Which files the paths of a command line stand for.

#include <filesystem>
#include <vector>

#include "core/messages/message.hpp"

namespace arbiter {

struct Discovery {
  std::vector<std::string> files;
  struct Note {
    std::string path;
    Message message;
    bool is_failure = false;
    /// A link was passed over.
    bool is_link = false;
  };
  std::vector<Note> notes;
};

/// Files stand for themselves. A folder stands for the records in and below it, by name, except under hidden folders
/// and `node_modules`; a link there counts only if it leads to a record in that folder. The file that standard output
/// goes to is never among them.
Discovery discover(const std::vector<std::string>& paths);

/// "games.pgn.zst" is read as "games.pgn" is.
std::filesystem::path unpacked_name(std::filesystem::path path);
bool has_record_name(const std::filesystem::path& path);
/// Whether the path is the folder or lies below it, by their names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace arbiter
