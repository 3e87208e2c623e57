#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter::process {

/// How to start a program.
struct Launch {
  std::filesystem::path program;
  std::vector<std::string> arguments;
  std::filesystem::path folder;
  /// "NAME=value" sets a variable, and "NAME" removes it.
  std::vector<std::string> environment;
  /// Files in place of the pipes.
  std::filesystem::path input_file;
  std::filesystem::path output_file;
  /// Standard output is a terminal.
  bool terminal = false;
  bool errors_to_terminal = false;
  /// Nobody reads standard output, from the start.
  bool output_closed = false;
  /// Root gives up its rights, so that permissions count.
  bool unprivileged = false;
  rlim_t address_space = RLIM_INFINITY;
  rlim_t file_size = RLIM_INFINITY;
};

struct Outcome {
  /// The exit status, or minus the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;
};

/// A running program. Its output is collected whenever this side waits, so the pipes never jam. Failures throw, and so
/// does a silence of two minutes. Destroying it kills the program.
class Child {
 public:
  explicit Child(const Launch& launch);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// What the program no longer reads is dropped.
  void write(std::string_view bytes);
  /// Waits for more of `out`. Returns false at its end.
  bool read_more();
  void close_input();
  void close_output();
  /// Waits for the program to end by itself.
  Outcome wait();
  [[nodiscard]] pid_t id() const { return id_; }

  /// Collected so far. The caller may take from them.
  std::string out;
  std::string err;

 private:
  void exchange(std::string_view& unwritten);

  pid_t id_ = -1;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
};

Outcome run(const Launch& launch, std::string_view input = "");

}  // namespace arbiter::process
