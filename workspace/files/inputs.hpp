#pragma once

// From command-line paths to text.

#include <set>

#include "core/document/document.hpp"
#include "workspace/files/byte_source.hpp"
#include "workspace/files/discovery.hpp"
#include "workspace/files/encoding.hpp"
#include "workspace/settings.hpp"

namespace arbiter {

/// A file to read, and how.
struct Input {
  std::string path;
  DocumentOptions options;
  Severities severities;
  /// Empty where the user names none.
  std::string encoding;
  /// The bytes of a pipe that has been read already, or null.
  std::shared_ptr<const std::string> bytes;

  [[nodiscard]] std::filesystem::path file() const { return system::to_path(path); }
};

/// A file's text, as UTF-8, a block at a time. Failures throw `Failure`.
class TextSource {
 public:
  static constexpr std::size_t kBlockSize = 128U << 10U;

  explicit TextSource(const Input& input);

  /// Returns false once the text is over.
  bool append_to(std::string& text);
  /// Reads on to the end, so that the encoding is known.
  const Decoder& skip_all();
  /// The information that names a guessed encoding, for what has been read so far.
  [[nodiscard]] std::optional<Diagnostic> guess() const;
  /// Where the last `size` bytes of the text start in the file, if it has them as they are and can be read again.
  [[nodiscard]] std::optional<std::uint64_t> place_of_last(std::size_t size) const;
  [[nodiscard]] Decoder& decoder() { return decoder_; }
  [[nodiscard]] const ByteSource& bytes() const { return bytes_; }

 private:
  ByteSource bytes_;
  Decoder decoder_;
  Severity guess_severity_;
  bool is_plain_file_;
  bool started_ = false;
};

/// The input is no pipe, and not standard input.
bool can_be_read_twice(const Input& input);
/// Its bytes as they are, packed or not.
std::shared_ptr<const std::string> read_whole(const Input& input);

/// Whether new text for the file may hold any character. Standard input and pipes, which cannot be read twice, do.
bool is_unicode(const Input& input);

/// A whole file in memory.
struct LoadedFile {
  Document document;
  std::optional<Diagnostic> guess;
};

class Inputs {
 public:
  /// These are the user's choices, and may be empty. A wrong one throws `Failure`.
  Inputs(const std::string& notation, std::string encoding, std::string_view letters = "",
         const std::vector<std::string>& allowed_folders = {});

  /// Called once for each path that a settings file may not name.
  std::function<void(const Message&)> on_refused_path = [](const Message&) {};

  /// Throws `Failure` for a bad settings file.
  Input resolve(const std::string& path);
  const ProjectSettings& settings_of(const std::string& path);

 private:
  std::optional<Proposal> forced_;
  std::string encoding_;
  std::string_view letters_;
  SettingsCache settings_{disk()};
  std::set<std::filesystem::path> reported_;
};

/// Throws `Failure` for an unknown name.
Proposal notation_named(const std::string& name);

LoadedFile load(const Input& input);

Message too_large(std::size_t room);
/// The text of a file, as UTF-8. Throws `Failure` where it is missing, or has more than `most` bytes.
std::string read_text(FileSystem& files, const std::filesystem::path& file, const std::string& encoding,
                      std::size_t most);

}  // namespace arbiter
