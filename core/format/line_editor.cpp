#include "core/format/line_editor.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <tuple>

#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// With the space before it.
std::string comment_on(const LineEditor::Note& note, std::string_view written) {
  if (!note) return "";
  std::string words = note(written);
  std::ranges::replace_if(words, is_line_end, ' ');
  return " " + as_comment(words);
}

/// The numbers before a move's own, which have no move, from the token after `passed` on.
std::vector<TokenIndex> idle_numbers(Node move, TokenIndex passed) {
  std::vector<TokenIndex> numbers;
  for (TokenIndex at = move.record().number_of(move.first_token()); at != kNoToken && at != passed;
       at = move.record().number_of(at))
    numbers.push_back(at);
  return numbers;
}

bool names_ply(const Token& number, const Record& record, std::uint32_t ply) {
  return record.numbering.ply_named_by(number.get<MoveNumber>()) == ply;
}

bool plays_from(const Board& start, Node first) {
  const std::unique_ptr<Board> board = start.clone();
  for (std::optional<Node> move = first; move; move = move->next()) {
    const Attempt attempt = first.record().dialect->reader.attempt(*board, first.record(), move->token());
    if (!attempt.played || attempt.fit.is_false) return false;
  }
  return true;
}

/// The edits that make a variation count from `first_ply`.
std::vector<Edit> renumbered(const Record& record, Line variation, const HouseStyle& style, std::uint32_t first_ply,
                             Side first_side) {
  std::vector<Edit> edits;
  std::vector<std::uint32_t> plies{first_ply};
  for (TokenIndex index = variation.open() + 1; index < variation.close(); ++index) {
    const Token& token = record.tokens[index];
    const std::uint32_t ply = plies.back();
    if (token.is_move()) ++plies.back();
    if (token.kind == TokenKind::Open) plies.push_back(std::max(ply, first_ply + 1) - 1);
    if (token.kind == TokenKind::Close) plies.pop_back();
    if (token.kind == TokenKind::Number && token.get<MoveNumber>().value != MoveNumber::kNone &&
        style.numbering.ply_named_by(token.get<MoveNumber>()) != ply)
      edits.push_back({token.span, style.number(ply, (ply - first_ply) % 2 == 0 ? first_side : opponent(first_side))});
  }
  return edits;
}

}  // namespace

Offset end_of_notes(Node move, bool with_comments) {
  Offset end = span_with_outcome(move).end;
  for (const Token& token : move.attachments()) {
    if (token.kind == TokenKind::Comment && (!with_comments || token.flags != 0)) break;
    end = std::max(end, token.span.end);
  }
  return end;
}

void LineEditor::enter(GameEditor& game, const HouseStyle& style) {
  if (game_ == &game) return;
  game_ = &game;
  game.allow(Intent::Corrected);
  style_ = style;
  is_first_ = true;
  beside_ = kNoToken;
}

bool LineEditor::number_is_due() const {
  return style_.uses_numbers && !moves_again_ &&
         (side_ == Side::First || !style_.numbering.in_pairs || style_.numbers_both);
}

void LineEditor::renumber(Node move) {
  const bool is_due = std::exchange(follows_insertion_, false) || is_renumbering_;
  if (!is_due || move.token().has(Token::SecondHalf)) return;
  for (const TokenIndex idle : idle_numbers(move, beside_)) game_->remove(idle);
  const Token* number = move.number();
  if (number == nullptr) {
    if (number_is_due())
      game_->insert(move.begin(), style_.number(ply_, side_) + (style_.space_after_number ? " " : ""));
    return;
  }
  if (style_.numbering.ply_named_by(number->get<MoveNumber>()) == ply_) return;
  const bool follows_a_move = number != move.record().tokens.data() && (number - 1)->kind != TokenKind::Close &&
                              (number - 1)->kind != TokenKind::Comment && (number - 1)->kind != TokenKind::Tag;
  const bool is_needed = number_is_due() || !follows_a_move;
  game_->rewrite(is_needed ? Edit{number->span, style_.number(ply_, side_)}
                           : Edit{{number->span.begin, (number + 1)->span.begin}});
}

