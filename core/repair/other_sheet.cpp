#include "core/repair/other_sheet.hpp"

#include "core/record/notes/own_notes.hpp"
#include "core/record/stated_result.hpp"
#include "core/record/tags/tags.hpp"

namespace arbiter {
namespace {

/// Walks the mended main line and the other sheet side by side.
class NoteCarrier {
 public:
  NoteCarrier(const Analysis& game, const Record& other, const Catalogue& words)
      : record_(game.record),
        other_(other),
        words_(words),
        editor_(game),
        move_(game.record),
        next_(other.next_in_line(kNoToken)) {}

  SegmentEdits carry(const Sheet& sheet, const Reading& reading) {
    const std::unique_ptr<Board> board = sheet.start().clone();
    for (Playthrough play(sheet, reading.changes); play.at() < sheet.size();) {
      std::size_t at = play.at();
      if (!play.step()) break;
      for (const MoveCode move : play.played()) {
        const Sheet::Place* place = at < play.at() ? &sheet[at++] : nullptr;
        const Sheet::Place* other = place != nullptr ? place->other : nullptr;
        const bool is_there = other != nullptr && other->kind != Sheet::Place::Missing;
        if (is_there) carry_up_to(other->index());
        move_ = move_.next().value_or(move_);
        if (is_there && !plays(*other, *board, move)) note(MendingNote::of(MendingNote::OtherSheet, other->text()));
        const bool is_alone = !is_there && place != nullptr && place->kind == Sheet::Place::Written;
        if (!std::exchange(was_alone_, is_alone) && is_alone) note(MendingNote::of(MendingNote::OneSheet));
        if (is_there) carry_up_to(end_of_notes_on(other->index()));
        board->play(move);
      }
      for (; at < play.at(); ++at) {
        if (sheet[at].other != nullptr && sheet[at].other->kind != Sheet::Place::Missing)
          note(MendingNote::of(MendingNote::OtherSheet, sheet[at].other->text()));
      }
    }
    carry_up_to(kNoToken);
    carry_result();
    return editor_.finish();
  }

  /// What the other sheet may lose, since the mended game has it in another form.
  std::vector<Span> drops;

 private:
  static bool plays(const Sheet::Place& place, const Board& board, MoveCode move) {
    const auto is_move = [&](const Token* token) {
      const Attempt attempt = place.attempt_alone(*board.clone(), token);
      return attempt.played && !attempt.fit.is_false && attempt.move == move;
    };
    return is_move(nullptr) || (place.recased && is_move(&*place.recased));
  }

  [[nodiscard]] TokenIndex end_of_notes_on(TokenIndex move) const {
    TokenIndex end = other_.next_in_line(move);
    while (end != kNoToken && !other_.tokens[end].is_move() && other_.tokens[end].kind != TokenKind::Result)
      end = other_.next_in_line(end);
    return end;
  }

  void add_comment(std::string_view words) {
    move_.is_start() ? editor_.add_comment(move_, words)
                     : editor_.write_after(move_.last_attachment(), as_comment(words));
  }
  /// An earlier run may have said it, in any language, and so may the note of a guess.
  void note(const MendingNote& note) {
    const std::string meaning = english(note.words);
    const bool is_known = any_note([&](const Token& token) {
      const auto own = token.kind == TokenKind::Comment ? mending_note(comment_text(record_, token)) : std::nullopt;
      return own && (english(own->words) == meaning || english(own->words).starts_with(meaning + ";"));
    });
    if (!is_known) add_comment(words_(note.words));
  }

  void carry_up_to(TokenIndex end) {
    for (; next_ < end; next_ = other_.next_in_line(next_)) {
      const Token& token = other_.tokens[next_];
      const std::string_view text =
          token.kind == TokenKind::Open ? Line(other_, next_).span().in(other_.text) : other_.text_of(token);
      if (token.is_move() || token.kind == TokenKind::Tag) drops.push_back(token.span);
      if (token.kind == TokenKind::Tag) carry_tag(token);
      const bool is_words =
          token.kind == TokenKind::Prose || token.kind == TokenKind::VoidMove || token.kind == TokenKind::BadTag;
      if (token.kind == TokenKind::Comment || (is_words && !token.has(Token::Derived))) {
        if (!has_already(text)) add_comment(is_words ? text : comment_text(other_, token));
      } else if (token.kind == TokenKind::Mark && !move_.is_start()) {
        // Question marks that stand apart are an illegible move, which has its note.
        if (text.starts_with('?') && other_.tokens[next_ - 1].span.end < token.span.begin)
          drops.push_back(token.span);
        else if (!has_already(text))
          text[0] == '?' ? editor_.rewrite({{move_.span().end, move_.span().end}, std::string(text)})
                         : editor_.add_mark(move_, text);
      } else if (token.kind == TokenKind::Open && !move_.is_start() && !has_already(text)) {
        editor_.add_variation(move_, text.substr(1, text.size() - 2));
      }
    }
  }

