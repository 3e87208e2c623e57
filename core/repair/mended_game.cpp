#include "core/repair/mended_game.hpp"

#include "core/format/line_editor.hpp"
#include "core/record/notes/own_notes.hpp"
#include "core/record/stated_result.hpp"
#include "core/text/unicode.hpp"

namespace arbiter {
namespace {

/// What the comments are made of.
struct NoteSource {
  const Catalogue& words;
  const TypedWords& typed;
};

/// Tells a `LineEditor` a sheet with its changes.
class SheetWriter {
 public:
  /// Without `notes`, nothing gets a comment.
  SheetWriter(const Sheet& sheet, const NoteSource* notes) : sheet_(sheet), notes_(notes), line_(sheet.start()) {
    for (const Sheet::Part& part : sheet.parts()) games_.emplace_back(*part.analysis);
  }

  /// `doubts` has one for each change, or none.
  std::vector<SegmentEdits> write(std::span<const Correction> changes, std::span<const Doubt> doubts) {
    std::size_t at = 0;
    std::size_t moves = sheet_.size();
    for (std::size_t next = 0; next < changes.size(); ++next) {
      for (; at < changes[next].at; ++at) keep(at);
      make(changes[next], doubts.empty() ? Doubt() : doubts[next]);
      at = changes[next].end();
      moves = moves + changes[next].count - changes[next].places;
    }
    for (; at < sheet_.size(); ++at) keep(at);
    // A game that starts with the count of its moves gets the new one, once all of it is mended.
    if (notes_ != nullptr && games_.size() == 1 && !sheet_.ends_at_silenced_move() &&
        sheet_[0].node().line().is_main()) {
      const std::optional<Edit> count = recount(*sheet_[0].record, moves);
      if (count && count->span.begin < sheet_[0].token->span.begin) games_[0].rewrite(*count);
    }
    line_.finish();
    std::vector<SegmentEdits> all;
    for (std::size_t part = 0; part < games_.size(); ++part)
      all.push_back(games_[part].finish(sheet_.parts()[part].index));
    return all;
  }

 private:
  void keep(std::size_t at) { sheet_[at].kind == Sheet::Place::Missing ? line_.keep_gap() : line_.keep(enter(at)); }

  void make(const Correction& change, const Doubt& doubt) {
    using enum MendingNote::Kind;
    if (change.kind == Correction::Recount) return line_.close_gap(enter(change.at), note(Renumbered, doubt));
    if (change.kind == Correction::Drop) return drop(change, note(Dropped, doubt));
    if (change.kind == Correction::Fill && sheet_[change.at].kind == Sheet::Place::Written) {
      // The written move is right, and the one that its number lacks comes before it.
      const std::string text = sheet_.parts()[sheet_[change.at].part].style.spell(line_.board(), change.moves[0]);
      line_.insert(enter(change.at), {change.moves[0], text}, true, note(Added, doubt));
      return keep(change.at);
    }
    for (std::size_t i = 0; i < change.count; ++i) {
      const std::size_t at = change.at + (change.places == 0 ? 0 : i);
      const Sheet::Place& place = sheet_[at];
      const std::size_t written_at = change.kind == Correction::Swap ? change.at + 1 - i : at;
      LineEditor::Move move{change.moves[i], sheet_.spell(written_at, line_.board(), change.moves[i])};
      // The rivals are named once, after the last move.
      const Doubt own = i + 1 < change.count ? Doubt{doubt.is_guess} : doubt;
      const bool is_added = change.places == 0 || place.kind == Sheet::Place::Missing;
      LineEditor::Note words = note(!is_added                                 ? Changed
                                    : change.places > 0 && place.is_written() ? FromOther
                                                                              : Added,
                                    own);
      if (doubt.open_ways > 0) {
        move.text = is_added ? "?" : span_with_outcome(place.node()).in(place.record->text);
        words = i == 0 ? note(Undecided, {}, std::to_string(doubt.open_ways)) : nullptr;
      } else if (change.kind == Correction::Choose && doubt.is_guess && differs_on_the_other_sheet(place)) {
        const bool is_own = place.attempt_alone(*line_.board().clone()).move == move.code;
        words = note(OtherSheet, doubt.rivals.size() > 1 ? doubt : Doubt{true},
                     std::string((is_own ? *place.other : place).text()));
      } else if (!is_added && !doubt.is_guess && is_only_spelling(place, move)) {
        words = nullptr;
      }
      if (is_added) {
        line_.insert(enter(at), move, change.places > 0 && place.is_counted, words);
      } else if (change.kind == Correction::Swap) {
        line_.exchange(enter(at), sheet_[written_at].node(), i == 0, move, words);
      } else {
        line_.replace(enter(at), move, words);
      }
    }
  }

