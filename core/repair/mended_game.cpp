#include "core/repair/mended_game.hpp"

#include <fmt/core.h>

#include "core/format/line_editor.hpp"
#include "core/record/stated_result.hpp"
#include "core/repair/wording.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kMostRivalsNamed = 5;

bool has(const Reading& reading, const Correction& change) { return std::ranges::count(reading.changes, change) > 0; }

/// What a rival does in the place of `change`: of its changes that the best reading lacks, the nearest.
std::string rival_to(const Correction& change, const Search& search, const Reading& rival) {
  const Reading& best = search.readings().front().reading;
  std::vector<Wording> own = wordings_of(search.sheet(), rival.changes);
  std::erase_if(own, [&](const Wording& each) { return has(best, each.change); });
  if (own.empty()) return "as written";
  const Wording& nearest = *std::ranges::min_element(
      own, {}, [&](const Wording& each) { return std::abs(std::int64_t{each.change.at} - change.at); });
  return nearest.meant.empty() ? "a move less" : nearest.numbered;
}

/// Empty for a change that all the equal readings make. Comments are in English, like a record's tags.
std::string doubt_about(const Correction& change, const Search& search) {
  std::vector<std::string> rivals;
  for (const Search::Ranked& other : search.readings()) {
    if (!other.is_equal || has(other.reading, change) || rivals.size() > kMostRivalsNamed) continue;
    std::string rival = rival_to(change, search, other.reading);
    if (std::ranges::count(rivals, rival) == 0) rivals.push_back(std::move(rival));
  }
  if (rivals.empty()) return search.ran_out() ? "a guess" : "";
  if (rivals.size() > kMostRivalsNamed) rivals.back() = "others";
  std::string doubt = "a guess";
  for (const std::string& rival : rivals) doubt += ", or " + rival;
  return doubt;
}

/// Tells a `LineEditor` a sheet with its changes.
class SheetWriter {
 public:
  explicit SheetWriter(const Sheet& sheet) : sheet_(sheet), line_(sheet.start()) {
    for (const Sheet::Part& part : sheet.parts()) games.emplace_back(*part.analysis);
  }

  void keep(std::size_t at) { sheet_[at].kind == Sheet::Place::Missing ? line_.keep_gap() : line_.keep(enter(at)); }

  /// Without a `doubt`, not even an empty one, nothing gets a comment.
  void make(const Correction& change, std::optional<std::string_view> doubt) {
    if (change.kind == Correction::Recount) return line_.close_gap(enter(change.at), note("numbered ", doubt));
    if (change.kind == Correction::Drop) return drop(change, note("written, not played: ", doubt));
    if (change.kind == Correction::Fill && sheet_[change.at].kind == Sheet::Place::Written) {
      // The written move is right, and the one that its number lacks comes before it.
      const std::string text = sheet_.parts()[sheet_[change.at].part].style.spell(line_.board(), change.moves[0]);
      line_.insert(enter(change.at), {change.moves[0], text}, true, note("not written", doubt));
      return keep(change.at);
    }
    for (std::size_t i = 0; i < change.count; ++i) {
      const std::size_t at = change.at + (change.places == 0 ? 0 : i);
      const LineEditor::Move move{change.moves[i], sheet_.spell(at, line_.board(), change.moves[i])};
      // The rivals are named once, after the last move.
      const auto own_doubt = doubt && i + 1 < change.count ? doubt->substr(0, doubt->find(',')) : doubt;
      if (change.places == 0 || sheet_[at].kind == Sheet::Place::Missing) {
        line_.insert(enter(at), move, change.places > 0, note("not written", own_doubt));
      } else if (change.kind == Correction::Swap) {
        line_.exchange(enter(at), sheet_[change.at + 1 - i].node(), i == 0, move, note("written ", own_doubt));
      } else {
        line_.replace(enter(at), move, note("written ", own_doubt));
      }
    }
  }

