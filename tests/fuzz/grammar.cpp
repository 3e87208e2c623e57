// One notation's grammar and replay, and the features that read their output. Takes --notation=NAME.

#include <algorithm>

#include "core/format/format.hpp"
#include "core/ide/completion.hpp"
#include "core/ide/hover.hpp"
#include "core/repair/fixes.hpp"
#include "grammar/registry.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/support/reading.hpp"

namespace arbiter::fuzz {
namespace {

const Dialect* fuzzed_dialect = nullptr;

bool lies_in(Span span, std::string_view text) { return span.begin <= span.end && span.end <= text.size(); }

void check_replay(const Record& record) {
  walk(record, [&](TokenIndex index, const Board* before) {
    const Token& token = record.tokens[index];
    require(lies_in(token.span, record.text), "a token lies in its game");
    if (!token.is_move() || token.status != MoveStatus::Played) return;
    require(before != nullptr, "a played move has a position");
    const bool is_null_move = record.dialect->writer.spell(*before, token.move, 0) == "--";
    require(is_null_move || std::ranges::count(before->legal_moves(), token.move) == 1, "a played move is legal");
  });
}

void check_diagnostics(const Analysis& analysis) {
  for (const Diagnostic& diagnostic : analysis.diagnostics) {
    require(lies_in(diagnostic.span, analysis.record.text), "an underline lies in its game");
    require(!diagnostic.message.empty(), "a diagnostic says something");
  }
  // The search for fixes is slow, so only one diagnostic gets it.
  if (analysis.diagnostics.empty()) return;
  for (const Fix& fix : fixes_for(analysis, analysis.diagnostics.front())) {
    for (const Edit& edit : fix.edits) require(lies_in(edit.span, analysis.record.text), "a fix lies in its game");
  }
}

void check_features_at(const Document& document, Point cursor) {
  const Document::Place place = document.place_of(cursor);
  const Analysis analysis = analyse(document[place.index].segment, Severities::strict(), Findings::Fixes::Collect);
  const std::string_view text = analysis.record.text;
  check_diagnostics(analysis);
  if (const auto shown = hover(analysis, place.offset, {}, {}))
    require(lies_in(shown->span, text), "a hover has a place");
  require(lies_in(complete(document, place, analysis).span, text), "a completion has a place");
  if (analysis.segment->info.kind != SegmentKind::Game) return;
  const Analysis formatted = analyse_instead(*analysis.segment, format_segment(document, place.index, {}),
                                             *analysis.record.dialect, Severities::strict());
  require(testing::plays_alike(analysis.record, formatted.record), "formatting keeps the play");
}

void check_document(std::string_view text, Proposal::Force force) {
  const Document document(grammar::notations(), {{fuzzed_dialect, force}, false, ColumnUnit::Byte}, text);
  require(document.text() == text, "the segments add up to the text");
  for (const Document::Entry& entry : document.entries()) {
    const Analysis analysis = analyse(entry.segment, Severities::strict());
    require(analysis.whole, "a game reads alone as it did in its file");
    check_replay(analysis.record);
  }
  // The features cost a hundred times the replay, so most inputs go without.
  if (text.size() % 16 < 2)
    check_features_at(document, advance({}, text.substr(0, text.size() * 3 / 4), ColumnUnit::Byte));
}

}  // namespace

void try_input(std::string_view input) {
  // Half of the inputs also go through the telling apart of notations.
  check_document(input, input.size() % 2 == 0 ? Proposal::Force::Notation : Proposal::Force::None);
}

}  // namespace arbiter::fuzz

// libFuzzer leaves alone the arguments that start with two hyphens.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  using namespace arbiter;
  for (const Dialect* dialect : grammar::notations().dialects()) {
    const std::string option = "--notation=" + std::string(dialect->info.name);
    if (std::count(*arguments, *arguments + *count, option) > 0) fuzz::fuzzed_dialect = dialect;
  }
  fuzz::require(fuzz::fuzzed_dialect != nullptr, "--notation=NAME names a notation");
  return 0;
}
