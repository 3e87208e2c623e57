#include "cli/output/report.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/output/console.hpp"
#include "cli/output/snippet.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

/// Finding fixes reads a game several times over. Once this much text has been explained, diagnostics show their line
/// alone. A small game counts as a 500th of it, since nobody reads more.
constexpr std::size_t kMostBytesExplained = 4'000'000;
constexpr std::size_t kLeastBytesCounted = kMostBytesExplained / 500;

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
                     std::string_view text, const std::string& message, std::size_t game) {
  const std::string_view code = info_of(diagnostic.code).name;
  const std::string_view severity = name_of(diagnostic.severity);
  if (format == ReportFormat::Concise)
    return fmt::format("{}: {}[{}]: {}\n", place_name(path, range.begin), severity, code, printable(message));
  if (format == ReportFormat::Github) {
    // GitHub matches a path to a file only as the repository spells it.
    std::string file = system::to_path(path).generic_string();
    while (file.starts_with("./")) file.erase(0, 2);
    return fmt::format("::{} file={},line={},col={},endLine={},endColumn={},title={}::{}\n",
                       diagnostic.severity <= Severity::Warning ? severity : "notice", github_escaped(file, true),
                       range.begin.line + 1, range.begin.column + 1, range.end.line + 1, range.end.column + 1, code,
                       github_escaped(message, false));
  }
  nlohmann::ordered_json object{{"type", "diagnostic"},
                                {"path", path},
                                {"line", range.begin.line + 1},
                                {"column", range.begin.column + 1},
                                {"endLine", range.end.line + 1},
                                {"endColumn", range.end.column + 1},
                                {"severity", severity},
                                {"code", code},
                                {"message", message},
                                {"text", text}};
  if (game > 0) object["game"] = game;
  return json_line(object);
}

}  // namespace

std::string json_line(const nlohmann::ordered_json& object) {
  const auto dump = [&](bool in_ascii) {
    return object.dump(-1, ' ', in_ascii, nlohmann::json::error_handler_t::replace);
  };
  const std::string line = dump(false);
  return (printable(line) == line ? line : dump(true)) + "\n";
}

std::string place_name(std::string_view path, Point point) {
  return fmt::format("{}:{}:{}", printable(path), point.line + 1, point.column + 1);
}

void remark(std::string_view path, Point point, const Message& message) {
  print_error(fmt::format("{}: {}\n", place_name(path, point), printable(words()(message))));
}

void report_guess(const std::string& path, const Diagnostic& guess) {
  print_error(Report(ReportFormat::Concise, false, words()).add_guess(path, guess));
}

std::string Report::add_guess(const std::string& path, const Diagnostic& guess) {
  count(guess);
  return one_line(format_ == ReportFormat::Text ? ReportFormat::Concise : format_, path, guess, {}, "",
                  words_(guess.message), 0);
}

std::string Report::add(const Input& input, const JudgedSegment& judged) {
  std::string output;
  PointFinder points(judged.segment->text, judged.start, ColumnUnit::CodePoint);
  std::optional<Analysis> analysis;
  if (format_ == ReportFormat::Text && bytes_explained_ < kMostBytesExplained) {
    analysis = analyse(judged.segment, input.severities, Findings::Fixes::Collect);
    // The game alone does not show what other games have to do with it.
    std::ranges::copy_if(judged.diagnostics, std::back_inserter(analysis->diagnostics),
                         [](const Diagnostic& each) { return each.related && !each.related->file.empty(); });
    std::ranges::stable_sort(analysis->diagnostics, {}, [](const Diagnostic& each) { return each.span.begin; });
  }
  for (const Diagnostic& diagnostic : analysis ? analysis->diagnostics : judged.diagnostics) {
    count(diagnostic);
    const Range range = points.range(diagnostic.span);
    if (format_ != ReportFormat::Text) {
      output += one_line(format_, input.path, diagnostic, range, diagnostic.span.in(judged.segment->text),
                         words_(diagnostic.message), judged.game);
      continue;
    }
    const bool explains = bytes_explained_ < kMostBytesExplained;
    bytes_explained_ += std::max(judged.segment->text.size(), kLeastBytesCounted);
    output += snippet({input.path, judged, diagnostic, range, explains ? &*analysis : nullptr}, colour_, words_);
  }
  return output;
}

void Report::count(const Diagnostic& diagnostic) {
  errors_ += diagnostic.severity == Severity::Error ? 1 : 0;
  warnings_ += diagnostic.severity == Severity::Warning ? 1 : 0;
}

std::string Report::add_errors(const Input& input, const Analysis& analysis, Point start) {
  JudgedSegment judged{analysis.segment, start, analysis.diagnostics};
  std::erase_if(judged.diagnostics,
                [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::Error; });
  return add(input, judged);
}

std::string Report::summary(std::size_t files, std::size_t games, std::size_t moves) const {
  if (format_ == ReportFormat::Json)
    return json_line({{"type", "summary"},
                      {"files", files},
                      {"games", games},
                      {"moves", moves},
                      {"errors", errors_},
                      {"warnings", warnings_}});
  const Message checked =
      msg("Checked {moves} in {games} of {files}", plural(moves, "{count} move", "{count} moves"),
          plural(games, "{count} game", "{count} games"), plural(files, "{count} file", "{count} files"));
  return words_(errors_ + warnings_ == 0 ? msg("{checked}: no errors.", checked)
                                         : msg("{checked}: {errors}, {warnings}.", checked,
                                               plural(errors_, "{count} error", "{count} errors"),
                                               plural(warnings_, "{count} warning", "{count} warnings"))) +
         "\n";
}

}  // namespace arbiter::cli
