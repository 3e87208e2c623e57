#pragma once

// A score sheet's header as people type it, in one of eight languages: "White: Orlin, Vera", "Дата 14.03.2026".

#include "core/messages/findings.hpp"
#include "core/record/record.hpp"

namespace arbiter {

struct HeaderLine {
  /// From the key to the end of the value. A line may hold several.
  std::string_view text;
  std::string_view key;
  std::string_view value;
  /// Its place in `kImpliedTags`. Zero for a key that is not known, and then is the tag's name itself.
  std::uint16_t tag = 0;
  bool has_colon = false;

  [[nodiscard]] bool is_result() const { return kImpliedTags[tag] == "Result"; }
};
/// Looks at the start of `text`.
std::optional<HeaderLine> read_header_line(std::string_view text);

/// The line only names the columns of the moves: "№ White Black".
bool is_caption(std::string_view line);

/// A tag with the flag `HeaderLine`, in brackets.
std::string as_tag(const Record& record, const Token& line);

/// For a token with the flag `HeaderLine`. The fix makes standard PGN of it.
void report_header_line(const Record& record, const Token& line, Findings& findings);

}  // namespace arbiter
