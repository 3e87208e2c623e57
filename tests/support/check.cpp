#include "tests/support/check.hpp"

#include <fmt/core.h>

#include <regex>

#include <algorithm>

#include "core/ide/assists/assist.hpp"
#include "core/ide/completion.hpp"
#include "core/record/replay/replay.hpp"
#include "core/repair/fixes.hpp"

namespace arbiter::testing {
namespace {

constexpr std::string_view kCursor = "‸";

std::string without_markers(std::string_view marked) {
  std::string text(marked);
  for (const std::string_view marker : {"⟦", "⟧", "‸"}) {
    for (std::size_t at = 0; (at = text.find(marker, at)) != std::string::npos;) text.erase(at, marker.size());
  }
  return text;
}

std::vector<Fix> first_fixes(const std::vector<Found>& found) {
  return found.empty() ? std::vector<Fix>() : fixes_for(*found.front().analysis, *found.front().diagnostic);
}

}  // namespace

Caret::Caret(std::string_view marked, std::string_view kind)
    : text(without_markers(marked)),
      document(open(text, kind)),
      place(document.place_of(advance({}, marked.substr(0, marked.find(kCursor)), ColumnUnit::CodePoint))),
      base(static_cast<Offset>(std::min(marked.find(kCursor), text.size())) - place.offset),
      analysis(analyse(document[place.index].segment, {})) {}

std::vector<Offer> offers(const Caret& caret) {
  const GameTree game = caret.game();
  std::vector<MoveCode> line =
      game.at_cursor().is_live() ? game.at_cursor().board()->legal_moves() : std::vector<MoveCode>{};
  line.resize(std::min<std::size_t>(line.size(), 1));
  const AssistContext context{.document = caret.document,
                              .index = caret.place.index,
                              .record = caret.record(),
                              .game = game,
                              .best_line = line,
                              .has_clipboard = true};
  std::vector<Offer> found;
  for (const Assist& assist : assists_at(context, [](AssistRule::Kind) { return true; })) {
    if (!assist.obstacle.empty()) continue;
    const Offset base = caret.offset_of(caret.document[assist.change.index].start);
    found.push_back({english(assist.title),
                     assist.change.edits.empty() ? assist.text : edited(caret.text, base, assist.change.edits),
                     assist.change.edits.empty() ? "" : assist.name});
    if (assist.cursor) found.back().text.insert(base + *assist.cursor, kCursor);
  }
  return found;
}

std::string assisted(std::string_view marked, std::string_view title, std::string_view kind) {
  for (const Offer& offer : offers(Caret(marked, kind))) {
    if (offer.title.starts_with(title)) return offer.text;
  }
  return "not offered";
}

const std::map<std::string, AssistExample, std::less<>>& assist_examples() {
  static const auto all = [] {
    const std::regex form(R"re(^// In (\w+), "(.*)" on\n((?://.*\n)+)// gives\n((?://.*\n)+))re");
    const auto uncommented = [](const std::string& lines) {
      return std::regex_replace(lines, std::regex("//( {5})?"), "");
    };
    std::map<std::string, AssistExample, std::less<>> examples;
    for (const auto& file : std::filesystem::directory_iterator(ARBITER_SOURCE_DIR "/core/ide/assists")) {
      if (file.path().stem() == "assist") continue;
      const std::string source = read_text(file);
      std::smatch parts;
      if (!std::regex_search(source, parts, form)) throw std::runtime_error(file.path().string() + " has no example");
      examples[file.path().stem().string()] = {parts[1], parts[2], uncommented(parts[3]), uncommented(parts[4])};
    }
    return examples;
  }();
  return all;
}

void check(std::string_view marked, const Texts& expected, std::string_view kind) {
  const std::string text = without_markers(marked);
  std::vector<Edit> markers;
  Texts actual;
  for (const Found& found : diagnose(open(text, kind))) {
    markers.push_back({found.span(), fmt::format("⟦{}⟧", found.span().in(text))});
    const std::string code(info_of(found.diagnostic->code).name);
    const bool code_alone = actual.size() < expected.size() && expected[actual.size()] == code;
    actual.push_back(code_alone ? code : code + ": " + english(found.diagnostic->message));
  }
  EXPECT_EQ(apply_edits(text, markers), marked);
  EXPECT_EQ(actual, expected) << marked;
}

void check_cause(std::string_view text, std::string_view cause, std::string_view note, std::string_view kind) {
  const std::vector<Found> found = diagnose(open(text, kind));
  ASSERT_EQ(found.size(), 1U) << text;
  const std::optional<Related>& related = found.front().diagnostic->related;
  ASSERT_TRUE(related) << text;
  EXPECT_EQ(related->span.begin, text.substr(0, found.front().span().begin).rfind(cause)) << text;
  EXPECT_EQ(english(related->message), note);
}

void check_reads_as(std::string_view text, std::string_view standard, std::string_view kind) {
  check(text, {}, kind);
  check(standard, {}, kind);
  EXPECT_EQ(final_positions(open(text, kind)), final_positions(open(standard, kind))) << text;
}

std::string after_first_fix(std::string_view text, std::string_view kind) {
  std::vector<Found> found = diagnose(open(text, kind));
  if (found.empty()) found = diagnose(open(text, kind), Severity::Hint);
  const std::vector<Fix> fixes = first_fixes(found);
  return fixes.empty() ? "" : edited(text, found.front().base, fixes.front().edits);
}

Texts fix_titles(std::string_view text, std::string_view kind) {
  Texts titles;
  for (const Fix& fix : first_fixes(diagnose(open(text, kind)))) titles.push_back(english(fix.title));
  return titles;
}

Texts completions(std::string_view marked, std::string_view kind) {
  const Caret caret(marked, kind);
  Texts labels;
  for (const Suggestion& suggestion : complete(caret.document, caret.place, caret.analysis).suggestions) {
    if (suggestion.kind != Suggestion::Kind::TagBlock) labels.push_back(english(suggestion.label));
  }
  std::ranges::sort(labels);
  return labels;
}

std::string accept(std::string_view marked, std::string_view label, std::string_view kind) {
  const Caret caret(marked, kind);
  const Completion completion = complete(caret.document, caret.place, caret.analysis);
  const auto chosen = std::ranges::find(completion.suggestions, Message::of(label), &Suggestion::label);
  if (chosen == completion.suggestions.end()) return fmt::format("{} is not offered", label);
  std::vector<Edit> edits{{completion.span, chosen->text}};
  if (completion.recount && chosen->kind == Suggestion::Kind::Move) edits.push_back(*completion.recount);
  return caret.after(edits);
}

std::string formatted(std::string_view text, std::string_view kind, const FormatOptions& options) {
  const Document document = open(text, kind);
  std::string result;
  for (std::size_t index = 0; index < document.entries().size(); ++index)
    result += format_segment(document, index, options);
  return result;
}

std::string fixed(std::string_view text, std::string_view kind) {
  const Document document = open(text, kind);
  std::string result;
  for (std::size_t index = 0; index < document.entries().size(); ++index) result += fix_all(document, index, {});
  return result;
}

Conversion converted(std::string_view text, std::string_view target, std::string_view kind) {
  const Document document = open(text, kind);
  Conversion all;
  for (std::size_t index = 0; index < document.entries().size(); ++index) {
    const Conversion one = convert_segment(document, index, notation(target), {}, true);
    all.text += one.text;
    all.remarks.insert(all.remarks.end(), one.remarks.begin(), one.remarks.end());
    all.refused |= one.refused;
  }
  return all;
}

bool has_match(const std::string& text, const char* pattern) { return std::regex_search(text, std::regex(pattern)); }

}  // namespace arbiter::testing
