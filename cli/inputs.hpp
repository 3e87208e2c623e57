#pragma once

// From command-line paths to text.

#include <map>

#include "cli/byte_source.hpp"
#include "core/text/encoding.hpp"
#include "lsp/project_settings.hpp"

namespace arbiter::cli {

/// A file's text, as UTF-8, a block at a time. Failures throw `Failure`.
class TextSource {
 public:
  explicit TextSource(const std::string& path) : bytes_(path) {}

  /// Returns false once the text is over.
  bool append_to(std::string& text);
  [[nodiscard]] Encoding encoding() const { return decoder_.encoding(); }
  [[nodiscard]] const ByteSource& bytes() const { return bytes_; }

 private:
  ByteSource bytes_;
  Decoder decoder_;
  bool started_ = false;
};

/// A file to read, and how.
struct Input {
  std::string path;
  DocumentOptions options;
  Severities severities;
};

/// A whole file in memory.
struct LoadedFile {
  Document document;
  Encoding encoding;
  bool is_packed;
};

class Inputs {
 public:
  /// `notation` is the value of `--notation`, or empty.
  explicit Inputs(const std::string& notation);

  /// Files stand for themselves. A folder stands for the records in and below it, by name, except under hidden folders
  /// and `node_modules`. What cannot be listed is reported, and makes `failed` true.
  std::vector<std::string> expand(const std::vector<std::string>& paths);
  /// Throws `Failure` for a bad settings file.
  Input resolve(const std::string& path);

  bool failed = false;

 private:
  void add_folder(const std::filesystem::path& folder, std::vector<std::string>& files);

  std::optional<Proposal> forced_;
  std::map<std::filesystem::path, lsp::ProjectSettings> settings_by_folder_;
};

LoadedFile load(const Input& input);

/// The bytes for a new text of the file. Throws `Failure` where its charset cannot hold that text.
std::string encoded(const LoadedFile& file, std::string_view text);
/// Replaces the file, in its own encoding. Throws `Failure`, and leaves it whole, where anything would be lost.
void rewrite(const Input& input, const LoadedFile& file, std::string_view text);

}  // namespace arbiter::cli
