#include "core/repair/mended_game.hpp"

namespace arbiter {
namespace {

constexpr std::size_t kMostRivalsNamed = 5;

bool has(const Reading& reading, const Change& change) { return std::ranges::count(reading.changes, change) > 0; }

/// What a rival does in the place of `change`: of its changes that the best reading lacks, the nearest.
std::string rival_to(const Change& change, const Search& search, const Reading& rival) {
  const Reading& best = search.readings().front().reading;
  std::vector<Amendment> own = amendments_of(search.sheet(), rival.changes);
  std::erase_if(own, [&](const Amendment& each) { return has(best, each.change); });
  if (own.empty()) return "as written";
  const Amendment& nearest = *std::ranges::min_element(
      own, {}, [&](const Amendment& each) { return std::abs(std::int64_t{each.change.at} - change.at); });
  return nearest.meant.empty() ? "a move less" : nearest.numbered;
}

/// Empty for a change that all the equal readings make. Comments are in English, like a record's tags.
std::string doubt_about(const Change& change, const Search& search) {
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

}  // namespace

bool may_be_damaged(const Analysis& analysis) {
  return std::ranges::any_of(analysis.diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::Error || diagnostic.code == Code::WrongCaptureMark ||
           diagnostic.code == Code::WrongCheckMark || diagnostic.code == Code::WrongMoveNumber;
  });
}

std::optional<std::vector<SegmentEdits>> mended_game(const Search& search) {
  if (search.readings().empty() || !search.sheet().is_whole()) return std::nullopt;
  const Reading& best = search.readings().front().reading;
  std::vector<std::string> doubts;
  for (const Change& change : best.changes) doubts.push_back(doubt_about(change, search));
  std::vector<SegmentEdits> edits = edits_for(search.sheet(), best.changes, doubts);
  if (!reads_back(search.sheet(), best, edits)) return std::nullopt;
  keep_margins(search.sheet(), edits);
  return edits;
}

void keep_margin(const Segment& segment, std::vector<Edit>& edits) {
  if (!segment.has_margin()) return;
  const std::string& line_break = segment.embedding->line_break;
  for (Edit& edit : edits) {
    const bool replaces_margin = !edit.text.empty() && line_start(segment.text, edit.span.begin) == edit.span.begin;
    edit.text = with_line_ending(edit.text, line_break);
    if (replaces_margin) edit.text.insert(0, line_break.substr(line_ending_of(line_break).size()));
  }
}

void keep_margins(const Sheet& sheet, std::vector<SegmentEdits>& edits) {
  for (SegmentEdits& each : edits)
    keep_margin(*std::ranges::find(sheet.parts(), each.index, &Sheet::Part::index)->analysis->segment, each.edits);
}

}  // namespace arbiter
