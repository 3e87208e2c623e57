#include "core/document/document.hpp"

#include <set>

#include "core/document/markdown.hpp"
#include "core/text/words.hpp"

namespace arbiter {
namespace {

std::shared_ptr<const Segment> make_segment(std::string_view text, const SegmentInfo& info) {
  return std::make_shared<const Segment>(Segment{std::string(text.substr(0, info.size)), info});
}

std::set<const GameInfo*> games_of(std::span<const std::shared_ptr<const Segment>> segments) {
  std::set<const GameInfo*> games;
  for (const auto& segment : segments) {
    if (segment->info.kind == SegmentKind::Game) games.insert(&segment->info.dialect->game);
  }
  return games;
}

/// The segment starts with the closing fence of a block that is in no list or quote. Nothing before that line has any
/// bearing on how the text after it is split.
bool closes_a_block(const Segments& segments, std::size_t index) {
  return index > 0 && index < segments.size() && segments[index]->info.kind == SegmentKind::Markdown &&
         segments[index - 1]->embedding && !segments[index - 1]->has_margin();
}

}  // namespace

Document::Document(const Notations& notations, const DocumentOptions& options, std::string_view text, std::size_t most)
    : notations_(&notations), options_(options) {
  splice(0, 0, split(text, most));
}

void Document::read_slice(std::string_view text) {
  splice(entries_.size(), entries_.size(), split_games(text.substr(bytes_), kSliceBytes));
}

Segments Document::split_games(std::string_view text, std::size_t most) const {
  Segments segments;
  Record record;
  for (std::size_t at = 0; at < std::min(text.size(), most); at += segments.back()->text.size())
    segments.push_back(make_segment(text.substr(at), notations_->read(text.substr(at), context_, record)));
  return segments;
}

Segments Document::split(std::string_view text, std::size_t most) {
  Segments segments;
  context_ = notations_->survey(options_.is_markdown ? "" : text, options_.proposal);
  if (options_.is_markdown) {
    segments = split_markdown(text, *notations_, options_.proposal);
    for (const GameInfo* game : games_of(segments)) link_blocks(segments, *game, 0, segments.size());
  } else {
    segments = split_games(text, most);
  }
  if (segments.empty())
    segments.push_back(make_segment("", {0, options_.is_markdown ? SegmentKind::Markdown : SegmentKind::Game,
                                         context_.fallback, false, Limit::None, false, nullptr, context_.letters}));
  return segments;
}

Document::Document(const Notations& notations, const DocumentOptions& options, const FileContext& context,
                   Segments segments, Point start)
    : notations_(&notations), options_(options), context_(context), end_(start) {
  entries_.reserve(segments.size());
  for (std::shared_ptr<const Segment>& segment : segments) {
    bytes_ += segment->text.size();
    entries_.push_back({std::move(segment), start});
  }
}

std::string Document::text() const {
  std::string text;
  text.reserve(bytes_);
  for (const Entry& entry : entries_) text += entry.segment->text;
  return text;
}

Document::Place Document::place_of(Point point) const {
  const auto entry = std::prev(std::upper_bound(entries_.begin() + 1, entries_.end(), point,
                                                [](Point p, const Entry& e) { return p < e.start; }));
  return {static_cast<std::size_t>(entry - entries_.begin()),
          static_cast<Offset>(offset_at(entry->segment->text, entry->start, point, options_.unit))};
}

std::string_view Document::line_ending_near(std::size_t index) const {
  if (entries_[index].segment->has_margin()) return entries_[index].segment->embedding->line_break;
  return line_ending_of(entries_[index].segment->text,
                        line_ending_of(entries_[index > 0 ? index - 1 : 0].segment->text));
}

bool Document::would_read(std::size_t index, std::string_view text, const Dialect& dialect,
                          std::optional<std::string_view> before,
                          const std::function<void(const Record&)>& inspect) const {
  const Segment& segment = *entries_[index].segment;
  const auto neighbour = [&](std::size_t at) {
    const bool counts = at < entries_.size() && entries_[at].segment->info.kind != SegmentKind::Markdown;
    return counts ? entries_[at].segment->readable() : "";
  };
  FileContext context = segment.embedding ? segment.embedding->context : context_;
  // A converted game is no longer read under the name of its old notation.
  if (&dialect != segment.info.dialect)
    context = {notations_->named(dialect.info.language)->dialect, Proposal::Force::None, true, context.letters};
  Record record;
  record.tokens.reserve(std::min(text.size() / 3, limits::kGameTokens));
  const std::string_view earlier =
      text.starts_with("[Event ") || neighbour(index - 1).empty() ? "" : before.value_or(neighbour(index - 1));
  const std::ptrdiff_t depth = segment.embedding ? std::ranges::count(segment.embedding->line_break, '>') : 0;
  // A heading is one only if a game follows it.
  const bool heading_follows =
      index + 1 < entries_.size() && entries_[index + 1].segment->info.kind == SegmentKind::Heading;
  std::string joined(earlier);
  segment.embedding ? joined += readable_form(text, depth) : joined += text;
  joined += neighbour(index + 1).substr(0, kNeighbourBytes);
  if (heading_follows) joined += neighbour(index + 2).substr(0, kNeighbourBytes);
  // The first game decides what the others are taken for.
  if (index == 0 && &dialect == segment.info.dialect) context = notations_->survey(joined, options_.proposal);
  if (!earlier.empty() && notations_->read(joined, context, record).size != earlier.size()) return false;
  const SegmentInfo info = notations_->read(std::string_view(joined).substr(earlier.size()), context, record);
  const bool has_moves = std::ranges::any_of(record.tokens, &Token::is_move);
  if (info.kind != SegmentKind::Game || info.size != text.size() || (info.dialect != &dialect && has_moves))
    return false;
  if (inspect) inspect(record);
  return true;
}

Document::Change Document::edit(Range range, std::string_view text) {
  const Place begin = place_of(std::min(range.begin, range.end));
  const Place end = place_of(std::max(range.begin, range.end));
  if (options_.is_markdown) return edit_markdown(begin, end, text);
  std::size_t bytes_before = begin.offset;
  for (std::size_t i = 0; i < begin.index && bytes_before < limits::kFileSurvey; ++i)
    bytes_before += entries_[i].segment->text.size();
  Change change = edit_in_place(begin, end, text);
  if (entries_.empty() || (bytes_before < limits::kFileSurvey && context_is_stale())) {
    Change reload = splice(0, entries_.size(), split(this->text()));

    change.removed.insert(change.removed.end(), reload.removed.begin(), reload.removed.end());
    change.added.insert(change.added.end(), reload.added.begin(), reload.added.end());
  }
  return change;
}

Document::Change Document::edit_markdown(Place begin, Place end, std::string_view text) {
  Segments all;
  for (const Entry& entry : entries_) all.push_back(entry.segment);
  const auto fence_size = [&](std::size_t index) { return next_line_start(all[index]->text, 0); };
  std::size_t first = begin.index;
  while (first > 0 && !(closes_a_block(all, first) && (first < begin.index || begin.offset > fence_size(first))))
    --first;
  std::size_t last = end.index + 1;
  while (last < all.size() && !closes_a_block(all, last)) ++last;
  const auto edited = [&](std::size_t from, std::size_t to) {
    std::string joined;
    for (std::size_t i = from; i < begin.index; ++i) joined += all[i]->text;
    joined.append(all[begin.index]->text, 0, begin.offset).append(text).append(all[end.index]->text, end.offset);
    for (std::size_t i = end.index + 1; i < to; ++i) joined += all[i]->text;
    return joined;
  };

  // Only the text between two such fences is split again, provided that the second one still closes a block.
  const std::string fence = last < all.size() ? all[last]->text.substr(0, fence_size(last)) : "";
  Segments fresh =
      split_markdown(edited(first, last) + fence, *notations_, options_.proposal, first > 0 ? fence_size(first) : 0);
  const bool meets = fence.empty() ? first > 0 : closes_a_block(fresh, fresh.size() - 1) && fresh.back()->text == fence;
  if (!meets || bytes_ + text.size() > limits::kMarkdownBytes)
    return splice(0, all.size(), split(edited(0, all.size())));
  if (!fence.empty()) fresh.pop_back();
  std::set<const GameInfo*> games = games_of(fresh);
  games.merge(games_of(std::span(all).subspan(first, last - first)));
  all.insert(all.erase(all.begin() + first, all.begin() + last), fresh.begin(), fresh.end());
  for (const GameInfo* game : games) link_blocks(all, *game, first, first + fresh.size());
  return splice(0, entries_.size(), std::move(all));
}

Document::Place Document::nearest_game(Place place) const {
  const std::string& prose = entries_[place.index].segment->text;
  if (entries_[place.index].segment->info.kind != SegmentKind::Markdown) return place;
  const auto is_block = [&](std::size_t index) {
    return index < entries_.size() && entries_[index].segment->embedding;
  };
  const bool is_opening = next_line_start(prose, place.offset) == prose.size();
  if (is_block(place.index + 1) && (is_opening || place.index == 0)) return {place.index + 1, 0};
  if (!is_block(place.index - 1)) return place;
  const std::string& above = entries_[place.index - 1].segment->text;
  return {place.index - 1, static_cast<Offset>(above.find_last_not_of(" \t\r\n>") + 1)};
}

bool Document::context_is_stale() const {
  std::string head;
  for (std::size_t i = 0; i < entries_.size() && head.size() < limits::kFileSurvey; ++i)
    head.append(entries_[i].segment->text, 0, limits::kFileSurvey);
  return notations_->survey(head, options_.proposal) != context_;
}

Document::Change Document::edit_in_place(Place begin, Place end, std::string_view text) {
  // Any segment that could look ahead as far as the edit is read again.
  std::size_t first = begin.index;
  for (std::size_t behind = begin.offset; first > 0 && behind <= limits::kLookahead;)
    behind += entries_[--first].segment->text.size();

  std::string buffer;
  for (std::size_t i = first; i < begin.index; ++i) buffer += entries_[i].segment->text;
  buffer.append(entries_[begin.index].segment->text, 0, begin.offset)
      .append(text)
      .append(entries_[end.index].segment->text, end.offset);

  // `boundaries[i]` is where the entry `end.index + 1 + i` starts in the buffer. From any of them on, nothing changes.
  std::vector<std::size_t> boundaries{buffer.size()};
  const auto has_more = [&] { return end.index + boundaries.size() < entries_.size(); };
  const auto extend_to = [&](std::size_t size) {
    while (has_more() && buffer.size() < size) {
      buffer += entries_[end.index + boundaries.size()].segment->text;
      boundaries.push_back(buffer.size());
    }
  };
  extend_to(buffer.size() + limits::kLookahead);

  Segments segments;
  Record record;
  std::size_t at = 0;
  while (!std::binary_search(boundaries.begin(), boundaries.end(), at)) {
    const std::string_view rest = std::string_view(buffer).substr(at);
    const SegmentInfo info = notations_->read(rest, context_, record);
    if (has_more() && info.size + limits::kLookahead > rest.size()) {
      extend_to(buffer.size() + rest.size());
      continue;
    }
    segments.push_back(make_segment(rest, info));
    at += info.size;
  }
  const auto kept =
      static_cast<std::size_t>(std::lower_bound(boundaries.begin(), boundaries.end(), at) - boundaries.begin());
  return splice(first, end.index + 1 + kept, std::move(segments));
}

Document::Change Document::splice(std::size_t first, std::size_t last, Segments segments) {
  std::span<std::shared_ptr<const Segment>> fresh = segments;
  for (; first < last && !fresh.empty() && entries_[first].segment->reads_like(*fresh.front()); ++first)
    fresh = fresh.subspan(1);
  for (; first < last && !fresh.empty() && entries_[last - 1].segment->reads_like(*fresh.back()); --last)
    fresh = fresh.first(fresh.size() - 1);

  const auto start_of = [&](std::size_t index) { return index < entries_.size() ? entries_[index].start : end_; };
  const Point old_end = start_of(last);
  Point point = start_of(first);
  Change change{{}, {fresh.begin(), fresh.end()}};
  for (std::size_t i = first; i < last; ++i) {
    bytes_ -= entries_[i].segment->text.size();
    change.removed.push_back(std::move(entries_[i].segment));
  }
  const auto position = [&](std::size_t index) { return entries_.begin() + static_cast<std::ptrdiff_t>(index); };
  if (fresh.size() > last - first) entries_.insert(position(last), fresh.size() - (last - first), Entry{});
  if (fresh.size() < last - first) entries_.erase(position(first + fresh.size()), position(last));
  for (std::shared_ptr<const Segment>& segment : fresh) {
    const Point next = advance(point, segment->text, options_.unit);
    bytes_ += segment->text.size();
    entries_[first++] = {std::move(segment), std::exchange(point, next)};
  }

  const auto shift = [&](Point& later) {
    if (later.line == old_end.line) later.column += point.column - old_end.column;
    later.line += point.line - old_end.line;
  };
  for (; first < entries_.size() && (point.line != old_end.line || entries_[first].start.line == old_end.line); ++first)
    shift(entries_[first].start);
  shift(end_);
  return change;
}

}  // namespace arbiter