  [[nodiscard]] bool differs_on_the_other_sheet(const Sheet::Place& place) const {
    const Attempt own = place.attempt_alone(*line_.board().clone());
    const Attempt other = place.other != nullptr ? place.other->attempt_alone(*line_.board().clone()) : Attempt{};
    return own.played && other.played && own.move != other.move;
  }

  /// The place has this move, but for a look-alike or the case of a letter.
  [[nodiscard]] bool is_only_spelling(const Sheet::Place& place, const LineEditor::Move& move) const {
    const Attempt recased = place.recased ? place.attempt_alone(*line_.board().clone(), &*place.recased) : Attempt{};
    return (recased.played && !recased.fit.is_false && recased.move == move.code) ||
           with_latin_letters(place.text()) == move.text;
  }

  /// With no `subject`, the note quotes what was typed.
  [[nodiscard]] LineEditor::Note note(MendingNote::Kind kind, const Doubt& doubt,
                                      const std::string& subject = "") const {
    if (notes_ == nullptr) return {};
    return [=, this](std::string_view written) {
      if (const auto typed = notes_->typed.find(written); typed != notes_->typed.end()) written = typed->second;
      MendingNote note = MendingNote::of(kind, subject.empty() ? written : subject);
      if (doubt.is_guess) note.doubt(doubt.rivals);
      return notes_->words(note.words);
    };
  }

  Node enter(std::size_t at) {
    line_.enter(games_[sheet_[at].part], sheet_.parts()[sheet_[at].part].style);
    return sheet_[at].node();
  }

  void drop(const Correction& change, const LineEditor::Note& note) {
    for (std::size_t at = change.at; at < change.end(); ++at) {
      const Node first = enter(at);
      if (sheet_[at].kind == Sheet::Place::Missing) {
        if (sheet_[at].is_counted) line_.close_gap(first, nullptr);
        continue;
      }
      const bool has_partner = at + 1 < change.end() && sheet_[at + 1].part == sheet_[at].part &&
                               sheet_[at + 1].kind != Sheet::Place::Missing &&
                               (sheet_[at + 1].token - 1)->span.end == end_of_notes(first, false);
      line_.drop(first, has_partner ? sheet_[++at].node() : first, note);
    }
  }

