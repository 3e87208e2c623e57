#include "cli/output/snippet.hpp"

#include <fmt/core.h>

#include "cli/output/console.hpp"
#include "cli/output/report.hpp"
#include "core/repair/fixes.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter::cli {
namespace {

/// How much of a long line is shown on each side of the underline, and of the underlined text.
constexpr std::size_t kContextBytes = 60;
constexpr std::size_t kMostSuggestions = 3;

constexpr std::string_view kBold = "1";
constexpr std::string_view kGutter = "1;34";
constexpr std::string_view kHelp = "1;32";

class Painter {
 public:
  Painter(bool colour, std::uint32_t line) : colour_(colour), margin_(std::to_string(line + 1).size(), ' ') {}

  [[nodiscard]] std::string paint(std::string_view style, std::string_view text) const {
    return colour_ ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
  }
  [[nodiscard]] std::string row(std::string_view text, std::string_view bar = " |") const {
    return fmt::format("{}{}{}{}\n", margin_, paint(kGutter, bar), text.empty() ? "" : " ", text);
  }

  [[nodiscard]] std::string source(std::string_view text, Span span, Point point, std::string_view style, char mark,
                                   std::string_view label) const {
    std::size_t from = span.begin - std::min<std::size_t>(span.begin, kContextBytes);
    from += line_start(text.substr(from), span.begin - from);
    const auto on_a_character = [&](std::size_t at) {
      while (at < text.size() && is_continuation_byte(text[at])) ++at;
      return at;
    };
    from = std::min<std::size_t>(on_a_character(from), span.begin);
    const std::size_t marked_end = on_a_character(
        line_end(text.substr(0, std::min<std::size_t>(span.end, span.begin + 2 * kContextBytes)), span.begin));
    const std::size_t to = on_a_character(line_end(text.substr(0, marked_end + kContextBytes), marked_end));
    const bool cut_before = from > 0 ? !is_line_end(text[from - 1])
                                     : terminal_width(text.substr(0, span.begin)) + 2 * span.begin < point.column;
    const std::string before = (cut_before ? "…" : "") + printable(text.substr(from, span.begin - from));
    const std::string marked = printable(text.substr(span.begin, marked_end - span.begin));
    const std::string after =
        printable(text.substr(marked_end, to - marked_end)) + (to < text.size() && !is_line_end(text[to]) ? "…" : "");
    const std::string underline = std::string(std::max<std::size_t>(terminal_width(marked), 1), mark) +
                                  (label.empty() ? "" : " ") + std::string(label);
    return fmt::format("{} {}{}{}\n", paint(kGutter, fmt::format("{:>{}} |", point.line + 1, margin_.size())), before,
                       marked, after) +
           row(std::string(terminal_width(before), ' ') + paint(style, underline));
  }

 private:
  bool colour_;
  std::string margin_;
};

std::string board_rows(const Painter& painter, const Record& record, const Diagnostic& diagnostic,
                       const Catalogue& words) {
  const TokenIndex move = token_from(record, diagnostic.span.begin);
  if (move == kNoToken || record.tokens[move].status != MoveStatus::Unplayable) return "";
  const std::string board = Node(record, move).board()->view().text_board({.words = &words});
  std::string rows = painter.row("");
  for (const std::string_view line : split(board, '\n'))
    rows += painter.row(line.empty() ? "" : "  " + std::string(line));
  return rows;
}

}  // namespace

std::string snippet(const Finding& finding, bool colour, const Catalogue& words) {
  const Diagnostic& diagnostic = finding.diagnostic;
  const std::string_view text = finding.judged.segment->text;
  const std::string_view style = diagnostic.severity == Severity::Error     ? "1;31"
                                 : diagnostic.severity == Severity::Warning ? "1;33"
                                                                            : "1;36";
  const Painter painter(colour, finding.range.begin.line);
  std::string output =
      painter.paint(style, fmt::format("{}[{}]", name_of(diagnostic.severity), info_of(diagnostic.code).name)) +
      painter.paint(kBold, ": " + printable(words(diagnostic.message))) + "\n" +
      painter.row(place_name(finding.path, finding.range.begin), "-->") + painter.row("");
  if (diagnostic.related && diagnostic.related->file.empty() && finding.analysis != nullptr) {
    const Point cause =
        PointFinder(text, finding.judged.start, ColumnUnit::CodePoint).at(diagnostic.related->span.begin);
    output += painter.source(text, diagnostic.related->span, cause, kGutter, '-', words(diagnostic.related->message));
  }
  output += painter.source(text, diagnostic.span, finding.range.begin, style, '^', "");
  if (finding.analysis == nullptr) return output + "\n";
  output += board_rows(painter, finding.analysis->record, diagnostic, words);
  const std::vector<Fix> fixes = fixes_for(*finding.analysis, diagnostic);
  for (std::size_t i = 0; i < std::min(fixes.size(), kMostSuggestions); ++i) {
    output += painter.row(
        painter.paint(kHelp, words(i == 0 ? msg("help: ") : msg("  or: "))) + printable(words(fixes[i].title)), " =");
  }
  return output + "\n";
}

}  // namespace arbiter::cli
