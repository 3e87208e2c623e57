#include "cli/report.hpp"

#include <fmt/core.h>

#include "cli/snippet.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

/// Searching for a slip costs about a millisecond. Nobody reads past this many, so later ones show their line alone.
constexpr std::size_t kMostExplained = 500;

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
    if (format_ == ReportFormat::Text && explained_ < kMostExplained)
      analysis = analyse(faulty.segment, input.severities, Findings::Fixes::Collect);
    for (const Diagnostic& diagnostic : analysis ? analysis->diagnostics : faulty.diagnostics) {
      errors_ += diagnostic.severity == Severity::Error ? 1 : 0;
      warnings_ += diagnostic.severity == Severity::Warning ? 1 : 0;
      const Range range = points.range(diagnostic.span);
      if (format_ != ReportFormat::Text) {
        output += one_line(format_, input.path, diagnostic, range, diagnostic.span.in(faulty.segment->text));
        continue;
      }
      output += snippet({input.path, faulty, diagnostic, range, explained_++ < kMostExplained ? &*analysis : nullptr},
                        colour_);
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
