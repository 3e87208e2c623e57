#include "core/repair/tidying.hpp"

#include "core/document/markdown.hpp"
#include "core/format/evidence.hpp"
#include "core/record/notes/own_notes.hpp"
#include "core/record/replay/replay_messages.hpp"
#include "core/record/tags/header.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Fixes that overlap take turns, and one may uncover another.
constexpr int kMostRounds = 8;

/// Gives the new lines of some edits the margin of an indented or quoted Markdown block.
void keep_margin(const Segment& segment, std::vector<Edit>& edits) {
  if (!segment.has_margin()) return;
  const std::string& line_break = segment.embedding->line_break;
  for (Edit& edit : edits) {
    const bool replaces_margin = !edit.text.empty() && line_start(segment.text, edit.span.begin) == edit.span.begin;
    edit.text = with_line_ending(edit.text, line_break);
    if (replaces_margin) edit.text.insert(0, line_break.substr(line_ending_of(line_break).size()));
  }
}

/// The text that a fix of the spelling or the brackets may give another meaning: from the diagnostic to its edits, in
/// whole tokens, and the unread words after that.
Span reach_of(const Fix& fix, Span span, const Record& record) {
  for (const Edit& edit : fix.edits) span = {std::min(span.begin, edit.span.begin), std::max(span.end, edit.span.end)};
  for (TokenIndex at = token_from(record, span.begin); at < record.tokens.size(); ++at) {
    const Token& token = record.tokens[at];
    if (token.span.begin > span.end && token.kind != TokenKind::Unreadable && token.kind != TokenKind::Stray) break;
    span = {std::min(span.begin, token.span.begin), std::max(span.end, token.span.end)};
  }
  return span;
}

/// One round of the fixes that cannot change the play.
SegmentEdits safe_fixes(const Analysis& analysis, const Segment& place, std::size_t index, bool of_moves) {
  const Record& record = analysis.record;
  // A tag that is mended may give the game its start.
  SegmentEdits all{index, {}, {record.start ? Intent::Kept : Intent::Corrected}};
  if (analysis.diagnostics.empty() || record.is_in_columns) return all;
  const std::vector<Evidence> evidence = evidence_in(record, false);
  for (const Diagnostic& diagnostic : analysis.diagnostics) {
    if (diagnostic.fixes.empty() || !diagnostic.fixes.front().safe) continue;
    const Token& guilty = record.tokens[token_from(record, diagnostic.span.begin)];
    const bool is_header = guilty.kind == TokenKind::Tag || guilty.kind == TokenKind::BadTag ||
                           guilty.kind == TokenKind::Result || guilty.has(Token::HeaderLine) ||
                           guilty.has(Token::Clock);
    if (!is_header && !of_moves) continue;
    const Evidence limit = diagnostic.code == Code::WrongMoveNumber ? Evidence::Numbers : Evidence::Everything;
    for (const Edit& edit : diagnostic.fixes.front().edits) {
      const TokenIndex token = token_from(record, edit.span.end - 1);
      if (!is_header && evidence[token] >= limit) continue;
      all.edits.push_back(edit);
      if (is_header || !record.tokens[token].is_move()) all.intent.drops.push_back(edit.span);
    }
  }
  keep_margin(place, all.edits);
  return all;
}

}  // namespace

std::string fix_all(const Document& document, std::size_t index, const Severities& severities) {
  const Segment& segment = *document[index].segment;
  Analysis analysis = analyse(document[index].segment, severities, Findings::Fixes::Collect);
  std::string text = segment.text;
  for (int round = 0; round < kMostRounds; ++round) {
    const SegmentEdits fixes = safe_fixes(analysis, segment, index, true);
    std::string fixed = apply_edits(text, fixes.edits);
    if (fixes.edits.empty() || !passes_guard(document, index, analysis.record, fixed, fixes.intent)) break;
    text = std::move(fixed);
    const std::ptrdiff_t quote_depth = segment.embedding ? std::ranges::count(segment.embedding->line_break, '>') : 0;
    analysis = analyse_instead(segment, segment.embedding ? readable_form(text, quote_depth) : text,
                               *segment.info.dialect, severities, Findings::Fixes::Collect);
  }
  return text;
}

