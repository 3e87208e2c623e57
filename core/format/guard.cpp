#include "core/format/guard.hpp"

#include <algorithm>

#include "core/document/markdown.hpp"
#include "core/record/tags/tags.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

std::uint64_t hash_of(std::string_view text) { return std::hash<std::string_view>{}(text); }

bool holds_in_order(const std::vector<std::uint64_t>& all, const std::vector<std::uint64_t>& wanted) {
  auto next = wanted.begin();
  for (const std::uint64_t item : all) next += next != wanted.end() && *next == item ? 1 : 0;
  return next == wanted.end();
}

bool holds_in_any_order(std::vector<std::uint64_t> all, std::vector<std::uint64_t> wanted) {
  std::ranges::sort(all);
  std::ranges::sort(wanted);
  return std::ranges::includes(all, wanted);
}

/// A sound game that has only been laid out anew has the same tokens, so it needs no second replay. `fresh` has had
/// none.
bool has_same_tokens(const Record& old, const Record& fresh) {
  auto next = old.tokens.begin();
  bool has_moved = false;
  for (const Token& token : fresh.tokens) {
    // The first number may say where play starts. A later one says nothing, unless it could be a broken move.
    if (has_moved && token.kind == TokenKind::Number && token.get<MoveNumber>().ending != MoveNumber::Bare) continue;
    while (has_moved && next != old.tokens.end() && next->kind == TokenKind::Number) ++next;
    if (next == old.tokens.end() || next->kind != token.kind || old.text_of(*next) != fresh.text_of(token))
      return false;
    if (token.is_move() && next->status != MoveStatus::Played) return false;
    // Question marks that stand apart may be read as an illegible move.
    if (token.kind == TokenKind::Mark && fresh.text[token.span.begin] == '?' &&
        (&token == fresh.tokens.data() || (&token)[-1].kind != TokenKind::Move ||
         (&token)[-1].span.end != token.span.begin))
      return false;
    has_moved |= token.is_move();
    ++next;
  }
  return next == old.tokens.end() && old.dialect == fresh.dialect && old.letters == fresh.letters;
}

}  // namespace

GameContents::GameContents(const Record& record, std::vector<Span> drops)
    : drops_(std::move(drops)), result_(result_of(record)), is_in_columns_(record.is_in_columns) {
  std::ranges::sort(drops_, {}, &Span::begin);
  const std::uint64_t start = record.start ? record.start->key() : 0;
  main_line_ = start;
  moves_.reserve(record.moves_played);
  std::vector<std::uint64_t> paths(record.tokens.size());
  std::size_t depth = 0;
  for (const Token& token : record.tokens) {
    depth += token.kind == TokenKind::Open ? 1 : token.kind == TokenKind::Close ? -1 : 0;
    if (token.is_move()) {
      const std::uint64_t path = paths[&token - record.tokens.data()] = mix_key(
          token.previous == kNoToken ? start : paths[token.previous],
          token.status == MoveStatus::Played ? token.move
                                             : hash_of(record.text_of(token)) + static_cast<unsigned>(token.kind));
      if (is_dropped(token.span)) continue;
      moves_.push_back(path);
      // Question marks are taken for a mark until their line can be played that far.
      if (token.has(Token::Illegible)) notes_.push_back(mix_key(1, hash_of(record.text_of(token))));
      if (depth == 0) main_line_ = path;
      unplayable_ += token.status == MoveStatus::Unplayable ? 1 : 0;
    } else if (token.kind == TokenKind::Comment) {
      add_words(comment_text(record, token), record);
    } else if (!is_dropped(token.span)) {
      add_other(token, record);
    }
  }
}

bool GameContents::is_dropped(Span span) {
  while (next_drop_ < drops_.size() && drops_[next_drop_].end <= span.begin) ++next_drop_;
  return next_drop_ < drops_.size() && drops_[next_drop_].overlaps(span);
}

void GameContents::add_words(std::string_view text, const Record& record) {
  // A command is a word of its own even where it touches another, so that a job can drop it alone.
  for (std::string_view word : split_words(text)) {
    for (std::size_t size = 0; !word.empty(); word.remove_prefix(size)) {
      size = std::min(word.find_first_of("[]", 1), word.size());
      size += word.substr(size).starts_with(']') ? 1 : 0;
      if (!is_dropped(span_of(word.substr(0, size), record.text))) notes_.push_back(hash_of(word.substr(0, size)));
    }
  }
}

void GameContents::add_other(const Token& token, const Record& record) {
  switch (token.kind) {
    case TokenKind::Open:
      ++variations_;
      return;
    case TokenKind::Tag: {
      const std::string_view value = token.get<TagParts>().value.in(record.text);
      const bool has_escapes = value.find('\\') != std::string_view::npos;
      return notes_.push_back(
          mix_key(hash_of(record.tag_name(token)), has_escapes ? hash_of(record.tag_value(token)) : hash_of(value)));
    }
    case TokenKind::Mark:
      return notes_.push_back(mix_key(1, hash_of(record.text_of(token))));
    case TokenKind::Prose:
    case TokenKind::VoidMove:
    case TokenKind::BadTag:
    case TokenKind::Stray:
      return token.has(Token::Derived) ? void() : add_words(record.text_of(token), record);
    default:
      return;
  }
}

bool GameContents::is_kept_in(const GameContents& fresh, Intent::Play play) const {
  if (fresh.variations_ < variations_) return false;
  if (play == Intent::Corrected)
    return fresh.moves_.size() >= moves_.size() && holds_in_any_order(fresh.notes_, notes_);
  if (fresh.unplayable_ > unplayable_ || fresh.is_in_columns_ != is_in_columns_) return false;
  if (play == Intent::Rearranged)
    return holds_in_any_order(fresh.moves_, moves_) && holds_in_any_order(fresh.notes_, notes_);
  return (play == Intent::Kept ? fresh.moves_ == moves_ : holds_in_order(fresh.moves_, moves_)) &&
         fresh.main_line_ == main_line_ && holds_in_order(fresh.notes_, notes_) &&
         (fresh.result_ == result_ || result_ == Result::Unfinished);
}

bool passes_guard(const Document& document, std::size_t index, const Record& old, std::string_view text,
                  const Intent& intent) {
  const Segment& segment = *document[index].segment;
  const Dialect& dialect = intent.notation != nullptr ? *intent.notation : *segment.info.dialect;
  bool is_same = false;
  if (!document.would_read(index, text, dialect, intent.before,
                           [&](const Record& fresh) { is_same = has_same_tokens(old, fresh); }))
    return false;
  if (is_same) return true;
  const std::ptrdiff_t quote_depth = segment.embedding ? std::ranges::count(segment.embedding->line_break, '>') : 0;
  Segment place{"", segment.info, segment.embedding};
  if (intent.letters) place.info.letters = *intent.letters;
  // The earlier blocks get the new letters too.
  if (intent.letters && segment.continues_a_game()) {
    Segment::Embedding embedding = *segment.embedding;
    embedding.inheritance->letters.clear();
    place.embedding = std::make_shared<const Segment::Embedding>(std::move(embedding));
  }
  const Analysis fresh = analyse_instead(
      place, segment.embedding ? readable_form(text, quote_depth) : std::string(text), dialect, Severities::none());
  return fresh.whole && GameContents(old, intent.drops).is_kept_in(GameContents(fresh.record), intent.play);
}

}  // namespace arbiter
