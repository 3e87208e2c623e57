#pragma once

#include "cli/output/report.hpp"

namespace arbiter::cli {

struct Finding {
  std::string_view path;
  const JudgedSegment& judged;
  const Diagnostic& diagnostic;
  Range range;
  /// With fixes collected. Null leaves out the cause, the board and the suggestions.
  const Analysis* analysis;
};

/// A diagnostic as a compiler shows it: the source line with an underline, the cause, the board and the suggestions.
std::string snippet(const Finding& finding, bool colour, const Catalogue& words);

}  // namespace arbiter::cli
