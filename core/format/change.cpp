#include "core/format/change.hpp"

#include <fmt/core.h>

#include "core/document/markdown.hpp"
#include "core/format/house_style.hpp"
#include "core/format/line_wrapper.hpp"
#include "core/record/stated_result.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kWidth = 80;

/// Moves, one on each line of `moves`, as they go on from the text `before` them on their line, with the space or the
/// line break between.
std::string flowed(std::string_view before, std::string_view moves, std::string_view line_break) {
  LineWrapper lines(kWidth);
  lines.word(before);
  for (const std::string_view move : split(moves, '\n')) lines.word(move);
  const std::string text = lines.finish();
  return with_line_ending(text.substr(before.size(), text.size() - before.size() - 1), line_break);
}

std::string_view line_before(std::string_view text, Offset at) {
  return text.substr(0, at).substr(line_start(text, at));
}

TokenIndex last_mark_on(Node move) {
  TokenIndex last = move.last_attachment();
  while (last > move.index() && move.record().tokens[last].kind == TokenKind::Comment) --last;
  return last;
}

bool is_figure(const Record& record, const Token& token) {
  return std::ranges::all_of(record.text_of(token), is_digit);
}

bool stands_in_header(const Token& token) { return token.kind == TokenKind::Tag || token.kind == TokenKind::BadTag; }

/// The token after the tags, over which there may be comments.
auto start_of_body(const Record& record) {
  const auto first_move = std::ranges::find_if(record.tokens, &Token::is_move);
  return std::find_if(std::make_reverse_iterator(first_move), record.tokens.rend(), stands_in_header).base();
}

}  // namespace

bool passes_guard(const Document& document, std::span<const SegmentEdits> edits) {
  return std::ranges::all_of(edits, [&](const SegmentEdits& each) {
    const Analysis old = analyse(document[each.index].segment, Severities::none());
    return passes_guard(document, each.index, old.record, apply_edits(old.segment->text, each.edits), each.intent);
  });
}

Analysis analyse_edited(const Segment& segment, std::vector<Edit> edits, const Severities& severities) {
  std::string text = apply_edits(segment.text, std::move(edits));
  if (segment.embedding) text = readable_form(text, std::ranges::count(segment.embedding->line_break, '>'));
  return analyse_instead(segment, std::move(text), *segment.info.dialect, severities);
}

std::string as_comment(std::string_view words) {
  std::string safe(words);
  std::ranges::replace(safe, '{', '(');
  std::ranges::replace(safe, '}', ')');
  return "{" + safe + "}";
}

Span span_with_outcome(Node move) {
  const std::vector<Token>& tokens = move.record().tokens;
  TokenIndex last = move.index();
  while (last + 1 < tokens.size() && tokens[last + 1].kind == TokenKind::Outcome) ++last;
  // After a word that is no move, a total such as "(22)" is read as a variation.
  TokenIndex open = last + 1;
  while (open < tokens.size() && tokens[open].kind == TokenKind::Mark) ++open;
  const bool has_total = move.token().kind == TokenKind::Unreadable && open + 2 < tokens.size() &&
                         tokens[open].kind == TokenKind::Open && is_figure(move.record(), tokens[open + 1]) &&
                         tokens[open + 2].kind == TokenKind::Close;
  return {move.span().begin, tokens[has_total ? open + 2 : last].span.end};
}

GameEditor::GameEditor(const Record& record, const Segment* segment, std::string_view line_break)
    : record_(record),
      segment_(segment),
      line_break_(segment != nullptr && segment->has_margin() ? segment->embedding->line_break
                  : line_break.empty()                        ? line_ending_of(record.text)
                                                              : line_break) {}

std::string_view GameEditor::gap_after(TokenIndex token) const {
  const Token& before = record_.tokens[token];
  const bool is_on_new_line =
      !edits_.empty() && edits_.back().span.end == before.span.end && !edits_.back().text.empty();
  return before.has(Token::EndsLine) && !is_on_new_line ? std::string_view(line_break_) : " ";
}

void GameEditor::write_after(TokenIndex token, std::string_view text) {
  insert(record_.tokens[token].span.end, std::string(gap_after(token)).append(text));
}

