#pragma once

#include <fstream>
#include <optional>

#include "workspace/files/system.hpp"

namespace arbiter {

/// The file that `--output` names. Nothing is opened until there is something to write, and an old file stays as it
/// was until `commit`. Failures throw `Failure`.
class OutputFile {
 public:
  enum class Kind : std::uint8_t { Records, Page };

  /// Refuses one of the `inputs` under any name, and for a page any record.
  OutputFile(const std::string& path, const std::vector<std::string>& inputs, Kind kind);
  ~OutputFile();

  void write(std::string_view bytes);
  /// Returns false, and touches nothing, if nothing was written.
  bool commit();

 private:
  std::filesystem::path path_;
  std::optional<system::Replacement> replacement_;
  /// For a new file, a device or a pipe.
  std::ofstream stream_;
  bool is_new_ = false;
};

}  // namespace arbiter