  /// Among the notes on the present move.
  [[nodiscard]] bool any_note(const std::function<bool(const Token&)>& test) const {
    for (TokenIndex at = record_.next_in_line(move_.index()); at != kNoToken && !record_.tokens[at].is_move();
         at = record_.next_in_line(at)) {
      if (test(record_.tokens[at])) return true;
    }
    return false;
  }
  [[nodiscard]] bool has_already(std::string_view text) const {
    return any_note([&](const Token& token) {
      const auto at = static_cast<TokenIndex>(&token - record_.tokens.data());
      return (token.kind == TokenKind::Open ? Line(record_, at).span() : token.span).in(record_.text) == text;
    });
  }

  void carry_tag(const Token& tag) {
    const std::string_view name = other_.tag_name(tag);
    if (name == "Letters" || name == "Result" || tag_text(other_, name).empty()) return;
    if (tag_text(record_, name).empty()) return editor_.set_tag(name, tag.get<TagParts>().value.in(other_.text));
    if (tag_text(record_, name) != tag_text(other_, name))
      note(MendingNote::of(MendingNote::OtherSheet, other_.text_of(tag)));
  }

  void carry_result() {
    const std::string own = score_of(record_);
    const std::string other = score_of(other_);
    if (other.empty() || other == own) return;
    if (own.empty() && result_of(other_) != Result::Unfinished) {
      for (Edit& edit : restate_result(record_, Result::Unfinished, result_of(other_)))
        editor_.rewrite(std::move(edit));
      if (result_marker(record_) == nullptr && record_.find_tag("Result") == nullptr) editor_.set_tag("Result", other);
      return;
    }
    MendingNote differs = MendingNote::of(MendingNote::OtherSheet, other);
    differs.doubt({});
    note(differs);
  }

  const Record& record_;
  const Record& other_;
  const Catalogue& words_;
  GameEditor editor_;
  /// The mended game's move, and the other sheet's next token.
  Node move_;
  TokenIndex next_;
  bool was_alone_ = false;
};

}  // namespace

std::optional<SheetHeader> SheetHeader::of(const Document& document, std::size_t index) {
  const Segment& segment = *document[index].segment;
  Record record;
  if (segment.info.kind != SegmentKind::Game || segment.continues_a_game() || segment.has_margin()) return std::nullopt;
  read_tokens(segment, record);
  SheetHeader pairing{players_of(record), tag_text(record, "Round")};
  if (Name(pairing.players[0]).is_unknown() || Name(pairing.players[1]).is_unknown() ||
      (segment.embedding && blocks_of_game(document, index).size() > 1))
    return std::nullopt;
  return pairing;
}

bool SheetHeader::can_be(const SheetHeader& other) const {
  const auto is_same = [&](std::size_t side) {
    return Name(players[side]).can_be(Name(other.players[side]), Name::Likeness::Loose);
  };
  return round == other.round && is_same(0) && is_same(1);
}

std::size_t SheetFinder::add(const SheetHeader& pairing) {
  const auto [known, is_new] =
      by_text_.try_emplace({pairing.players[0], pairing.players[1], pairing.round}, games_.size());
  for (std::size_t back = 1; is_new && back <= std::min(games_.size(), kMostBoards); ++back) {
    if (games_[games_.size() - back].can_be(pairing)) return known->second = games_.size() - back;
  }
  if (is_new) games_.push_back(pairing);
  return known->second;
}

bool add_other_sheet(Revision& game, const Search& search, const Catalogue& words) {
  const Record& other = search.sheet().other()->parts().front().analysis->record;
  // A variation would not read in other letters, or in another notation.
  if (!has_balanced_brackets(other) || (other.has(TokenKind::Open) && (other.dialect != game.record().dialect ||
                                                                       other.letters != game.record().letters)))
    return false;
  NoteCarrier carrier(*game.blocks().front().analysis, other, words);
  SegmentEdits edits = carrier.carry(search.sheet(), search.readings().front().reading);
  edits.intent.play = Intent::Corrected;
  std::vector<Span> drops = std::move(carrier.drops);
  return (edits.edits.empty() || game.apply(edits)) &&
         GameContents(other, std::move(drops)).is_kept_in(GameContents(game.record()), Intent::Corrected);
}

}  // namespace arbiter