bool order_columns(Revision& game) {
  std::vector<SegmentEdits> edits;
  for (const Block& block : game.blocks()) {
    for (const Diagnostic& diagnostic : block.analysis->diagnostics) {
      if (diagnostic.code == Code::SheetInColumns && !diagnostic.fixes.empty())
        edits.push_back(edits_of(diagnostic.fixes.front(), diagnostic, *block.analysis, block.index));
    }
  }
  return game.apply(edits);
}

bool brace_last_words(Revision& game) {
  // A move in another script may have no digit either, as "Ксб" for Nc6, but it is short.
  constexpr std::size_t kShortestWord = 4;
  const Block& block = game.blocks().back();
  const Record& record = block.analysis->record;
  std::optional<Span> words;
  std::optional<Span> phrase;
  Node move = Node::end_of_game(record);
  for (; !move.is_start() && move.token().kind == TokenKind::Unreadable; move = move.previous()) {
    const std::u32string codes = code_points(move.text());
    const auto letters = std::ranges::count_if(codes, [](char32_t code) { return to_lower(code) != to_upper(code); });
    const bool adjoins = !words || trimmed(Span{move.span().end, words->begin}.in(record.text)).empty();
    if (letters == 0 || move.text().find_first_of("0123456789-?{}") != std::string_view::npos || !adjoins) break;
    words = {move.span().begin, words ? words->end : move.span().end};
    if (static_cast<std::size_t>(letters) >= kShortestWord) phrase = words;
  }
  if (!phrase || move.is_start()) return false;
  return game.apply(
      SegmentEdits{block.index, {{*phrase, as_comment(phrase->in(record.text))}}, {Intent::Corrected, {*phrase}}});
}

bool tidy_header(Revision& game) {
  const Record& record = game.record();
  bool has_changed = false;
  // The result may stand in the header alone. In a lesson, a later block may have it.
  if (const Result result = tagged_result(record).value_or(Result::Unfinished);
      result != Result::Unfinished && !game.blocks().front().analysis->segment->embedding &&
      record.dialect->info.numbers == Numbers::Required && !record.has(TokenKind::Result) && Node(record).next() &&
      has_balanced_brackets(record) && !record.is_in_columns) {
    GameEditor editor(record);
    editor.write_after(record.tokens.size() - 1, marker_of(result));
    has_changed = game.apply(editor.finish());
  }
  for (int round = 0; round < kMostRounds; ++round) {
    std::vector<SegmentEdits> edits;
    for (const Block& block : game.blocks())
      edits.push_back(safe_fixes(*block.analysis, *block.analysis->segment, block.index, false));
    if (!game.apply(edits)) break;
    has_changed = true;
  }
  return has_changed;
}

void remove_old_counts(Revision& game) {
  std::vector<SegmentEdits> edits;
  for (const Block& block : game.blocks()) {
    const Record& record = block.analysis->record;
    GameEditor editor(*block.analysis);
    std::vector<Span> marks;
    for (TokenIndex index = 0; index < record.tokens.size(); ++index) {
      const Token& token = record.tokens[index];
      const auto note = token.kind == TokenKind::Comment ? mending_note(comment_text(record, token)) : std::nullopt;
      if (!note || note->kind != MendingNote::Undecided) continue;
      editor.remove(index);
      // With the comment gone, a question mark after it is an illegible move again.
      if (index + 1 < record.tokens.size() && is_question(record, index + 1))
        marks.push_back(record.tokens[index + 1].span);
    }
    Intent& intent = edits.emplace_back(editor.finish(block.index)).intent;
    intent.play = Intent::Corrected;
    intent.drops.insert(intent.drops.end(), marks.begin(), marks.end());
  }
  game.apply(edits);
}

SegmentEdits edits_of(Fix fix, const Diagnostic& diagnostic, const Analysis& analysis, std::size_t index) {
  const Intent intent{Intent::Corrected, {reach_of(fix, diagnostic.span, analysis.record)}};
  keep_margin(*analysis.segment, fix.edits);
  return {index, std::move(fix.edits), intent};
}

}  // namespace arbiter
