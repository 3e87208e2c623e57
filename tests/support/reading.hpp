#pragma once

// Reading a text as the product does, with everything in offsets from its start.

#include <filesystem>

#include "core/document/document.hpp"

namespace arbiter::testing {

/// `kind` is a file's extension without the dot, such as "toguz" or "md".
Document open(std::string_view text, std::string_view kind = "pgn");
const Dialect& notation(std::string_view name);
/// The extension of a file in this notation.
std::string_view kind_of(const Dialect& dialect);

struct Found {
  std::shared_ptr<const Analysis> analysis;
  const Diagnostic* diagnostic;
  /// Where its segment starts.
  Offset base;

  [[nodiscard]] Span span() const { return {base + diagnostic->span.begin, base + diagnostic->span.end}; }
};
std::vector<Found> diagnose(const Document& document, Severity mildest = Severity::Warning);

/// Applies edits that count from `base`.
std::string edited(std::string_view text, Offset base, std::vector<Edit> edits);

/// For each game, the position after the last playable move of its main line, or "-".
std::vector<std::string> final_positions(const Document& document);

/// Both start from the same position and play the same tree of moves.
inline bool plays_alike(const Record& a, const Record& b) {
  const auto shape = [](const Record& record) {
    std::vector<std::uint64_t> steps;
    for (const Token& token : record.tokens) {
      if (token.is_move() || token.kind == TokenKind::Open || token.kind == TokenKind::Close) {
        steps.push_back(std::uint64_t{token.move} << 16U | static_cast<unsigned>(token.status) << 8U |
                        static_cast<unsigned>(token.kind));
      }
    }
    return steps;
  };
  return !a.start == !b.start && (!a.start || a.start->key() == b.start->key()) && shape(a) == shape(b);
}

/// Decoded as the command line does it.
std::string read_text(const std::filesystem::path& path, const std::string& encoding = "");
/// The folder that `ARBITER_DATA` names, if it is set.
std::optional<std::filesystem::path> data_folder();
std::vector<std::filesystem::path> example_files();

}  // namespace arbiter::testing
