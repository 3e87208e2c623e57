#pragma once

#include <chrono>
#include <cstddef>

namespace arbiter::cli {

/// Shows on standard error, and only if that is a terminal and the work takes a while. Other output takes its place.
class ProgressBar {
 public:
  /// In bytes. Zero where the size is not known, as for a pipe.
  explicit ProgressBar(std::size_t total);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(std::size_t done);

 private:
  std::size_t total_;
  bool enabled_;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace arbiter::cli