void GameEditor::rewrite(Edit edit) {
  intent_.drops.push_back(edit.span);
  edits_.push_back(std::move(edit));
}

void GameEditor::wrap_lines() {
  if (record_.is_in_columns) return;
  const std::string_view text = record_.text;
  // The spaces at which a line may end. A move stays with its marks and its value. Lines start with a number where
  // there are any, since a cursor that an edit pushes up to a bare move would be on that move.
  std::vector<Offset> gaps;
  const TokenKind opener = record_.has(TokenKind::Number) ? TokenKind::Number : TokenKind::Move;
  for (TokenIndex index = 1; index < record_.tokens.size(); ++index) {
    const Token& token = record_.tokens[index];
    const Token& before = record_.tokens[index - 1];
    const bool starts_group = (token.kind == opener && !record_.dialect->info.one_move_a_line) ||
                              token.kind == TokenKind::Open ||
                              (token.kind == TokenKind::Comment && token.span.size() > kWidth / 2);
    if (starts_group && before.span.end + 1 == token.span.begin && text[before.span.end] == ' ')
      gaps.push_back(before.span.end);
  }
  const std::size_t margin = line_break_.size() - line_ending_of(line_break_).size();
  for (auto gap = gaps.begin(); gap != gaps.end();) {
    const std::size_t begin = text.find_first_not_of(' ', line_start(text, *gap));
    const std::size_t end = line_end(text, *gap);
    LineWrapper lines(kWidth - std::min(margin, kWidth / 2));
    std::size_t word = begin;
    for (; gap != gaps.end() && *gap < end; word = *gap++ + 1) lines.word(text.substr(word, *gap - word));
    lines.word(text.substr(word, end - word));
    // Only spaces have changed, into line feeds.
    const std::string wrapped = lines.finish();
    for (auto at = static_cast<Offset>(begin); at < end; ++at) {
      if (wrapped[at - begin] == '\n') edits_.push_back({{at, at + 1}, line_break_});
    }
  }
}

void GameEditor::set_tag(std::string_view name, std::string_view value) {
  std::string tag;
  tag.reserve(line_break_.size() + name.size() + value.size() + std::size("[ \"\"]"));
  tag.append("[").append(name).append(" \"").append(value).append("\"]");
  if (const Token* old = record_.find_tag(name)) return rewrite({old->span, std::move(tag)});
  const auto body = start_of_body(record_);
  if (body != record_.tokens.begin()) return insert((body - 1)->span.end, std::move(tag.insert(0, line_break_)));
  insert(record_.tokens.empty() ? 0 : body->span.begin, tag + line_break_ + line_break_);
}

void GameEditor::add_mark(Node move, std::string_view mark) { write_after(last_mark_on(move), mark); }

void GameEditor::add_comment(Node node, std::string_view words) {
  if (!node.is_start()) return write_after(last_mark_on(node), as_comment(words));
  // Other programs lose a game whose tags stand under a comment.
  const auto body = start_of_body(record_);
  if (body == record_.tokens.end())
    return insert(record_.tokens.back().span.end, line_break_ + line_break_ + as_comment(words));
  insert(body->span.begin, as_comment(words) + (body->kind == TokenKind::Result ? " " : line_break_));
}

void GameEditor::add_variation(Node move, std::string_view text) {
  allow(Intent::Annotated);
  write_after(move.end_of_variations(), fmt::format("({})", text));
}

void GameEditor::add_diagram(Node move, std::string_view lines) {
  const Offset at = record_.tokens[move.last_of_turn()].span.end;
  const auto next = static_cast<Offset>(std::min(record_.text.find_first_not_of(" \t", at), record_.text.size()));
  // The line that ends the game needs no blank one under it.
  if (trimmed(record_.text.substr(next)).empty()) lines.remove_suffix(1);
  edits_.push_back({{at, next}, with_line_ending(std::string("\n\n").append(lines), line_break_)});
}

void GameEditor::remove(TokenIndex token) {
  const bool is_variation = record_.tokens[token].kind == TokenKind::Open;
  const TokenIndex last =
      is_variation ? std::min<TokenIndex>(Line(record_, token).close(), record_.tokens.size() - 1) : token;
  removed_.emplace_back(token, last);
  intent_.drops.push_back({record_.tokens[token].span.begin, record_.tokens[last].span.end});
}

