#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter::client {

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
  /// Limits, in bytes. Zero is none.
  std::size_t address_space = 0;
  std::size_t file_size = 0;
  /// In place of the pipe, which would fill up unread.
  std::filesystem::path error_file;
};

struct Outcome {
  /// The exit status, or minus the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;
};

/// The other end of a client's pipes.
class Peer {
 public:
  virtual ~Peer() = default;
  /// What it no longer reads is dropped.
  virtual void write(std::string_view bytes) = 0;
  /// Waits for more of `out`. Returns false at its end.
  virtual bool read_more() = 0;
  /// Waits for it to end by itself.
  virtual Outcome wait() = 0;
  /// Whether `wait` has seen a process end.
  [[nodiscard]] virtual bool is_gone() const { return false; }

  /// Collected so far. The caller may take from it.
  std::string out;
};

/// A running program. Its output is collected whenever this side waits, so the pipes never jam. Failures throw, and so
/// does a silence of two minutes. Destroying it kills the program.
class Child final : public Peer {
 public:
  explicit Child(const Launch& launch);
  ~Child() override;
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  void write(std::string_view bytes) override;
  bool read_more() override;
  void close_input();
  void close_output();
  Outcome wait() override;
  [[nodiscard]] bool is_gone() const override { return id_ < 0; }
  [[nodiscard]] pid_t id() const { return id_; }

  std::string err;

 private:
  void exchange(std::string_view& unwritten);

  pid_t id_ = -1;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
};

Outcome run(const Launch& launch, std::string_view input = "");

}  // namespace arbiter::client
