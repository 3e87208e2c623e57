#include "core/text/commands.hpp"

#include <algorithm>

#include "core/text/words.hpp"

namespace arbiter {

std::vector<CommentCommand> commands_in(std::string_view comment) {
  std::vector<CommentCommand> commands;
  for (std::size_t begin = comment.find("[%"), end = 0; (end = comment.find(']', begin)) != std::string_view::npos;
       begin = comment.find("[%", end)) {
    // One that was never closed is words, and does not swallow the next.
    begin = comment.rfind("[%", end);
    const std::string_view inside = comment.substr(begin + 2, end - begin - 2);
    const std::string_view name = inside.substr(0, inside.find_first_of(", \t\r\n"));
    if (!name.empty())
      commands.push_back({comment.substr(begin, end + 1 - begin), name, trimmed(inside.substr(name.size()))});
  }
  return commands;
}

std::optional<CommentCommand> find_command(std::string_view comment, std::string_view name) {
  const std::vector<CommentCommand> commands = commands_in(comment);
  const auto found = std::ranges::find(commands, name, &CommentCommand::name);
  return found == commands.end() ? std::nullopt : std::optional(*found);
}

std::string without_commands(std::string_view comment) {
  std::string prose;
  const char* rest = comment.data();
  for (const CommentCommand& command : commands_in(comment)) {
    prose.append(rest, command.whole.data());
    rest = command.whole.data() + command.whole.size();
  }
  return std::string(trimmed(prose.append(rest, comment.data() + comment.size())));
}

}  // namespace arbiter