void GameEditor::remove_words(TokenIndex comment, std::span<const Span> parts) {
  const Span inside = span_of(comment_text(record_, record_.tokens[comment]), record_.text);
  std::vector<Span> holes;
  for (Span hole : parts) {
    while (hole.begin > inside.begin && is_space(record_.text[hole.begin - 1])) --hole.begin;
    while (hole.end < inside.end && is_space(record_.text[hole.end])) ++hole.end;
    if (holes.empty() || holes.back().end < hole.begin) holes.push_back(hole);
    holes.back().end = hole.end;
  }
  if (!holes.empty() && holes.front() == inside) return remove(comment);
  for (const Span hole : holes) rewrite({hole, hole.begin == inside.begin || hole.end == inside.end ? "" : " "});
}

/// The spaces before the tokens go with them, unless it is those that keep their neighbours apart.
Edit GameEditor::removal(TokenIndex first, TokenIndex last) const {
  const std::vector<Token>& tokens = record_.tokens;
  const Span span{tokens[first].span.begin, tokens[last].span.end};
  const Token* before = first > 0 ? &tokens[first - 1] : nullptr;
  const Token* after = last + 1 < tokens.size() ? &tokens[last + 1] : nullptr;
  const bool opens_line = before == nullptr || before->has(Token::EndsLine) || before->has(Token::OwnLine) ||
                          before->kind == TokenKind::Open ||
                          (stands_in_header(*before) && !stands_in_header(tokens[last]));
  if (opens_line && after != nullptr) return {{span.begin, after->span.begin}};
  const bool would_join = after != nullptr && after->span.begin == span.end && after->kind != TokenKind::Close;
  return {{before != nullptr ? before->span.end : span.begin, span.end}, would_join ? " " : ""};
}

void GameEditor::append(Node last, std::span<const MoveCode> line, bool needs_result) {
  allow(Intent::Rearranged);
  const std::vector<Token>& tokens = record_.tokens;
  const HouseStyle style = HouseStyle::of(record_);
  const std::unique_ptr<Board> board = last.board();
  const bool is_main = last.line().is_main();
  const bool lists_moves = record_.dialect->info.one_move_a_line && is_main;
  TokenIndex index = last.last_of_turn();
  const bool has_number = index + 1 < tokens.size() && tokens[index + 1].kind == TokenKind::Number;
  if (has_number) ++index;

  const Token* before = index == kNoToken ? nullptr : &tokens[index];
  const bool interrupted =
      last.is_start() || before->kind == TokenKind::Close || (before->kind == TokenKind::Comment && !lists_moves);
  std::string moves = style.spell_line(*board, line, !has_number && style.number_is_due(*board, interrupted), "\n");
  const std::string space = lists_moves ? line_break_ : " ";
  Offset at = before == nullptr ? 0 : before->span.end;
  Offset old_margin = 0;
  // What follows a number stays on its line. Otherwise, with no gap, the moves go on from the text before them.
  std::string gap = has_number ? " " : "";
  std::string_view line_so_far;
  std::string tail;
  if (last.is_start() && !has_number && index + 1 < tokens.size()) {
    // Only the result stands after the header.
    at = tokens[index + 1].span.begin;
    tail = space;
  } else if (before == nullptr) {
    // The empty line of a quoted or indented block may have all of its margin, or only a part.
    gap = line_break_.substr(line_ending_of(line_break_).size());
    if (!gap.empty()) old_margin = static_cast<Offset>(line_end(record_.text, 0));
  } else if (before->kind == TokenKind::Tag || before->has(Token::Picture)) {
    gap = line_break_ + line_break_;
  } else if (!has_number) {
    if (lists_moves || before->has(Token::EndsLine) || before->has(Token::OwnLine)) gap = line_break_;
    if (gap.empty()) line_so_far = line_before(record_.text, at);
  }
  moves = lists_moves ? with_line_ending(moves, line_break_) : flowed(line_so_far, moves, line_break_);
  const Result result = is_main ? result_by_rules(*board->after(line)) : Result::Unfinished;
  const Token* marker = result_marker(record_);
  if (marker == nullptr && (result != Result::Unfinished || needs_result))
    tail = space + std::string(marker_of(result));
  if (marker != nullptr && marker->span.begin == at) tail = space;
  // An empty block has no line yet.
  if (record_.text.empty() && segment_ != nullptr && segment_->embedding) tail += line_ending_of(line_break_);
  cursor_ = {edits_.size(), gap.size() + moves.size()};
  edits_.push_back({{at, at + old_margin}, gap + moves + tail});

  // A result that the author has stated stays, even if it is now wrong.
  for (Edit& edit : restate_result(record_, Result::Unfinished, result)) rewrite(std::move(edit));
  std::optional<Edit> count = is_main ? recount(record_, record_.main_line_length() + line.size()) : std::nullopt;
  if (count && count->span.end <= at) rewrite(std::move(*count));
}

