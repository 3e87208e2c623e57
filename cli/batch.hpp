#pragma once

#include "cli/files.hpp"
#include "cli/output/progress_bar.hpp"
#include "workspace/pipeline.hpp"

namespace arbiter::cli {

/// Takes the files of a command line through the pipeline, with a progress bar and a message for each that fails.
class Batch {
 public:
  explicit Batch(const Arguments& arguments);

  /// `prepare` may throw `Failure`. `take` gets the results in order.
  void run(const Sieve& sieve, const std::function<void(Input&)>& prepare,
           const std::function<void(const Input&, const Tally&)>& take);

  [[nodiscard]] const std::vector<std::string>& files() const { return files_; }
  [[nodiscard]] std::size_t files_read() const { return files_.size() - unread_; }
  [[nodiscard]] bool failed() const { return failed_; }

  Inputs inputs;

 private:
  std::size_t jobs_;
  bool failed_ = false;
  std::vector<std::string> files_;
  std::size_t unread_ = 0;
};

}  // namespace arbiter::cli
