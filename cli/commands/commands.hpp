#pragma once

#include "cli/output/console.hpp"
#include "cli/output/report.hpp"
#include "core/format/printer.hpp"

namespace arbiter::cli {

enum class MendFormat : std::uint8_t { Record, Text, Json };
enum class FindFormat : std::uint8_t { Games, List, Moves, Json, Players };
enum class ReviewFormat : std::uint8_t { Record, Text, Json };
/// Where rewritten games go.
enum class Destination : std::uint8_t { Output, Files, Nowhere };

/// Everything that the command line can say. Each command reads its own part.
struct Arguments {
  std::vector<std::string> paths;
  std::string notation;
  std::string encoding;
  std::string letters;
  std::vector<std::string> allowed_folders;

  // check
  ReportFormat report = ReportFormat::Text;
  std::size_t jobs = 0;
  bool hints = false;
  bool fix = false;

  // show, moves, solve
  std::string view = "board";
  std::size_t game = 0;
  std::string at;
  bool flip = false;
  std::string theme = "light";

  // perft, solve
  std::string variant;
  int depth = 0;
  std::optional<std::string> position;
  std::uint64_t budget = 1'000'000;

  // fmt, convert
  FormatOptions layout;
  std::vector<std::string> strip;
  std::vector<std::string> renamings;
  bool check_only = false;
  bool write = false;
  std::string target;
  std::string target_letters;

  // mend, which also reads `write`
  MendFormat mend_format = MendFormat::Record;
  std::size_t top = 5;
  bool guess = false;
  bool together = false;

  // find, which also reads `position`, `jobs` and `output`
  FindFormat find_format = FindFormat::Games;
  std::optional<std::string> line;
  std::vector<std::string> players;
  std::vector<std::string> tag_tests;
  bool variations = false;
  std::string white;
  std::string black;
  std::optional<std::string> material;
  bool unique = false;
  bool duplicates = false;
  std::vector<std::string> sort;
  std::optional<std::string> split;

  // evaluate and review, which also read `depth`
  std::string engine;
  std::vector<std::string> engine_options;
  int milliseconds = 0;
  std::uint64_t nodes = 0;
  bool as_json = false;
  ReviewFormat review_format = ReviewFormat::Record;

  // export, which also reads `target`, `target_letters` and `flip`
  std::string output;
  std::string title;
  bool puzzles = false;

  // encoding
  bool as_text = false;

  // explain
  std::string code;
  std::string reference = "text";

  [[nodiscard]] Destination destination() const { return write ? Destination::Files : Destination::Output; }
};

ExitStatus run_check(const Arguments& arguments);
ExitStatus run_show(const Arguments& arguments);
ExitStatus run_moves(const Arguments& arguments);
ExitStatus run_solve(const Arguments& arguments);
ExitStatus run_perft(const Arguments& arguments);
ExitStatus run_format(const Arguments& arguments);
ExitStatus run_convert(const Arguments& arguments);
ExitStatus run_mend(const Arguments& arguments);
ExitStatus run_find(const Arguments& arguments);
ExitStatus run_merge(const Arguments& arguments);
ExitStatus run_evaluate(const Arguments& arguments);
ExitStatus run_review(const Arguments& arguments);
ExitStatus run_export(const Arguments& arguments);
ExitStatus run_explain(const Arguments& arguments);
ExitStatus run_encoding(const Arguments& arguments);

/// The names that `perft --game` takes.
std::vector<std::string> variant_names();

}  // namespace arbiter::cli