void GameEditor::add_line(Node replaced, std::span<const MoveCode> line) {
  // A figure that could not be read may turn out to be a number, once something follows it.
  allow(!replaced.is_live() && is_figure(record_, replaced.token()) ? Intent::Corrected : Intent::Annotated);
  const HouseStyle style = HouseStyle::of(record_);
  const Token& before = record_.tokens[replaced.end_of_variations()];
  const Offset at = before.span.end;
  const bool is_numbered = style.uses_numbers || record_.dialect->info.numbers_variations;
  const std::string moves = "(" + style.spell_line(*replaced.previous().board(), line, is_numbered, "\n");
  const std::string opening = before.has(Token::EndsLine) ? line_break_ + flowed("", moves, line_break_)
                                                          : flowed(line_before(record_.text, at), moves, line_break_);
  cursor_ = {edits_.size(), opening.size()};
  insert(at, opening + ")");

  // The reply that the variation now parts from its move needs a number of its own.
  const std::optional<Node> reply = replaced.next();
  if (style.uses_numbers && reply && reply->token().kind == TokenKind::Move && reply->number() == nullptr &&
      replaced.is_live() && reply->begin() > at)
    insert(reply->begin(), style.with_number(*replaced.board(), ""));
}

void GameEditor::replace(Node unplayable, MoveCode move) {
  allow(Intent::Corrected);
  const HouseStyle style = HouseStyle::of(record_);
  const std::unique_ptr<Board> board = unplayable.board();
  const bool needs_number =
      unplayable.number() == nullptr && style.number_is_due(*board, unplayable.line().first() == unplayable);
  rewrite({span_with_outcome(unplayable), style.spell_line(*board, {&move, 1}, needs_number)});
  cursor_ = {edits_.size() - 1, edits_.back().text.size()};
}

SegmentEdits GameEditor::finish(std::size_t index) const {
  std::vector<Edit> all = edits_;
  std::vector<std::pair<TokenIndex, TokenIndex>> removed = removed_;
  std::ranges::sort(removed);
  for (auto run = removed.begin(); run != removed.end();) {
    auto [first, last] = *run;
    for (; run != removed.end() && run->first <= last + 1; ++run) last = std::max(last, run->second);
    all.push_back(removal(first, last));
  }
  std::ranges::stable_sort(all, {}, [](const Edit& edit) { return edit.span.begin; });
  // Editors differ on edits that touch, so those become one.
  SegmentEdits joined{index, {}, intent_};
  for (const Edit& edit : all) {
    if (edit.span.empty() && edit.text.empty()) continue;
    if (joined.edits.empty() || joined.edits.back().span.end < edit.span.begin) joined.edits.push_back({edit.span});
    Edit& whole = joined.edits.back();
    whole.span.end = std::max(whole.span.end, edit.span.end);
    whole.text += edit.text;
  }
  return joined;
}

Offset GameEditor::cursor() const {
  const Offset begin = edits_[cursor_.first].span.begin;
  std::size_t at = begin + cursor_.second;
  for (const Edit& edit : edits_) at += edit.span.begin < begin ? edit.text.size() - edit.span.size() : 0;
  return static_cast<Offset>(at);
}

}  // namespace arbiter
