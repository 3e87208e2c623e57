#pragma once

#include "workspace/files/inputs.hpp"

namespace arbiter {

/// Replaces a file with its new text, which comes piece by piece, in the file's own encoding. Nothing is opened until a
/// piece differs, and nothing is touched before `commit`. Where anything would be lost, it throws `Failure`.
class FileRewrite {
 public:
  /// Make it before the file is read, so that any change from then on is noticed.
  explicit FileRewrite(Input input);
  ~FileRewrite();

  /// The old pieces, in order, are the whole text as it was read.
  void write(std::string_view old_piece, std::string_view new_piece);
  /// Returns whether the file has been replaced.
  bool commit();

 private:
  class Draft;

  Input input_;
  FileStamp stamp_;
  /// How much text came before the first piece that differs.
  std::size_t unchanged_ = 0;
  std::unique_ptr<Draft> draft_;
};

/// Throws `Failure` for standard input and for a packed file.
void require_rewritable(const Input& input);

}  // namespace arbiter
