// Writes a reading's changes into the text of its sheet.

#include <fmt/core.h>

#include "core/record/stated_result.hpp"
#include "core/repair/amendments.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// Text from the file, made safe inside a comment.
std::string quoted_in_comment(std::string_view text) {
  std::string safe(text);
  std::ranges::replace(safe, '{', '(');
  std::ranges::replace(safe, '}', ')');
  std::ranges::replace_if(safe, is_line_end, ' ');
  return safe;
}

class SheetEditor {
 public:
  SheetEditor(const Sheet& sheet, std::span<const std::string> doubts)
      : sheet_(sheet), doubts_(doubts), board_(sheet.start().clone()), ply_(board_->ply()), side_(board_->side()) {}

  std::vector<SegmentEdits> run(std::span<const Change> changes) {
    recount(changes);
    for (std::size_t at = 0, next = 0; at < sheet_.size();) {
      if (next < changes.size() && changes[next].at == at) {
        make(changes[next], doubts_.empty() ? "" : doubts_[next]);
        at = changes[next++].end();
      } else {
        pass_over(sheet_[at++]);
      }
    }
    return std::move(edits_);
  }

 private:
  using Place = Sheet::Place;

  [[nodiscard]] const HouseStyle& style_at(const Place& place) const { return sheet_.parts()[place.part].style; }
  [[nodiscard]] bool comments() const { return !doubts_.empty(); }

  /// Edits come in the order of the text, and those that touch become one.
  void add(const Place& place, Edit edit) {
    const std::size_t index = sheet_.parts()[place.part].index;
    if (edits_.empty() || edits_.back().index != index) edits_.push_back({index, {}});
    std::vector<Edit>& edits = edits_.back().edits;
    if (edits.empty() || edits.back().span.end < edit.span.begin) return edits.push_back(std::move(edit));
    edits.back().span.end = std::max(edits.back().span.end, edit.span.end);
    edits.back().text += edit.text;
  }

  /// A game that starts with the count of its moves gets the new one, once all of it is mended.
  void recount(std::span<const Change> changes) {
    if (!comments() || sheet_.parts().size() > 1) return;
    std::size_t moves = sheet_.size();
    for (const Change& change : changes) moves = moves + change.count - change.places;
    const std::optional<Edit> count = arbiter::recount(*sheet_[0].record, moves);
    if (count && count->span.begin < sheet_[0].token->span.begin) add(sheet_[0], *count);
  }

  /// Past a move that cannot be played there is no board, and the turn just passes.
  void pass_turn(bool on_board) {
    is_live_ = on_board;
    const std::uint32_t ply = on_board ? board_->ply() : ply_ + 1;
    moves_again_ = ply == std::exchange(ply_, ply);
    side_ = on_board ? board_->side() : opponent(side_);
  }

  void pass_over(const Place& place) {
    if (place.kind == Place::Missing) {
      // The gap stays, as evidence for whoever mends it.
      if (is_renumbering_) pass_turn(false);
      return;
    }
    renumber(place);
    pass_turn(is_live_ && place.attempt(*board_).played);
  }

  [[nodiscard]] bool number_is_due(const HouseStyle& style) const {
    return style.uses_numbers && !moves_again_ &&
           (side_ == Side::First || !style.numbering.in_pairs || style.numbers_both);
  }
  [[nodiscard]] std::string number_and_space(const HouseStyle& style) const {
    return style.number(ply_, side_) + (style.space_after_number ? " " : "");
  }

  void renumber(const Place& place) {
    if (!is_renumbering_ || place.token->has(Token::SecondHalf)) return;
    const HouseStyle& style = style_at(place);
    const Token* number = place.node().number();
    if (number == nullptr) {
      const Offset at = place.token->span.begin;
      if (number_is_due(style)) add(place, {{at, at}, number_and_space(style)});
      return;
    }
    if (style.numbering.ply_named_by(number->get<MoveNumber>()) == ply_) return;
    const bool follows_a_move = number != place.record->tokens.data() && (number - 1)->kind != TokenKind::Close &&
                                (number - 1)->kind != TokenKind::Comment && (number - 1)->kind != TokenKind::Tag;
    if (number_is_due(style) || !follows_a_move) return add(place, {number->span, style.number(ply_, side_)});
    add(place, {{number->span.begin, (number + 1)->span.begin}, ""});
  }

  void make(const Change& change, std::string_view doubt) {
    const bool fills_a_gap = change.kind == Change::Fill;
    is_renumbering_ |= change.count != change.places;
    if (change.count == 0) return drop(change, doubt);
    inserts_in_front_ = false;
    if (fills_a_gap && sheet_[change.at].kind == Place::Written) return shift_to_other_column(change, doubt);
    for (std::size_t i = 0; i < change.count; ++i) {
      const std::size_t at = change.at + (change.places == 0 ? 0 : i);
      const std::string spelling = sheet_.spell(at, *board_, change.moves[i]);
      const std::string_view note = i + 1 == change.count ? doubt : doubt.substr(0, doubt.find(','));
      if (change.places == 0 || (fills_a_gap && sheet_[at].kind == Place::Missing)) {
        insert(at, spelling + comment("not written", note));
      } else if (change.kind == Change::Swap) {
        exchange(sheet_[at], sheet_[change.at + 1 - i], spelling, note);
      } else {
        replace(sheet_[at], spelling, note);
      }
      board_->play(change.moves[i]);
      pass_turn(true);
    }
  }

  /// The written move is right, and the one that its number lacks comes before it.
  void shift_to_other_column(const Change& change, std::string_view doubt) {
    const Place& place = sheet_[change.at];
    insert(change.at, style_at(place).spell(*board_, change.moves[0]) + comment("not written", doubt));
    board_->play(change.moves[0]);
    pass_turn(true);
    const bool was_renumbering = std::exchange(is_renumbering_, true);
    pass_over(place);
    is_renumbering_ = was_renumbering;
  }