/// Past a move that cannot be played there is no board, and the turn just passes.
void LineEditor::pass_turn(bool on_board) {
  is_live_ = on_board;
  const std::uint32_t ply = on_board ? board_->ply() : ply_ + 1;
  moves_again_ = ply == std::exchange(ply_, ply);
  side_ = on_board ? board_->side() : opponent(side_);
  is_first_ = false;
}

void LineEditor::note_variations(Node move, std::optional<std::size_t> stands_at, std::size_t belongs_to) {
  const Record& record = move.record();
  const TokenIndex last = move.token().is_move() ? move.last_of_turn() : 0;
  for (TokenIndex index = record.next_in_line(move.index()); index < last; index = record.next_in_line(index)) {
    if (record.tokens[index].kind == TokenKind::Open && record.tokens[index].span.end > span_with_outcome(move).end)
      variations_.push_back({Line(record, index), game_, stands_at, belongs_to, is_renumbering_});
  }
}

void LineEditor::add_turn(Offset end, std::string_view gap, bool is_changed) {
  turns_.push_back({is_live_ ? board_->clone() : nullptr, ply_, side_, is_changed, game_, game_->edits_.size(), gap});
  game_->insert(end, "");
}

/// Plays `move`, or else what is written. `shift` is how many turns later the written move now stands.
void LineEditor::pass(Node written, const Move* move, int shift) {
  const Record& record = written.record();
  note_variations(written, turns_.size(), turns_.size() + shift);
  const TokenIndex last = written.end_of_variations();
  add_turn(record.tokens[last].span.end, game_->gap_after(last), move != nullptr);
  beside_ = written.last_of_turn();
  if (move != nullptr) board_->play(move->code);
  pass_turn(move != nullptr || (is_live_ && record.dialect->reader.attempt(*board_, record, written.token()).played));
}

void LineEditor::keep(Node move) {
  renumber(move);
  pass(move, nullptr);
}

void LineEditor::keep_gap() {
  beside_ = kNoToken;
  if (is_renumbering_) pass_turn(false);
}

void LineEditor::close_gap(Node next, const Note& note) {
  is_renumbering_ = true;
  if (note) game_->insert(next.begin(), comment_on(note, next.record().text_of(*next.number())).substr(1) + " ");
}

void LineEditor::replace(Node written, const Move& move, const Note& note) {
  renumber(written);
  const Record& record = written.record();
  const Token& token = written.token();
  Span span = span_with_outcome(written);
  // In "Nf?", the question mark stands for the rest of the move.
  const bool is_cut_short = token.kind == TokenKind::Unreadable && move.text.starts_with(written.text());
  while (is_cut_short && record.text.substr(span.end).starts_with('?')) ++span.end;
  // Question marks may touch the move or the question marks that follow.
  const bool needs_space = (token.has(Token::Illegible) || token.kind == TokenKind::Mark) &&
                           record.text.substr(span.end, 1).find_first_not_of(" \t\r\n),|") == 0;
  Offset end = span.end;
  for (const Token& mark : written.attachments()) {
    if (needs_space || mark.kind != TokenKind::Mark || mark.span.begin != end) break;
    end = mark.span.end;
  }
  game_->rewrite({span, move.text});
  game_->insert(end, comment_on(note, span.in(record.text)) + (needs_space ? " " : ""));
  pass(written, &move);
}

void LineEditor::exchange(Node written, Node other, bool is_first, const Move& move, const Note& note) {
  renumber(written);
  const Span span = span_with_outcome(written);
  const Span notes{span_with_outcome(other).end, end_of_notes(other, true)};
  game_->rewrite({{span.begin, end_of_notes(written, true)},
                  fmt::format("{}{}{}", move.text, with_line_ending(notes.in(other.record().text), game_->line_break_),
                              comment_on(note, span.in(written.record().text)))});
  pass(written, &move, is_first ? 1 : -1);
}

