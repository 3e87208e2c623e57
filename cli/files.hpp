#pragma once

// The files that a command line names.

#include "cli/commands/commands.hpp"
#include "workspace/rewrite.hpp"

namespace arbiter::cli {

inline Inputs inputs_of(const Arguments& arguments) {
  Inputs inputs(arguments.notation, arguments.encoding, arguments.letters, arguments.allowed_folders);
  inputs.on_refused_path = [](const Message& why) { complain(why); };
  return inputs;
}

/// The files that the paths stand for. What cannot be listed is reported, and sets `failed`.
std::vector<std::string> files_of(const Arguments& arguments, bool& failed);

/// Runs `work` for one file, and reports a failure under the file's name.
ExitStatus attempt(const std::string& path, const std::function<ExitStatus()>& work);

/// Loads a file, and names its encoding if that was guessed.
LoadedFile load_aloud(const Input& input);

/// Loads each file in turn, and returns the worst status.
ExitStatus for_each_file(const Arguments& arguments,
                         const std::function<ExitStatus(const Input&, const LoadedFile&)>& work);

/// A file's new text: with `--write` it replaces the file, and otherwise it is printed, apart from the one before.
void deliver(const Arguments& arguments, const Input& input, const LoadedFile& file, const std::string& text);

}  // namespace arbiter::cli
