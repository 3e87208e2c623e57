#pragma once

// The commands that programs put into comments, such as `[%clk 0:05:00]`.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

/// Its parts are views into the comment.
struct CommentCommand {
  /// With its brackets.
  std::string_view whole;
  /// "clk".
  std::string_view name;
  /// What follows the name, trimmed.
  std::string_view arguments;
};

std::vector<CommentCommand> commands_in(std::string_view comment);
/// The first one of that name.
std::optional<CommentCommand> find_command(std::string_view comment, std::string_view name);
/// The words for people, trimmed.
std::string without_commands(std::string_view comment);

/// The command says how much time a player has left, or took.
inline bool is_clock(const CommentCommand& command) {
  return command.name == "clk" || command.name == "emt" || command.name == "egt" || command.name == "mct" ||
         command.name == "timestamp";
}

}  // namespace arbiter