  [[nodiscard]] std::string comment(std::string_view fact, std::string_view doubt) const {
    return comments() ? fmt::format(" {{{}{}{}}}", fact, doubt.empty() ? "" : "; ", doubt) : "";
  }

  /// The move with the outcome that stands apart from it.
  static Span whole_move(const Place& place) {
    const Token* last = place.token;
    while (last != &place.record->tokens.back() && (last + 1)->kind == TokenKind::Outcome) ++last;
    return {place.token->span.begin, last->span.end};
  }

  /// The marks that follow a move, and on request its comments in braces.
  static Span notes_on(const Place& place, bool with_comments) {
    Span notes{whole_move(place).end, whole_move(place).end};
    for (const Token& token : place.node().attachments()) {
      if (token.kind == TokenKind::Comment && (!with_comments || token.flags != 0)) break;
      notes.end = std::max(notes.end, token.span.end);
    }
    return notes;
  }

  /// A move that stood in the `other` place brings its notes along.
  void exchange(const Place& place, const Place& other, const std::string& spelling, std::string_view doubt) {
    renumber(place);
    const Span span = whole_move(place);
    add(place, {{span.begin, notes_on(place, true).end},
                fmt::format("{}{}{}", spelling, notes_on(other, true).in(other.record->text),
                            comment("written " + quoted_in_comment(span.in(place.record->text)), doubt))});
  }

  void replace(const Place& place, const std::string& spelling, std::string_view doubt) {
    renumber(place);
    Span span = whole_move(place);
    const std::string_view text = place.record->text;
    // In "Nf?", the question mark stands for the rest of the move.
    const bool is_cut_short = place.token->kind == TokenKind::Unreadable && spelling.starts_with(place.text());
    while (is_cut_short && text.substr(span.end).starts_with('?')) ++span.end;
    // Question marks may touch the move or the question marks that follow.
    const bool needs_space = place.kind == Place::Illegible && span.end < text.size() && !is_space(text[span.end]) &&
                             std::string_view("),|").find(text[span.end]) == std::string_view::npos;
    Offset end = span.end;
    for (const Token* mark = place.token + 1; !needs_space && mark <= &place.record->tokens.back(); ++mark) {
      if (mark->kind != TokenKind::Mark || mark->span.begin != end) break;
      end = mark->span.end;
    }
    add(place, {span, spelling});
    const std::string after = comment("written " + quoted_in_comment(span.in(text)), doubt) + (needs_space ? " " : "");
    if (!after.empty()) add(place, {{end, end}, after});
  }

  /// Puts a move before the written one at a place: beside the move before where it ends a row, and else in front.
  void insert(std::size_t at, const std::string& move) {
    const Place& place = sheet_[at];
    const HouseStyle& style = style_at(place);
    const bool one_a_line = style.dialect->info.one_move_a_line;
    const Offset begin = place.node().begin();
    const bool is_first = at == 0 || sheet_[at - 1].part != place.part;
    const bool is_numbered = number_is_due(style) || (is_first && style.uses_numbers && !inserts_in_front_);
    if (!is_numbered && !one_a_line && !inserts_in_front_ && !is_first && sheet_[at - 1].kind != Place::Missing) {
      const Token& last = place.record->tokens[sheet_[at - 1].node().last_of_turn()];
      if (!last.has(Token::EndsLine) && !last.has(Token::OwnLine) && last.span.end < begin)
        return add(place, {{last.span.end, last.span.end}, " " + move});
    }
    inserts_in_front_ = true;
    const bool ends_row = one_a_line || side_ == Side::Second;
    const std::string_view text = place.record->text;
    const bool breaks_line = ends_row && begin > 0 && starts_its_line(text, begin);
    add(place, {{begin, begin},
                fmt::format("{}{}{}", is_numbered ? number_and_space(style) : "", move,
                            breaks_line || one_a_line ? line_ending_of(text) : " ")});
  }

  void drop(const Change& change, std::string_view doubt) {
    for (std::size_t at = change.at; at < change.end(); ++at) {
      const Place& place = sheet_[at];
      const std::string_view text = place.record->text;
      Span span{place.node().begin(), notes_on(place, false).end};
      if (place.kind == Place::Missing) {
        const std::string note =
            comment(fmt::format("numbered {}", place.record->text_of(*place.node().number())), doubt);
        if (comments()) add(place, {{span.begin, span.begin}, note.substr(1) + " "});
        return;
      }
      if (at + 1 < change.end() && sheet_[at + 1].part == place.part &&
          (sheet_[at + 1].token - 1)->span.end == span.end)
        span.end = notes_on(sheet_[++at], false).end;
      const std::string note = comment("written, not played: " + quoted_in_comment(span.in(text)), doubt);
      add(place, comments() ? Edit{span, note.substr(1)} : deletion(text, span));
    }
  }

  const Sheet& sheet_;
  std::span<const std::string> doubts_;
  std::vector<SegmentEdits> edits_;
  std::unique_ptr<Board> board_;
  std::uint32_t ply_;
  Side side_;
  bool is_live_ = true;
  bool moves_again_ = false;
  /// A change has shifted the moves against their numbers.
  bool is_renumbering_ = false;
  bool inserts_in_front_ = false;
};

}  // namespace

std::vector<SegmentEdits> edits_for(const Sheet& sheet, std::span<const Change> changes,
                                    std::span<const std::string> doubts) {
  return SheetEditor(sheet, doubts).run(changes);
}

}  // namespace arbiter