/// The move goes after a number that waits for it, or beside the move before if it ends a row, or else in front.
void LineEditor::insert(Node next, const Move& move, bool fills_gap, const Note& note) {
  is_renumbering_ |= !fills_gap;
  const Record& record = next.record();
  const Offset begin = next.begin();
  const bool one_a_line = style_.dialect->info.one_move_a_line;
  const bool is_numbered = number_is_due() || (is_first_ && style_.uses_numbers);
  bool goes_beside = !is_numbered && !one_a_line && beside_ != kNoToken;
  for (const TokenIndex idle : idle_numbers(next, beside_)) {
    if (!names_ply(record.tokens[idle], record, ply_)) continue;
    beside_ = idle;
    goes_beside = true;
  }
  const std::string text = move.text + comment_on(note, "");
  const Token* last = goes_beside ? &record.tokens[beside_] : nullptr;
  if (last != nullptr && !last->has(Token::EndsLine) && !last->has(Token::OwnLine) && last->span.end < begin) {
    game_->insert(last->span.end, " " + text);
    add_turn(last->span.end, " ", true);
  } else {
    const bool ends_row = one_a_line || (side_ == Side::Second && begin > 0 && starts_its_line(record.text, begin));
    const std::string number = style_.number(ply_, side_) + (style_.space_after_number ? " " : "");
    game_->insert(begin, is_numbered ? number + text : text);
    add_turn(begin, " ", true);
    game_->insert(begin, ends_row ? game_->line_break_ : " ");
    beside_ = kNoToken;
  }
  follows_insertion_ = true;
  board_->play(move.code);
  pass_turn(true);
}

void LineEditor::drop(Node first, Node last, const Note& note) {
  is_renumbering_ = true;
  const std::string_view text = first.record().text;
  const Span span{first.begin(), end_of_notes(last, false)};
  game_->rewrite(note ? Edit{span, comment_on(note, span.in(text)).substr(1)} : deletion(text, span));
  note_variations(last, std::nullopt, turns_.size());
  beside_ = last.last_of_turn();
}

/// Near a change, a variation may be an alternative to a neighbour of its move. The board tells, and then its number.
std::size_t LineEditor::host_of(const Variation& variation) const {
  constexpr std::size_t kReach = 2;
  const std::size_t own = std::min(variation.belongs_to, turns_.size() - 1);
  const std::optional<Node> first = variation.line.first();
  const std::size_t from = own - std::min(own, kReach);
  const auto near = std::span(turns_).subspan(from, std::min(own + kReach + 1, turns_.size()) - from);
  const bool has_moved = variation.stands_at != variation.belongs_to;
  if (!first || !turns_[own].before) return own;
  if (!has_moved && (std::ranges::none_of(near, &Turn::is_changed) || plays_from(*turns_[own].before, *first)))
    return own;
  const auto merit = [&](const Turn& turn) {
    const bool plays = turn.before && plays_from(*turn.before, *first);
    const bool is_named = first->number() != nullptr && names_ply(*first->number(), first->record(), turn.ply);
    return std::tuple(plays, plays && is_named, -std::abs(&turn - &turns_[own]));
  };
  return from + static_cast<std::size_t>(std::ranges::max_element(near, {}, merit) - near.begin());
}

void LineEditor::finish() {
  if (turns_.empty()) return;
  for (const Variation& variation : variations_) {
    const std::size_t host = host_of(variation);
    const Turn& turn = turns_[host];
    const Record& record = variation.game->record_;
    if (host == variation.stands_at && !variation.is_renumbered) continue;
    std::vector<Edit> numbers = renumbered(record, variation.line, style_, turn.ply, turn.side);
    if (host == variation.stands_at) {
      for (Edit& edit : numbers) variation.game->rewrite(std::move(edit));
      continue;
    }
    const Span span = variation.line.span();
    for (Edit& edit : numbers) edit.span = {edit.span.begin - span.begin, edit.span.end - span.begin};
    const Segment* segment = variation.game->segment_;
    variation.game->remove(variation.line.open());
    turn.game->edits_[turn.slot].text.append(turn.gap).append(
        apply_edits(span.in(segment != nullptr ? std::string_view(segment->text) : record.text), std::move(numbers)));
  }
}

}  // namespace arbiter
