#pragma once

#include "cli/commands/commands.hpp"
#include "workspace/pipeline/pipeline.hpp"

namespace arbiter::cli {

inline Inputs inputs_of(const Arguments& arguments) {
  Inputs inputs(arguments.notation, arguments.encoding, arguments.letters, arguments.allowed_folders);
  inputs.on_refused_path = [](const Message& why) { complain(why); };
  return inputs;
}

/// Runs `work` for one file, and reports a failure under the file's name.
ExitStatus attempt(const std::string& path, const std::function<ExitStatus()>& work);

/// Takes the files of a command line through the pipeline, with a progress bar and a message for each that fails.
class Batch {
 public:
  /// Reports what cannot be listed.
  explicit Batch(const Arguments& arguments);

  /// `job_for` may change how the file is read, and may throw `Failure`, as may the job's `on_end`. That is called for
  /// a file that has failed too, and it and `on_guess` may be left empty.
  void run(const std::function<Pipeline::Job(Input&)>& job_for);
  /// The same in silence, for a first look. A file that fails will do so again.
  void rehearse(const std::function<Pipeline::Job(Input&)>& job_for);

  /// After `run`, only those that were read to their end.
  [[nodiscard]] const std::vector<std::string>& files() const { return files_; }
  /// Of those on disk. Zero where standard input is among them.
  [[nodiscard]] std::size_t total_size() const;
  /// A delivery calls this for what the exit status must show.
  void note_errors() { status_ = std::max(status_, kErrorsFound); }
  [[nodiscard]] ExitStatus status() const { return status_; }

  Inputs inputs;

 private:
  std::size_t jobs_;
  bool replaces_files_;
  ExitStatus status_ = kClean;
  std::vector<std::string> files_;
  bool is_rehearsing_ = false;
};

}  // namespace arbiter::cli
