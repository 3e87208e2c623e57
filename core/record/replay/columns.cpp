#include "core/record/replay/columns.hpp"

#include "core/text/words.hpp"

namespace arbiter {
namespace {

/// A number of the main line, with all that follows up to the next one.
struct Cell {
  std::uint32_t number;
  TokenIndex first;
  TokenIndex end;
  std::size_t column = 0;
  /// Rises where a row goes on from the end of all the rows above, as on the back of a sheet.
  std::size_t page = 0;
};

std::optional<std::uint32_t> number_in(const Record& record, const Token& token) {
  if (token.kind == TokenKind::Number && token.get<MoveNumber>().value != MoveNumber::kNone)
    return token.get<MoveNumber>().value;
  // In the middle of a row, a number with no dot is not read as one.
  return token.kind == TokenKind::Unreadable ? parse_count(record.text_of(token), 999) : std::nullopt;
}

std::vector<Cell> cells_of(const Record& record) {
  std::vector<Cell> cells;
  std::uint32_t highest = 0;
  for (TokenIndex index = record.next_in_line(kNoToken); index != kNoToken; index = record.next_in_line(index)) {
    const std::optional<std::uint32_t> number = number_in(record, record.tokens[index]);
    if (!number || (!cells.empty() && cells.back().number == *number)) continue;
    Cell cell{*number, index, static_cast<TokenIndex>(record.tokens.size())};
    if (!cells.empty()) {
      Cell& before = cells.back();
      const Span between{record.tokens[before.first].span.end, record.tokens[index].span.begin};
      const bool opens_row = std::ranges::any_of(between.in(record.text), is_line_end);
      before.end = index;
      cell.column = opens_row ? 0 : before.column + 1;
      cell.page = before.page + (opens_row && cell.number == highest + 1 ? 1 : 0);
    }
    highest = std::max(highest, cell.number);
    cells.push_back(cell);
  }
  return cells;
}

/// The cells of the first row that is set in columns. One number that jumps may be a slip, so the row below must go
/// back and jump again, or the first column must lead up to a second one of a single cell.
std::span<const Cell> first_row(std::span<const Cell> cells) {
  for (std::size_t top = 0, below = 0; top < cells.size(); top = below) {
    while (++below < cells.size() && cells[below].column > 0) {
    }
    if (below == top + 1 || below == cells.size()) continue;
    const std::uint32_t left = cells[top].number;
    const std::uint32_t right = cells[top + 1].number;
    const std::uint32_t next = cells[below].number;
    if (next <= left || next >= right) continue;
    const bool is_paired = below + 1 < cells.size() && cells[below + 1].column > 0;
    if (is_paired ? cells[below + 1].number > next + 1 : next == left + 1 && cells.back().number + 1 == right)
      return cells.subspan(top, below - top);
  }
  return {};
}

/// A reply on a line of its own has no number to say which column it is in.
bool has_unnumbered_line(const Record& record, const Cell& cell) {
  for (TokenIndex at = record.next_in_line(cell.first); cell.column > 0 && at < cell.end;
       at = record.next_in_line(at)) {
    const Span gap{record.tokens[at - 1].span.end, record.tokens[at].span.begin};
    if (record.tokens[at].is_move() && std::ranges::any_of(gap.in(record.text), is_line_end)) return true;
  }
  return false;
}

/// One cell on each line, and the result after them all.
Edit in_order(const Record& record, std::vector<Cell> cells) {
  const auto span_of_tokens = [&](TokenIndex first, TokenIndex end) {
    return Span{record.tokens[first].span.begin, record.tokens[end - 1].span.end};
  };
  Edit edit{span_of_tokens(cells.front().first, cells.back().end)};
  std::ranges::stable_sort(cells, {}, [](const Cell& cell) { return std::pair(cell.page, cell.column); });
  std::vector<std::string_view> rows;
  std::vector<std::string_view> endings;
  std::size_t filled = 0;
  for (const Cell& cell : cells) {
    TokenIndex end = cell.first;
    while (end < cell.end && record.tokens[end].kind != TokenKind::Result) end = record.next_in_line(end);
    end = std::min(end, cell.end);
    rows.push_back(span_of_tokens(cell.first, end).in(record.text));
    if (end < cell.end) endings.push_back(span_of_tokens(end, cell.end).in(record.text));
    // The bracket of "4)" is a token of its own in the middle of a row.
    if (end > cell.first + (record.tokens[end - 1].kind == TokenKind::Stray ? 2 : 1)) filled = rows.size();
  }
  // A printed sheet has more rows than the game has moves.
  rows.resize(filled);
  rows.insert(rows.end(), endings.begin(), endings.end());
  edit.text = joined(rows, line_ending_of(record.text));
  return edit;
}

}  // namespace

TokenIndex stop_at_columns(Record& record, Findings& findings) {
  const std::vector<Cell> cells = cells_of(record);
  const std::span<const Cell> row = first_row(cells);
  if (row.empty() || record.next_move(row[1].first) >= row[1].end) return kNoToken;
  const TokenIndex second = row[1].first;
  for (Token& token : std::span(record.tokens).subspan(second)) {
    record.moves_played -= token.status == MoveStatus::Played ? 1 : 0;
    token.status = MoveStatus::Unjudged;
  }
  const TokenIndex before = record.tokens[second].previous;
  Token& move = record.tokens[record.tokens[second].is_move() ? second : record.next_move(second)];
  if (record.start && (before == kNoToken || record.tokens[before].status == MoveStatus::Played))
    move.status = MoveStatus::Unplayable;
  record.is_in_columns = true;

  std::vector<Message> starts;
  for (const Cell& cell : row) starts.push_back(Message::of(std::to_string(cell.number)));
  const Span span{record.tokens[second].span.begin, move.span.end};
  findings.drop_from(span.begin);
  Findings::Entry entry = findings.add(
      Code::SheetInColumns, span,
      msg("This sheet is set in columns, which start at moves {numbers}, so it is not read across", listed(starts)));
  if (findings.wants_fixes() &&
      std::ranges::none_of(cells, [&](const Cell& cell) { return has_unnumbered_line(record, cell); }))
    entry.fix(msg("Put the columns in order"), {in_order(record, cells)});
  return second;
}

bool columns_await(const Record& record, std::uint32_t number) {
  const std::vector<Cell> cells = cells_of(record);
  const auto has = [&](std::uint32_t wanted) { return std::ranges::count(cells, wanted, &Cell::number) > 0; };
  const auto jumps = [](const Cell& left, const Cell& right) {
    return right.column > 0 && right.number > left.number + 1;
  };
  return has(number - 1) && !has(number) && std::ranges::adjacent_find(cells, jumps) != cells.end();
}

}  // namespace arbiter
