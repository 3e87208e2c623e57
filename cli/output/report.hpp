#pragma once

#include <nlohmann/json_fwd.hpp>

#include "workspace/files/inputs.hpp"

namespace arbiter::cli {

enum class ReportFormat : std::uint8_t { Text, Concise, Json, Github };

/// A segment that has something to report.
struct JudgedSegment {
  std::shared_ptr<const Segment> segment;
  Point start;
  std::vector<Diagnostic> diagnostics;
  /// Counted from 1; zero for text that is no game.
  std::size_t game = 0;
};

/// Turns diagnostics into output, and counts them.
class Report {
 public:
  Report(ReportFormat format, bool colour, const Catalogue& words) : format_(format), colour_(colour), words_(words) {}

  std::string add(const Input& input, const JudgedSegment& judged);
  /// The information that names a guessed encoding.
  std::string add_guess(const std::string& path, const Diagnostic& guess);
  /// Those of one segment, without its warnings.
  std::string add_errors(const Input& input, const Analysis& analysis, Point start);
  [[nodiscard]] std::string summary(std::size_t files, std::size_t games, std::size_t moves) const;
  [[nodiscard]] std::size_t errors() const { return errors_; }

 private:
  void count(const Diagnostic& diagnostic);

  ReportFormat format_;
  bool colour_;
  const Catalogue& words_;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
  /// How much text has been read again to find boards and suggestions.
  std::size_t bytes_explained_ = 0;
};

/// "path:line:column", counted from 1.
std::string place_name(std::string_view path, Point point);
/// "path:line:column: …" on standard error.
void remark(std::string_view path, Point point, const Message& message);
/// Names a guessed encoding on standard error.
void report_guess(const std::string& path, const Diagnostic& guess);
/// One object on one line. Where a character could steer a terminal, all that are outside ASCII are escaped.
std::string json_line(const nlohmann::ordered_json& object);

}  // namespace arbiter::cli