  std::vector<SegmentEdits> finish() {
    line_.finish();
    std::vector<SegmentEdits> all;
    for (std::size_t part = 0; part < games.size(); ++part)
      all.push_back(games[part].finish(sheet_.parts()[part].index));
    std::erase_if(all, [](const SegmentEdits& each) { return each.edits.empty(); });
    return all;
  }

  /// By part.
  std::vector<GameEditor> games;

 private:
  static LineEditor::Note note(std::string_view fact, std::optional<std::string_view> doubt) {
    if (!doubt) return {};
    return [=](std::string_view written) {
      return fmt::format("{}{}{}{}", fact, written, doubt->empty() ? "" : "; ", *doubt);
    };
  }

  Node enter(std::size_t at) {
    line_.enter(games[sheet_[at].part], sheet_.parts()[sheet_[at].part].style);
    return sheet_[at].node();
  }

  void drop(const Correction& change, const LineEditor::Note& note) {
    for (std::size_t at = change.at; at < change.end(); ++at) {
      const Node first = enter(at);
      const bool has_partner = at + 1 < change.end() && sheet_[at + 1].part == sheet_[at].part &&
                               (sheet_[at + 1].token - 1)->span.end == end_of_notes(first, false);
      line_.drop(first, has_partner ? sheet_[++at].node() : first, note);
    }
  }

  const Sheet& sheet_;
  LineEditor line_;
};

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
    const Node end = Node::end_of_game(mended.record);
    if (!is_live || !mended.record.start) return false;
    std::ranges::copy(end.moves(), std::back_inserter(moves));
    is_live = end.is_live();
    board = end.board();
  }
  const std::vector<MoveCode> meant = moves_of(sheet, reading);
  if (sheet.ends_at_silenced_move()) moves.resize(std::min(moves.size(), meant.size()));
  return moves == meant && (is_live || sheet.ends_at_silenced_move());
}

}  // namespace

std::vector<SegmentEdits> edits_for(const Sheet& sheet, std::span<const Correction> changes,
                                    std::span<const std::string> doubts) {
  SheetWriter writer(sheet);
  std::size_t at = 0;
  std::size_t moves = sheet.size();
  for (std::size_t next = 0; next < changes.size(); ++next) {
    const Correction& change = changes[next];
    for (; at < change.at; ++at) writer.keep(at);
    writer.make(change, doubts.empty() ? std::nullopt : std::optional<std::string_view>(doubts[next]));
    at = change.end();
    moves = moves + change.count - change.places;
  }
  for (; at < sheet.size(); ++at) writer.keep(at);
  // A game that starts with the count of its moves gets the new one, once all of it is mended.
  if (!doubts.empty() && sheet.parts().size() == 1 && !sheet.ends_at_silenced_move()) {
    const std::optional<Edit> count = recount(*sheet[0].record, moves);
    if (count && count->span.begin < sheet[0].token->span.begin) writer.games[0].rewrite(*count);
  }
  return writer.finish();
}

std::optional<std::vector<SegmentEdits>> mended_game(const Search& search) {
  if (search.readings().empty() || !search.sheet().is_whole()) return std::nullopt;
  const Reading& best = search.readings().front().reading;
  // With new numbers in the main line, such a block would come to stand for other moves.
  const auto renumbers = [](const Correction& change) {
    return change.count != change.places || change.kind == Correction::Recount;
  };
  if (search.sheet().leaves_blocks_out() && std::ranges::any_of(best.changes, renumbers)) return std::nullopt;
  std::vector<std::string> doubts;
  for (const Correction& change : best.changes) doubts.push_back(doubt_about(change, search));
  std::vector<SegmentEdits> edits = edits_for(search.sheet(), best.changes, doubts);
  return plays_the_reading(search.sheet(), best, edits) ? std::optional(std::move(edits)) : std::nullopt;
}

bool is_certain(const Correction& change, const Search& search) {
  return !search.readings().empty() && has(search.readings().front().reading, change) &&
         doubt_about(change, search).empty();
}

}  // namespace arbiter