  const Sheet& sheet_;
  const NoteSource* notes_;
  LineEditor line_;
  /// By part.
  std::vector<GameEditor> games_;
};

/// A block that branches off the line finds its place by its numbers, so they move along with the move that it
/// replaces. Where its first move is legal only at the old number, its writer has counted right.
void renumber_sidelines(const Sheet& sheet, std::span<const Correction> changes, std::vector<SegmentEdits>& edits) {
  if (sheet.sidelines().empty()) return;
  const std::int64_t first_ply = sheet.start().ply();
  // By place, the half-move that it becomes, and by half-move, the board before it.
  std::vector<std::int64_t> plies;
  std::vector<std::unique_ptr<Board>> boards;
  boards.push_back(sheet.start().clone());
  for (Playthrough play(sheet, changes); plies.size() < sheet.size();) {
    const std::int64_t ply = first_ply + std::ssize(boards) - 1;
    if (!play.step()) break;
    plies.resize(play.at(), ply);
    for (const MoveCode move : play.played()) boards.push_back(boards.back()->after(move));
  }
  std::int64_t shift = 0;
  std::optional<std::int64_t> end_of_last;
  for (const Sheet::Part& block : sheet.sidelines()) {
    const Record& record = block.analysis->record;
    const Node first = *Node(record).next();
    const std::int64_t written = ply_written_for(first, block.style.numbering).value_or(first_ply);
    const auto is_legal_at = [&](std::int64_t ply) {
      return ply >= first_ply && ply - first_ply < std::ssize(boards) &&
             record.dialect->reader.attempt(*boards[ply - first_ply]->clone(), record, first.token()).played;
    };
    if (const std::size_t at = sheet.place_numbered(written); written != end_of_last && at < plies.size())
      shift = is_legal_at(plies[at]) || !is_legal_at(written) ? plies[at] - written : 0;
    end_of_last = written + static_cast<std::int64_t>(record.main_line_length());
    GameEditor editor(*block.analysis);
    for (const Token& token : record.tokens) {
      if (shift == 0 || token.kind != TokenKind::Number || token.get<MoveNumber>().value == MoveNumber::kNone) continue;
      const std::int64_t ply = std::max(first_ply, block.style.numbering.ply_named_by(token.get<MoveNumber>()) + shift);
      const Side side = sheet.start().side();
      editor.rewrite({token.span, block.style.number(ply, (ply - first_ply) % 2 == 0 ? side : opponent(side))});
    }
    edits.push_back(editor.finish(block.index));
    edits.back().intent.play = Intent::Corrected;
  }
}

std::vector<SegmentEdits> write(const Sheet& sheet, std::span<const Correction> changes, std::span<const Doubt> doubts,
                                const NoteSource* notes) {
  std::vector<SegmentEdits> edits = SheetWriter(sheet, notes).write(changes, doubts);
  renumber_sidelines(sheet, changes, edits);
  std::erase_if(edits, [](const SegmentEdits& each) { return each.edits.empty(); });
  return edits;
}

/// The last move of the line that stands in `mended` where that of `move` did.
Node end_of_same_line(Node move, const Record& mended) {
  if (move.line().is_main()) return Node::end_of_game(mended);
  auto opened =
      std::ranges::count(std::span(move.record().tokens).first(move.line().open() + 1), TokenKind::Open, &Token::kind);
  TokenIndex open = 0;
  while (open < mended.tokens.size() && (opened -= mended.tokens[open].kind == TokenKind::Open ? 1 : 0) > 0) ++open;
  Node end(mended);
  for (std::optional<Node> next = Line(mended, open).first(); next; next = next->next()) end = *next;
  return end;
}

/// The guard lets a mended game play anything, so here its moves are held against the reading's.
bool plays_the_reading(const Sheet& sheet, const Reading& reading, const std::vector<SegmentEdits>& edits) {
  std::vector<MoveCode> moves;
  std::unique_ptr<Board> board;
  bool is_live = true;
  for (const Sheet::Part& part : sheet.parts()) {
    Segment segment = *part.analysis->segment;
    // A later block goes on from where the mended ones before it end.
    if (board) {
      Segment::Embedding embedding = *segment.embedding;
      embedding.inheritance = Inheritance{board->setup(), true, 0, std::string(part.analysis->record.letters)};
      segment.embedding = std::make_shared<Segment::Embedding>(std::move(embedding));
    }
    const auto own = std::ranges::find(edits, part.index, &SegmentEdits::index);
    const Analysis mended = analyse_edited(segment, own == edits.end() ? std::vector<Edit>{} : own->edits);
    const Node end = end_of_same_line(sheet[0].node(), mended.record);
    if (!is_live || !mended.record.start) return false;
    std::ranges::copy(end.moves(), std::back_inserter(moves));
    is_live = end.is_live();
    board = end.board();
  }
  std::vector<MoveCode> meant;
  if (const Line line = sheet[0].node().line(); !line.is_main()) meant = line.origin().moves();
  std::ranges::copy(moves_of(sheet, reading), std::back_inserter(meant));
  if (sheet.ends_at_silenced_move()) moves.resize(std::min(moves.size(), meant.size()));
  return moves == meant && (is_live || sheet.ends_at_silenced_move());
}

}  // namespace

std::vector<SegmentEdits> edits_for(const Sheet& sheet, std::span<const Correction> changes) {
  return write(sheet, changes, {}, nullptr);
}

std::optional<MendedLine> mended_line(const Search& search, const Catalogue& words, const TypedWords& typed) {
  const Sheet& sheet = search.sheet();
  if (search.readings().empty() || !sheet.is_whole() || sheet.size() == 0) return std::nullopt;
  const Reading& best = search.readings().front().reading;
  const std::vector<Correction> changes = with_choices(sheet, best.changes);
  if (!plays_the_reading(sheet, best, edits_for(sheet, changes))) return std::nullopt;
  const bool stops = std::ranges::any_of(
      sheet.parts(), [](const Sheet::Part& part) { return part.analysis->first_error() != nullptr; });
  MendedLine line;
  std::vector<Doubt> doubts;
  for (const Correction& change : changes) {
    const Doubt& doubt = doubts.emplace_back(best.has(change) ? doubt_about(change, search) : Doubt());
    line.changes += doubt.open_ways == 0 && (change.kind != Correction::Choose || sheet.other() != nullptr) ? 1 : 0;
    line.has_guess |= doubt.is_guess && doubt.open_ways == 0;
    // A question mark would stop a line that can be played, or would claim to know where a move is missing.
    if (doubt.open_ways == 0 || (stops && change.kind == Correction::Fill && !sheet[change.at].is_written())) continue;
    const Sheet::Place& place =
        sheet[std::min<std::size_t>(std::max<std::size_t>(change.at, search.first_misfit()), sheet.size() - 1)];
    GameEditor editor(*sheet.parts()[place.part].analysis);
    editor.add_comment(place.node(),
                       words(MendingNote::of(MendingNote::Undecided, std::to_string(doubt.open_ways)).words));
    return MendedLine{{editor.finish(sheet.parts()[place.part].index)}, 0, false, true};
  }
  const NoteSource notes{words, typed};
  line.edits = write(sheet, changes, doubts, &notes);
  return line;
}

}  // namespace arbiter
