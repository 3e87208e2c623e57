#include "cli/report.hpp"

#include <fmt/core.h>

#include "cli/snippet.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

/// Finding fixes reads a game several times over. Once this much text has been explained, diagnostics show their line
/// alone. A small game counts as a 500th of it, since nobody reads more.
constexpr std::size_t kMostBytesExplained = 4'000'000;
constexpr std::size_t kLeastBytesCounted = kMostBytesExplained / 500;

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char32_t code : code_points(text)) {
    if (code == U'"' || code == U'\\') quoted += '\\';
    const bool is_control = code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E);
    is_control ? void(quoted += fmt::format("\\u{:04x}", static_cast<unsigned>(code))) : append_character(quoted, code);
  }
  return quoted + '"';
}

/// GitHub reads `::` and `##[` in a step's output as commands.
std::string github_escaped(std::string_view text, bool is_property) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (c == '[' && escaped.ends_with("##")) escaped += ' ';
    const bool special = c == '%' || (is_property && (c == ':' || c == ','));
    escaped += special ? fmt::format("%{:02X}", c) : std::string(1, c);
  }
  return escaped;
}

std::string one_line(ReportFormat format, std::string_view path, const Diagnostic& diagnostic, Range range,
                     std::string_view text) {
  const std::string_view code = info_of(diagnostic.code).name;
  const std::string_view severity = name_of(diagnostic.severity);
  if (format == ReportFormat::Concise)
    return fmt::format("{}: {}[{}]: {}\n", place_name(path, range.begin), severity, code,
                       printable(diagnostic.message));
  if (format == ReportFormat::Github) {
    return fmt::format("::{} file={},line={},col={},endLine={},endColumn={},title={}::{}\n",
                       diagnostic.severity <= Severity::Warning ? severity : "notice", github_escaped(path, true),
                       range.begin.line + 1, range.begin.column + 1, range.end.line + 1, range.end.column + 1, code,
                       github_escaped(diagnostic.message, false));
  }
  return fmt::format(
      R"({{"type":"diagnostic","path":{},"line":{},"column":{},"endLine":{},"endColumn":{},"severity":"{}","code":"{}","message":{},"text":{}}})"
      "\n",
      json_string(path), range.begin.line + 1, range.begin.column + 1, range.end.line + 1, range.end.column + 1,
      severity, code, json_string(diagnostic.message), json_string(text));
}

}  // namespace

std::string place_name(std::string_view path, Point point) {
  return fmt::format("{}:{}:{}", printable(path), point.line + 1, point.column + 1);
}

std::string Report::add(const Input& input, const Tally& tally) {
  games_ += tally.games;
  moves_ += tally.moves;
  std::string output;
  for (const FaultySegment& faulty : tally.faulty) {
    PointFinder points(faulty.segment->text, faulty.start, ColumnUnit::CodePoint);
    std::optional<Analysis> analysis;
    if (format_ == ReportFormat::Text && bytes_explained_ < kMostBytesExplained)
      analysis = analyse(faulty.segment, input.severities, Findings::Fixes::Collect);
    for (const Diagnostic& diagnostic : analysis ? analysis->diagnostics : faulty.diagnostics) {
      errors_ += diagnostic.severity == Severity::Error ? 1 : 0;
      warnings_ += diagnostic.severity == Severity::Warning ? 1 : 0;
      const Range range = points.range(diagnostic.span);
      if (format_ != ReportFormat::Text) {
        output += one_line(format_, input.path, diagnostic, range, diagnostic.span.in(faulty.segment->text));
        continue;
      }
      const bool explains = bytes_explained_ < kMostBytesExplained;
      bytes_explained_ += std::max(faulty.segment->text.size(), kLeastBytesCounted);
      output += snippet({input.path, faulty, diagnostic, range, explains ? &*analysis : nullptr}, colour_);
    }
  }
  return output;
}

std::string Report::summary(std::size_t files) const {
  if (format_ == ReportFormat::Json) {
    return fmt::format(R"({{"type":"summary","files":{},"games":{},"moves":{},"errors":{},"warnings":{}}})"
                       "\n",
                       files, games_, moves_, errors_, warnings_);
  }
  const std::string verdict = errors_ + warnings_ == 0
                                  ? "no errors"
                                  : fmt::format("{}, {}", counted(errors_, "error"), counted(warnings_, "warning"));
  return fmt::format("Checked {} in {} of {}: {}.\n", counted(moves_, "move"), counted(games_, "game"),
                     counted(files, "file"), verdict);
}

}  // namespace arbiter::cli
