#pragma once

// Tests are marked-up text: ⟦ ⟧ stand around what is underlined, and ‸ is the cursor.

#include <gtest/gtest.h>

#include <map>

#include "core/document/game_tree.hpp"
#include "core/format/format.hpp"
#include "core/record/tree.hpp"
#include "core/text/unicode.hpp"
#include "tests/support/reading.hpp"

#define REQUIRE_DATA() \
  if (!::arbiter::testing::data_folder()) GTEST_SKIP() << "ARBITER_DATA is not set"

namespace arbiter::testing {

using Texts = std::vector<std::string>;

/// For `EXPECT_PRED2`. On Windows, GoogleTest's own regular expressions have no brackets.
bool has_match(const std::string& text, const char* pattern);

/// A document with a cursor in it.
struct Caret {
  explicit Caret(std::string_view marked, std::string_view kind = "pgn");

  /// The text after edits to the cursor's segment.
  [[nodiscard]] std::string after(std::vector<Edit> edits) const { return edited(text, base, std::move(edits)); }
  [[nodiscard]] const Record& record() const { return analysis.record; }
  [[nodiscard]] GameTree game() const {
    return {document, place, std::make_shared<const Analysis>(analyse(analysis.segment, {}))};
  }
  [[nodiscard]] Offset offset_of(Point point) const {
    return static_cast<Offset>(offset_at(text, {}, point, ColumnUnit::CodePoint));
  }

  std::string text;
  Document document;
  Document::Place place;
  Offset base;
  Analysis analysis;
};

/// An assist that is offered, and the text after it with the cursor where it leaves it, or the text that it exports.
struct Offer {
  std::string title;
  std::string text;
  /// The name of its file. Empty where it does not edit the text.
  std::string_view assist;
};
/// The first legal move stands in for the best line.
std::vector<Offer> offers(const Caret& caret);
/// The text of the offer whose title starts so, or "not offered".
std::string assisted(std::string_view marked, std::string_view title, std::string_view kind = "pgn");

/// The example at the top of a file of core/ide/assists.
struct AssistExample {
  std::string kind, title, before, after;
};
/// By the file's name. Throws where one has none.
const std::map<std::string, AssistExample, std::less<>>& assist_examples();

/// The errors and warnings match the markers one to one. Each is given as "code" or as "code: message".
void check(std::string_view marked, const Texts& expected, std::string_view kind = "pgn");
/// The one diagnostic points at the last occurrence of `cause` before it.
void check_cause(std::string_view text, std::string_view cause, std::string_view note, std::string_view kind = "pgn");
/// Both texts are free of errors and warnings, and their games end in the same positions.
void check_reads_as(std::string_view text, std::string_view standard, std::string_view kind = "pgn");

/// The text after the first fix of the first diagnostic; "" where there is no fix.
std::string after_first_fix(std::string_view text, std::string_view kind = "pgn");
Texts fix_titles(std::string_view text, std::string_view kind = "pgn");

Texts completions(std::string_view marked, std::string_view kind = "pgn");
/// The text after accepting the completion that has this label.
std::string accept(std::string_view marked, std::string_view label, std::string_view kind = "pgn");

std::string formatted(std::string_view text, std::string_view kind = "pgn", const FormatOptions& options = {});
std::string fixed(std::string_view text, std::string_view kind = "pgn");
/// The text, remarks and refusals of all its games together.
Conversion converted(std::string_view text, std::string_view target, std::string_view kind);

}  // namespace arbiter::testing
